from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import Title
from engage_chassis.runtime import auth, db, problems
from engage_chassis.runtime.api import Api, EventPath
from engage_hub import audit, events, members, organisations, stage_links
from engage_hub.events import Event, EventChanges, NewEvent

api = Api("events")


# Editors run events, so these are theirs to change. The rest is the client's.
_MODERATION = frozenset({"blocked_words", "allowed_words", "approve_names"})
_COPY = Words("{} (copia)", "{} (copy)")


class Clone(Input):
    name: Title | None = None


class Events(View):
    events: list[Event]


class StageToken(View):
    token: str


@api.post("/events")
def create_event(body: NewEvent) -> Event:
    """Create an event in the caller's organisation, open to join."""
    staff = members.require_manager()
    with db.transaction() as tx:
        owner = organisations.find(tx, staff, body.organisation_id or staff.organisation_id)
        event = events.create(tx, owner.id, body)
        audit.record(tx, staff, "event.created", event.id, event.name, event_id=event.id)
        return event


@api.post("/events/<uuid:event_id>/clone")
def clone_event(path: EventPath, body: Clone) -> Event:
    """Copy an event's settings, brand and activities, without its people, keys or results."""
    with db.transaction() as tx:
        events.require_staff(tx, "client", path.event_id)
        staff = members.require_manager()
        source = events.read(tx, path.event_id)
        name = _COPY.say(problems.language(default="es")).format(source.name[:110].rstrip())
        event = events.clone(tx, source.id, body.name or name)
        audit.record(tx, staff, "event.cloned", event.id, event.name, event_id=event.id)
        return event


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
    """Change an event. Its code, link and QR stay valid.

    An editor may change only its word lists and whether names need approval.
    """
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        tx.run("SELECT FROM events WHERE id = :id FOR NO KEY UPDATE", id=path.event_id)
        before = events.read(tx, path.event_id)
        event = events.change(tx, path.event_id, body)
        changes = [name for name, value in event if value != getattr(before, name)]
        changes.remove("version")
        if not (staff.holds("client") or _MODERATION.issuperset(changes)):
            raise Refused("forbidden")
        if changes:
            switched = "event.activated" if event.active else "event.deactivated"
            action = switched if changes == ["active"] else "event.edited"
            audit.record(
                tx, staff, action, event.id, event.name, event_id=event.id, changes=changes
            )
        return event


@api.delete("/events/<uuid:event_id>")
def delete_event(path: EventPath) -> None:
    """Delete an event and all that every service holds of it."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "client", path.event_id)
        event = events.find(tx, path.event_id)
        audit.record(tx, staff, "event.deleted", event.id, event.name, event_id=event.id)
        events.delete(tx, event.id)


@api.get("/events/<uuid:event_id>/stage-token")
def read_stage_token(path: EventPath) -> StageToken:
    """A read-only token for this event's stage views. It goes after `#t=` in their address."""
    with db.transaction() as tx:
        events.require_staff(tx, "viewer", path.event_id)
        return StageToken(token=stage_links.token(tx, path.event_id))


@api.post("/events/<uuid:event_id>/stage-token")
def renew_stage_token(path: EventPath) -> StageToken:
    """End every stage link of this event and of its rooms, and get a new token."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        stage_links.renew(tx, path.event_id)
        audit.record_on_event(tx, staff, "stage.links_renewed", path.event_id)
        return StageToken(token=stage_links.token(tx, path.event_id))
