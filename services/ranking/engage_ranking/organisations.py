"""An organisation's ranking: the sum of each known person's totals in its events."""

from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Staff
from engage_chassis.runtime import db
from engage_ranking import books, people, projection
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


def standings(
    staff: Staff, organisation_id: UUID, limit: int, offset: int
) -> OrganisationStandings:
    with db.transaction() as tx:
        scored = tx.all(
            """SELECT id FROM known_events JOIN books ON event_id = id
               WHERE fact->>'organisation_id' = :id AND first_at IS NOT NULL ORDER BY first_at""",
            id=str(organisation_id),
        )
    seen = [books.current(row.id) for row in scored if staff.sees(organisation_id, row.id)]
    counted = [book for book in seen if book.settings.in_organisation and not book.event.rehearsal]
    boards = [projection.catch_up(book.edition, Scope()).id for book in counted]
    with db.transaction() as tx:
        rows = tx.all(
            f"""WITH summed AS (
                    SELECT {people.EXTERNAL_ID} AS external_id,
                           (array_agg({people.NAME} ORDER BY reached_at DESC))[1] AS name,
                           sum(total_points) AS total_points,
                           json_object_agg(boards.event_id, total_points) AS event_points,
                           sum(total_time_ms) AS total_time_ms, max(reached_at) AS reached_at
                    FROM standings JOIN boards ON boards.id = board_id {people.JOINED}
                    WHERE board_id = ANY(:boards) AND {people.LISTED}
                      AND {people.EXTERNAL_ID} IS NOT NULL
                    GROUP BY 1)
                SELECT total, shown.* FROM (SELECT count(*) AS total FROM summed) AS n
                LEFT JOIN (
                    SELECT *, row_number() OVER (
                        ORDER BY total_points DESC, total_time_ms, reached_at, external_id
                    ) AS position
                    FROM summed ORDER BY position LIMIT :limit OFFSET :offset) AS shown ON true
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
