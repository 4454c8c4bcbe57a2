"""From what someone earned in each game to their score, and the one order of scores."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

Rank = tuple[int, float, datetime, int]

ORDER_BY = "total_points DESC, total_time_ms, reached_at, participant_id"
"""`rank` in SQL, and the columns of the index that serves it."""


class Tally(NamedTuple):
    """One participant's awards in one game, less those that were reversed."""

    game: str
    points: int
    time_ms: int | None
    last_scored_at: datetime | None
    first_played_at: datetime
    recorded_at: datetime


@dataclass(frozen=True, slots=True)
class Score:
    participant_id: UUID
    total_points: int
    breakdown_points: dict[str, int]
    total_time_ms: int | None
    reached_at: datetime
    updated_at: datetime


def score(participant_id: UUID, tallies: Sequence[Tally]) -> Score:
    times = [tally.time_ms for tally in tallies if tally.time_ms is not None]
    scored = [tally.last_scored_at for tally in tallies if tally.last_scored_at is not None]
    return Score(
        participant_id=participant_id,
        total_points=sum(tally.points for tally in tallies),
        breakdown_points={tally.game: tally.points for tally in tallies},
        total_time_ms=sum(times) if times else None,
        reached_at=max(scored) if scored else min(tally.first_played_at for tally in tallies),
        updated_at=max(tally.recorded_at for tally in tallies),
    )


def rank(score: Score) -> Rank:
    """Lower is better.

    Having no time counts as the longest time. Comparing times only where both have one would not
    be an order: it lets A beat B, B beat C and C beat A.
    """
    time = math.inf if score.total_time_ms is None else score.total_time_ms
    return -score.total_points, time, score.reached_at, score.participant_id.int
