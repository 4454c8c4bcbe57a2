"""Erase one person. Hub does so at once, and the other services when the fact reaches them."""

from collections.abc import Sequence
from uuid import UUID

from engage_chassis.contract.facts import ParticipantErased
from engage_chassis.contract.models import View
from engage_chassis.runtime import forgetting
from engage_chassis.runtime.db import Tx
from engage_hub import listings
from engage_hub.publishing import publish
from engage_hub.roster.people import loose_tombstone


class OtherEntry(View):
    id: UUID
    name: str


def other_entries(tx: Tx, event_id: UUID, participant_id: UUID) -> list[OtherEntry]:
    """Those with the same identity. Anyone can type an e-mail address, so staff decide on each."""
    rows = tx.all(
        """SELECT id, name FROM participants
           WHERE event_id = :event_id AND id <> :id
             AND identity = (SELECT identity FROM participants WHERE id = :id)
           ORDER BY joined_at""",
        event_id=event_id,
        id=participant_id,
    )
    return [OtherEntry.model_validate(row) for row in rows]


def erase(tx: Tx, event_id: UUID, participant_id: UUID) -> None:
    # Clearing takes this lock first too.
    tx.run("SELECT FROM events WHERE id = :id FOR UPDATE", id=event_id)
    known_as = tx.value(
        "DELETE FROM participants WHERE id = :id RETURNING external_id", id=participant_id
    )
    if known_as is not None:
        tx.run(
            "INSERT INTO erased_participants VALUES (:id, :event_id) ON CONFLICT DO NOTHING",
            id=loose_tombstone(event_id, known_as),
            event_id=event_id,
        )
    unname_in_audit(tx, event_id, [participant_id])
    forgetting.erase(tx, event_id, participant_id)
    publish(tx, ParticipantErased(id=participant_id, event_id=event_id))
    listings.announce(tx, event_id)


def unname_in_audit(tx: Tx, event_id: UUID, people: Sequence[UUID]) -> None:
    """The log still says what staff did, but not to whom."""
    tx.run(
        """UPDATE audit SET subject_id = NULL, subject = ''
           WHERE event_id = :event_id AND subject_id = ANY(CAST(:people AS uuid[]))""",
        event_id=event_id,
        people=list(people),
    )
