from typing import Annotated

from pydantic import StringConstraints

from engage_chassis.contract.models import Input
from engage_chassis.runtime import db
from engage_chassis.runtime.api import Api, EventPath
from engage_hub import audit, events, rehearsal
from engage_hub.events import Event

api = Api("rehearsal")

Confirmation = Annotated[str, StringConstraints(max_length=400)]


class Rehearsing(Input):
    rehearsal: bool


class Clearing(Input):
    confirmation: Confirmation = ""
    """The event's name. It may be left out while the event is `only_rehearsed`."""
    keep_rehearsing: bool = False


@api.put("/events/<uuid:event_id>/rehearsal")
def switch_rehearsal(path: EventPath, body: Rehearsing) -> Event:
    """Begin a rehearsal, which every screen announces, or end one and keep what was played."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "client", path.event_id)
        changed = rehearsal.switch(tx, path.event_id, body.rehearsal)
        event = events.read(tx, path.event_id)
        if changed:
            action = "rehearsal.started" if body.rehearsal else "rehearsal.ended"
            audit.record(tx, staff, action, event.id, event.name, event_id=event.id)
        return event


@api.post("/events/<uuid:event_id>/clear")
def clear_event(path: EventPath, body: Clearing) -> Event:
    """Delete participants, plays, points and prize wins in every service, and end the rehearsal.

    Content, the roster, codes and QRs stay.
    """
    with db.transaction() as tx:
        staff = events.require_staff(tx, "client", path.event_id)
        rehearsal.clear(tx, path.event_id, body.confirmation, keep_rehearsing=body.keep_rehearsing)
        event = events.read(tx, path.event_id)
        audit.record(tx, staff, "event.cleared", event.id, event.name, event_id=event.id)
        return event
