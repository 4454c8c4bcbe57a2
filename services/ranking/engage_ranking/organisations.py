"""An organisation's ranking: the sum of each known person's totals in its events."""

from collections.abc import Sequence
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Staff
from engage_chassis.runtime import db
from engage_ranking import books, people, projection
from engage_ranking.books import Book
from engage_ranking.scoring.rules import Scope


class CountedEvent(View):
    id: UUID
    name: str


class OrganisationStanding(View):
    position: int
    name: str
    """The one in the event where they scored last."""
    external_id: str | None
    """For editors and above."""
    total_points: int
    event_points: dict[UUID, int]
    total_time_ms: int | None


class OrganisationStandings(View):
    total: int
    events: list[CountedEvent]
    rows: list[OrganisationStanding]


_SUMMED = f"""
    SELECT {people.EXTERNAL_ID} AS external_id,
           (array_agg({people.NAME} ORDER BY reached_at DESC))[1] AS name,
           sum(total_points) AS total_points,
           json_object_agg(boards.event_id, total_points) AS event_points,
           sum(total_time_ms) AS total_time_ms, max(reached_at) AS reached_at
    FROM standings JOIN boards ON boards.id = board_id {people.JOINED}
    WHERE board_id = ANY(:boards) AND {people.LISTED} AND {people.EXTERNAL_ID} IS NOT NULL
    GROUP BY 1"""
RANKED = f"""
    SELECT *, row_number() OVER (
        ORDER BY total_points DESC, total_time_ms, reached_at, external_id) AS position
    FROM ({_SUMMED}) AS summed"""
"""Everyone on these `:boards`, with their place."""


def counted_events(staff: Staff, organisation_id: UUID) -> list[Book]:
    """Those with points that this member can see, by their first award."""
    with db.transaction() as tx:
        scored = tx.all(
            """SELECT id FROM known_events JOIN books ON event_id = id
               WHERE fact->>'organisation_id' = :id AND first_at IS NOT NULL ORDER BY first_at""",
            id=str(organisation_id),
        )
    seen = [books.current(row.id) for row in scored if staff.sees(organisation_id, row.id)]
    return [book for book in seen if book.settings.in_organisation and not book.event.rehearsal]


def boards_of(counted: Sequence[Book]) -> list[int]:
    return [projection.catch_up(book.edition, Scope()).id for book in counted]


def standings(
    staff: Staff, organisation_id: UUID, limit: int, offset: int
) -> OrganisationStandings:
    counted = counted_events(staff, organisation_id)
    boards = boards_of(counted)
    with db.transaction() as tx:
        rows = tx.all(
            f"""WITH ranked AS ({RANKED})
                SELECT total, shown.* FROM (SELECT count(*) AS total FROM ranked) AS n
                LEFT JOIN (SELECT * FROM ranked ORDER BY position LIMIT :limit OFFSET :offset)
                    AS shown ON true
                ORDER BY position""",
            boards=boards,
            limit=limit,
            offset=offset,
        )
    hidden = {} if staff.holds("editor") else {"external_id": None}
    return OrganisationStandings(
        total=rows[0].total,
        events=[CountedEvent.model_validate(book.event) for book in counted],
        rows=[OrganisationStanding(**{**row._mapping, **hidden}) for row in rows if row.position],
    )
