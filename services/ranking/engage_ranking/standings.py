"""Read a board from the database."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.runtime.db import Tx
from engage_ranking.scoring import ORDER_BY, Score

_NAME = """coalesce(
    (SELECT name FROM known_participants AS known
     WHERE id = participant_id AND known.event_id IS NOT DISTINCT FROM :event_id),
    (SELECT name FROM outsiders
     WHERE id = participant_id AND outsiders.event_id IS NOT DISTINCT FROM :event_id),
    '')"""


class Standing(View):
    position: int
    participant_id: UUID
    name: str
    """Empty for the moment in which the points have arrived and the name has not."""
    total_points: int
    breakdown_points: dict[str, int]
    """Points per game."""
    total_time_ms: int | None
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


def page(tx: Tx, event_id: UUID, limit: int, offset: int) -> Standings:
    # One statement, so that the count and the rows are of the same moment.
    rows = tx.all(
        f"""SELECT total, shown.*, {_NAME} AS name,
                   :offset + row_number() OVER (ORDER BY {ORDER_BY}) AS position
            FROM (SELECT count(*) AS total FROM standings WHERE event_id = :event_id AND listed) n
            LEFT JOIN (
                SELECT * FROM standings WHERE event_id = :event_id AND listed
                ORDER BY {ORDER_BY} LIMIT :limit OFFSET :offset) AS shown ON true
            ORDER BY position""",
        event_id=event_id,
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


def changed_since(tx: Tx, event_id: UUID, version: int) -> list[Line]:
    rows = tx.all(
        f"""SELECT {_NAME}, listed, participant_id, total_points, breakdown_points, total_time_ms,
                   reached_at, updated_at
            FROM standings WHERE event_id = :event_id AND version > :version""",
        event_id=event_id,
        version=version,
    )
    return [Line(name, listed, Score(*score)) for name, listed, *score in rows]
