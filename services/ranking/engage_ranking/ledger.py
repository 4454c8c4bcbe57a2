"""The append-only record of awards. Whoever writes to it holds the event's board lock."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.runtime.db import Tx
from engage_ranking.entries import Entry, Reference
from engage_ranking.scoring import Tally


def append(tx: Tx, entries: Sequence[Entry]) -> set[Reference]:
    """Add one event's entries, and say which were new."""
    rows = tx.all(
        """INSERT INTO ledger
           SELECT * FROM json_populate_recordset(CAST(NULL AS ledger), CAST(:entries AS json))
           ON CONFLICT DO NOTHING RETURNING source, award_id""",
        entries=to_json(entries).decode(),
    )
    return {(source, award_id) for source, award_id in rows}


def find(tx: Tx, event_id: UUID, references: Collection[Reference]) -> dict[Reference, Entry]:
    return _entries_by("award_id", tx, event_id, references)


def reversals_of(tx: Tx, event_id: UUID, references: Collection[Reference]) -> set[Reference]:
    """Those of these awards that have been reversed."""
    reversals = _entries_by("reverses", tx, event_id, references).values()
    return {(entry.source, entry.reverses) for entry in reversals if entry.reverses}


def _entries_by(
    column: str, tx: Tx, event_id: UUID, references: Collection[Reference]
) -> dict[Reference, Entry]:
    if not references:
        return {}
    # LIMIT keeps this one probe per reference, whatever the planner believes of a new event.
    rows = tx.all(
        f"""SELECT found.* FROM unnest(:sources, :ids) AS wanted (source, id), LATERAL (
                SELECT * FROM ledger
                WHERE event_id = :event_id AND source = wanted.source AND {column} = wanted.id
                LIMIT 1) AS found""",
        event_id=event_id,
        sources=[source for source, _ in references],
        ids=[award_id for _, award_id in references],
    )
    return {(row.source, row.award_id): Entry(**row._mapping) for row in rows}


def participants(tx: Tx, event_id: UUID) -> list[UUID]:
    rows = tx.all("SELECT DISTINCT participant_id FROM ledger WHERE event_id = :id", id=event_id)
    return [row.participant_id for row in rows]


def tallies(tx: Tx, event_id: UUID, people: Collection[UUID]) -> dict[UUID, list[Tally]]:
    """A reversal cancels the award that it names, whichever came first, and adds nothing itself."""
    # No index serves IS NOT DISTINCT FROM. With `=`, an event too new for the statistics looks
    # empty, and the planner reads all of it instead of these few participants.
    rows = tx.all(
        """SELECT participant_id, game,
                  coalesce(sum(points) FILTER (WHERE stands), 0),
                  sum(duration_ms) FILTER (WHERE stands),
                  max(occurred_at) FILTER (WHERE stands AND points <> 0),
                  min(occurred_at),
                  max(changed_at)
           FROM (
               SELECT participant_id, game, points, duration_ms, occurred_at, reverses,
                      bool_and(reverses IS NULL) OVER with_reversals AS stands,
                      max(recorded_at) OVER with_reversals AS changed_at
               FROM ledger
               WHERE participant_id = ANY(:people) AND event_id IS NOT DISTINCT FROM :event_id
               WINDOW with_reversals AS (
                   PARTITION BY participant_id, source, coalesce(reverses, award_id))
           ) AS awards
           WHERE reverses IS NULL
           GROUP BY participant_id, game""",
        event_id=event_id,
        people=list(people),
    )
    found = defaultdict(list)
    for participant_id, *tally in rows:
        found[participant_id].append(Tally(*tally))
    return found
