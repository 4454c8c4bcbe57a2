"""Project the ledger onto each activity's own board: everyone's best play of it."""

from collections.abc import Collection
from uuid import UUID

from engage_chassis.runtime.db import Tx

LISTED = """coalesce(
    (SELECT status = 'active' FROM known_participants WHERE id = participant_id), true)"""
"""Someone of whom hub has said nothing yet is listed."""


def recompute(
    tx: Tx, event_id: UUID, people: Collection[UUID], version: int, *, renamed: bool
) -> None:
    """A row that comes out the same keeps its version, unless its owner was `renamed`.

    Reversals and `IS NOT DISTINCT FROM` are as in `ledger.tallies`, and a play's time and moment
    as in `scoring.score`. The best play is the one that would rank highest.
    """
    tx.run(
        f"""INSERT INTO best_plays AS held (
                event_id, activity_id, participant_id, version, listed, total_points,
                total_time_ms, reached_at, updated_at, figures)
            SELECT DISTINCT ON (participant_id, activity_id)
                   :event_id, activity_id, participant_id, :version, {LISTED},
                   coalesce(sum(points) FILTER (WHERE stands), 0) AS total_points,
                   sum(duration_ms) FILTER (WHERE stands) AS total_time_ms,
                   coalesce(max(occurred_at) FILTER (WHERE stands AND points <> 0),
                            min(occurred_at)) AS reached_at,
                   max(changed_at),
                   (array_agg(figures ORDER BY occurred_at DESC, award_id DESC)
                       FILTER (WHERE stands AND figures IS NOT NULL))[1]
            FROM (
                SELECT participant_id, activity_id, play_id, award_id, points, duration_ms,
                       figures, occurred_at, reverses,
                       bool_and(reverses IS NULL) OVER with_reversals AS stands,
                       max(recorded_at) OVER with_reversals AS changed_at
                FROM ledger
                WHERE participant_id = ANY(:people) AND event_id IS NOT DISTINCT FROM :event_id
                WINDOW with_reversals AS (
                    PARTITION BY participant_id, source, coalesce(reverses, award_id))
            ) AS awards
            WHERE reverses IS NULL AND activity_id IS NOT NULL
            GROUP BY participant_id, activity_id, play_id
            ORDER BY participant_id, activity_id, total_points DESC, total_time_ms, reached_at,
                     play_id
            ON CONFLICT (participant_id, activity_id, event_id) DO UPDATE SET
                (version, listed, total_points, total_time_ms, reached_at, updated_at, figures) =
                (excluded.version, excluded.listed, excluded.total_points, excluded.total_time_ms,
                 excluded.reached_at, excluded.updated_at, excluded.figures)
            WHERE :renamed OR
                (held.listed, held.total_points, held.total_time_ms, held.reached_at,
                 held.updated_at, held.figures) IS DISTINCT FROM
                (excluded.listed, excluded.total_points, excluded.total_time_ms,
                 excluded.reached_at, excluded.updated_at, excluded.figures)""",
        event_id=event_id,
        people=list(people),
        version=version,
        renamed=renamed,
    )
