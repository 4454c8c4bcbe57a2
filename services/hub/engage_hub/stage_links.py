"""The read-only tokens of an event's projectors. They last until staff renew them, all at once."""

from uuid import UUID

from engage_chassis.contract.facts import AccessFact
from engage_chassis.contract.principals import Grant
from engage_chassis.runtime.db import Tx
from engage_hub.publishing import publish
from engage_hub.signing import sign


def token(tx: Tx, event_id: UUID, room_id: UUID | None = None) -> str:
    """For all of the event's stage views, or for one room's."""
    generation = _generation(tx, event_id)
    return sign(
        Grant(id=room_id or event_id, generation=generation, role="stage", event_id=event_id)
    )


def renew(tx: Tx, event_id: UUID) -> None:
    tx.lock(f"stage links {event_id}")
    generation = _generation(tx, event_id) + 1
    publish(tx, AccessFact(id=event_id, version=generation, generation=generation))


def _generation(tx: Tx, event_id: UUID) -> int:
    return int(tx.value("SELECT fact->'generation' FROM access WHERE id = :id", id=event_id) or 1)
