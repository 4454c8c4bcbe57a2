"""Rehearse an event, and clear all that was played in it."""

from uuid import UUID

from engage_chassis.contract.facts import EventFact, ParticipantFact
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import name_key
from engage_chassis.runtime import forgetting
from engage_chassis.runtime.db import Tx
from engage_hub import erasure, events, listings
from engage_hub.publishing import publish, publish_all


def _hold(tx: Tx, event_id: UUID) -> events.Event:
    """Waits for those who are joining, and keeps others out until `tx` ends."""
    if not tx.run("SELECT FROM events WHERE id = :id FOR UPDATE", id=event_id):
        raise Refused("event_not_found")
    return events.read(tx, event_id)


def switch(tx: Tx, event_id: UUID, rehearsal: bool) -> bool:
    """Whether that changed anything."""
    if _hold(tx, event_id).rehearsal == rehearsal:
        return False
    _publish(tx, event_id, rehearsal=rehearsal, clearings=0)
    return True


def clear(tx: Tx, event_id: UUID, confirmation: str, *, keep_rehearsing: bool) -> None:
    """Roster people stay, as they were before they came in. The other services follow the fact."""
    event = _hold(tx, event_id)
    if not event.only_rehearsed and name_key(confirmation) != name_key(event.name):
        raise Refused("confirm_clearing", field="confirmation", name=event.name)
    epoch = event.epoch + 1
    tx.run("SET LOCAL statement_timeout = 0")
    gone = tx.all(
        "DELETE FROM participants WHERE event_id = :id AND origin <> 'roster' RETURNING id",
        id=event_id,
    )
    kept = tx.all(
        """UPDATE participants
           SET epoch = :epoch, version = version + 1, entered_at = NULL, answers = '{}',
               chosen_team = NULL, avatar = NULL, identity = NULL
           WHERE event_id = :id RETURNING *""",
        id=event_id,
        epoch=epoch,
    )
    tx.run(
        """DELETE FROM consents USING participants
           WHERE participant_id = participants.id AND event_id = :id""",
        id=event_id,
    )
    tx.run("UPDATE events SET placeholders = 0 WHERE id = :id", id=event_id)
    erasure.unname_in_audit(tx, event_id, [row.id for row in gone])
    forgetting.drop_mentions(tx, event_id, [row.id for row in (*gone, *kept)])
    forgetting.clear(tx, event_id, epoch)
    _publish(tx, event_id, rehearsal=keep_rehearsing, clearings=1)
    publish_all(tx, [ParticipantFact.model_validate(row) for row in kept])


def _publish(tx: Tx, event_id: UUID, *, rehearsal: bool, clearings: int) -> None:
    row = tx.one(
        """UPDATE events
           SET version = version + 1, epoch = epoch + :clearings, rehearsal = :rehearsal,
               only_rehearsed = :rehearsal AND NOT EXISTS (
                   SELECT FROM participants WHERE event_id = :id AND entered_at IS NOT NULL)
           WHERE id = :id RETURNING *""",
        id=event_id,
        rehearsal=rehearsal,
        clearings=clearings,
    )
    publish(tx, EventFact.model_validate(row))
    listings.announce(tx, event_id)
