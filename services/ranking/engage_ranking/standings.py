"""Read a board from the database."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, NamedTuple
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import View
from engage_chassis.runtime.db import Tx
from engage_ranking.scoring import ORDER_BY, Score

NAME = """coalesce(
    (SELECT name FROM known_participants AS known
     WHERE id = participant_id AND known.event_id IS NOT DISTINCT FROM :event_id),
    (SELECT name FROM outsiders
     WHERE id = participant_id AND outsiders.event_id IS NOT DISTINCT FROM :event_id),
    '')"""


class Board(NamedTuple):
    """An event's general board, or one of its activities' own."""

    event_id: UUID
    activity_id: UUID | None = None

    @property
    def rows(self) -> str:
        """What to select from, given this board's fields as values."""
        if self.activity_id is None:
            return """(SELECT *, CAST(NULL AS jsonb) AS figures FROM standings
                       WHERE event_id = :event_id) AS board"""
        return """(SELECT *, CAST('{}' AS jsonb) AS breakdown_points FROM best_plays
                   WHERE event_id = :event_id AND activity_id = :activity_id) AS board"""


class Standing(View):
    position: int
    participant_id: UUID
    name: str
    """Empty for the moment in which the points have arrived and the name has not."""
    total_points: int
    breakdown_points: dict[str, int]
    """Points per game. Empty on an activity's board."""
    total_time_ms: int | None
    figures: Annotated[dict[str, int | str] | None, Field(exclude_if=lambda held: held is None)] = (
        None
    )
    """Only on an activity's board: what the game said of the best play when it ended."""
    updated_at: datetime


class Standings(View):
    total: int
    """How many participants are on the board."""
    rows: list[Standing]


@dataclass(frozen=True, slots=True)
class Heading:
    event_name: str
    code: str
    generation: int
    version: int


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    listed: bool
    score: Score
    figures: dict[str, int | str] | None


def page(tx: Tx, board: Board, limit: int, offset: int) -> Standings:
    # One statement, so that the count and the rows are of the same moment.
    rows = tx.all(
        f"""SELECT total, shown.*, {NAME} AS name,
                   :offset + row_number() OVER (ORDER BY {ORDER_BY}) AS position
            FROM (SELECT count(*) AS total FROM {board.rows} WHERE listed) n
            LEFT JOIN (
                SELECT * FROM {board.rows} WHERE listed
                ORDER BY {ORDER_BY} LIMIT :limit OFFSET :offset) AS shown ON true
            ORDER BY position""",
        **board._asdict(),
        limit=limit,
        offset=offset,
    )
    shown = [Standing.model_validate(row) for row in rows if row.participant_id]
    return Standings(total=rows[0].total, rows=shown)


def heading(tx: Tx, event_id: UUID) -> Heading | None:
    """None once the event has been deleted."""
    row = tx.first(
        """SELECT fact->>'name', fact->>'code', coalesce(generation, 0), coalesce(version, 0)
           FROM known_events LEFT JOIN boards ON event_id = id WHERE id = :id""",
        id=event_id,
    )
    return None if row is None else Heading(*row)


def changed_since(tx: Tx, board: Board, version: int) -> list[Line]:
    rows = tx.all(
        f"""SELECT {NAME}, listed, figures, participant_id, total_points, breakdown_points,
                   total_time_ms, reached_at, updated_at
            FROM {board.rows} WHERE version > :version""",
        **board._asdict(),
        version=version,
    )
    return [Line(name, listed, Score(*score), figures) for name, listed, figures, *score in rows]
