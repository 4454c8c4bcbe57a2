"""The wheel's part in clearing an event, and in erasing or exporting one person."""

from uuid import UUID

from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.service import Records

_OF_EVENT = "activity_id IN (SELECT id FROM activities WHERE event_id = :event_id)"


def clear(tx: Tx, event_id: UUID) -> None:
    """Every unit goes back on the shelf. Restocks stay, since staff made them."""
    tx.run(f"DELETE FROM spins WHERE {_OF_EVENT}", event_id=event_id)


def erase(tx: Tx, event_id: UUID, participant_id: UUID) -> None:
    """A win stays, as nobody's and under a code that nobody has. Other spins go with the play."""
    tx.run(
        f"""UPDATE spins SET play_id = NULL, participant_id = NULL, kept_for = activity_id,
                             code = gen_random_uuid()
            WHERE {_OF_EVENT} AND participant_id = :who AND code IS NOT NULL""",
        event_id=event_id,
        who=participant_id,
    )


def spins_of(tx: Tx, event_id: UUID, participant_id: UUID) -> Records:
    """Without the code, with which a reader of the file could claim the prize."""
    rows = tx.all(
        f"""SELECT play_id, spun_at, landed_name AS landed_on, verdict,
                   CASE WHEN code IS NOT NULL THEN prize_name END AS prize, delivered_at
            FROM spins WHERE {_OF_EVENT} AND participant_id = :who ORDER BY spun_at""",
        event_id=event_id,
        who=participant_id,
    )
    return {"spins": rows}
