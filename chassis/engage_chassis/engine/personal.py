"""The engine's part in clearing an event, and in erasing or exporting one person.

Plays are held first, so no move is under way. A game's own hooks run next, while its rows are
still there. Then the plays are deleted, with whatever cascades from them.
"""

from uuid import UUID

from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.service import Records

_PLAYS = """plays WHERE activity_id IN (SELECT id FROM activities WHERE event_id = :event_id)
            AND NOT preview AND (CAST(:who AS uuid) IS NULL OR participant_id = :who)"""


def hold_plays(tx: Tx, event_id: UUID, participant_id: UUID | None = None) -> None:
    tx.run(f"SELECT FROM {_PLAYS} FOR UPDATE", event_id=event_id, who=participant_id)


def delete_plays(tx: Tx, event_id: UUID, participant_id: UUID | None = None) -> None:
    tx.run(f"DELETE FROM {_PLAYS}", event_id=event_id, who=participant_id)


def plays_of(tx: Tx, event_id: UUID, participant_id: UUID) -> Records:
    """Without their states, which hold answer keys and anonymous votes."""
    rows = tx.all(
        f"""SELECT id, activity_id,
                   (SELECT settings->>'title' FROM activities WHERE id = activity_id) AS activity,
                   name, attempt, points, figures, ending,
                   to_timestamp(started_at / 1000.0) AS started_at,
                   to_timestamp(ended_at / 1000.0) AS ended_at
            FROM {_PLAYS} ORDER BY started_at""",
        event_id=event_id,
        who=participant_id,
    )
    return {"plays": rows}
