"""Project the ledger onto standings.

A standing is never adjusted, only computed again from all of its participant's awards. So the
order of arrival cannot matter, and rules that do not add up award by award can join `score`.
"""

from collections.abc import Collection
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.runtime import notices
from engage_chassis.runtime.db import Tx
from engage_ranking import best_plays, ledger
from engage_ranking.best_plays import LISTED
from engage_ranking.scoring import score

_PEOPLE_PER_STATEMENT = 2000


def topic(event_id: UUID) -> str:
    return f"board.{event_id}"


def lock(tx: Tx, event_ids: Collection[UUID]) -> list[UUID]:
    """Become the only writer of these boards. Returns those whose event exists, and keeps it so.

    One writer at a time also makes versions commit in order, so that no reader skips one.
    """
    rows = tx.all(
        "SELECT id FROM known_events WHERE id = ANY(:ids) ORDER BY id FOR KEY SHARE",
        ids=list(event_ids),
    )
    for row in rows:
        tx.lock(topic(row.id))
    return [row.id for row in rows]


def recompute(tx: Tx, event_id: UUID, people: Collection[UUID], *, renamed: bool = False) -> None:
    if not people:
        return
    version = _next_version(tx, event_id)
    ids = list(people)
    for start in range(0, len(ids), _PEOPLE_PER_STATEMENT):
        some = ids[start : start + _PEOPLE_PER_STATEMENT]
        best_plays.recompute(tx, event_id, some, version, renamed=renamed)
        tallies = ledger.tallies(tx, event_id, some)
        tx.run(
            f"""INSERT INTO standings (
                    event_id, participant_id, version, listed, total_points, breakdown_points,
                    total_time_ms, reached_at, updated_at)
                SELECT :event_id, participant_id, :version, {LISTED}, total_points,
                       breakdown_points, total_time_ms, reached_at, updated_at
                FROM json_populate_recordset(CAST(NULL AS standings), CAST(:scores AS json))
                ON CONFLICT (participant_id, event_id) DO UPDATE SET
                    version = excluded.version,
                    listed = excluded.listed,
                    total_points = excluded.total_points,
                    breakdown_points = excluded.breakdown_points,
                    total_time_ms = excluded.total_time_ms,
                    reached_at = excluded.reached_at,
                    updated_at = excluded.updated_at""",
            event_id=event_id,
            version=version,
            scores=to_json([score(*each) for each in tallies.items()]).decode(),
        )


def refresh_people(tx: Tx, event_id: UUID, people: Collection[UUID]) -> None:
    """Show a change of name or status, for those who have a standing."""
    rows = tx.all(
        "SELECT participant_id, event_id FROM standings WHERE participant_id = ANY(:people)",
        people=list(people),
    )
    placed = [row.participant_id for row in rows if row.event_id == event_id]
    recompute(tx, event_id, placed, renamed=True)


def rebuild(tx: Tx, event_id: UUID) -> int:
    """Replace every standing, and say how many there are. Readers keep the old until the commit."""
    tx.run("SET LOCAL statement_timeout = 0")
    tx.run("DELETE FROM standings WHERE event_id = :id", id=event_id)
    tx.run("DELETE FROM best_plays WHERE event_id = :id", id=event_id)
    tx.run("UPDATE boards SET generation = generation + 1 WHERE event_id = :id", id=event_id)
    recompute(tx, event_id, ledger.participants(tx, event_id))
    return int(tx.value("SELECT count(*) FROM standings WHERE event_id = :id", id=event_id))


def _next_version(tx: Tx, event_id: UUID) -> int:
    notices.announce(tx, topic(event_id))
    version = tx.value(
        """INSERT INTO boards (event_id) VALUES (:id)
           ON CONFLICT (event_id) DO UPDATE SET version = boards.version + 1 RETURNING version""",
        id=event_id,
    )
    return int(version)
