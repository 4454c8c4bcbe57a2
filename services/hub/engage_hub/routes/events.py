from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Grant
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api, EventPath
from engage_hub import events
from engage_hub.events import Event, EventChanges, NewEvent
from engage_hub.signing import sign

api = Api("events")


class Events(View):
    events: list[Event]


class StageToken(View):
    token: str


@api.post("/events")
def create_event(body: NewEvent) -> Event:
    """Create an event in the caller's organisation, open to join."""
    staff = auth.require_role("client")
    if staff.event_ids is not None:
        raise Refused("forbidden")
    with db.transaction() as tx:
        return events.create(tx, staff.organisation_id, body)


@api.get("/events")
def list_events() -> Events:
    """The events that the caller may see, newest first."""
    staff = auth.require_role("viewer")
    with db.transaction() as tx:
        return Events(events=events.seen_by(tx, staff))


@api.get("/events/<uuid:event_id>")
def read_event(path: EventPath) -> Event:
    """One event."""
    with db.transaction() as tx:
        events.require_staff(tx, "viewer", path.event_id)
        return events.read(tx, path.event_id)


@api.patch("/events/<uuid:event_id>")
def change_event(path: EventPath, body: EventChanges) -> Event:
    """Change an event. Its code, link and QR stay valid."""
    with db.transaction() as tx:
        events.require_staff(tx, "client", path.event_id)
        return events.change(tx, path.event_id, body)


@api.delete("/events/<uuid:event_id>")
def delete_event(path: EventPath) -> None:
    """Delete an event and all that every service holds of it."""
    with db.transaction() as tx:
        events.require_staff(tx, "client", path.event_id)
        events.delete(tx, path.event_id)


@api.get("/events/<uuid:event_id>/stage-token")
def read_stage_token(path: EventPath) -> StageToken:
    """A read-only token for this event's stage views. It goes after `#t=` in their address."""
    with db.transaction() as tx:
        events.require_staff(tx, "viewer", path.event_id)
    return StageToken(token=sign(Grant(id=path.event_id, role="stage", event_id=path.event_id)))
