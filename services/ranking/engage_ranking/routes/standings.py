from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Participant, Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, db, directory, live
from engage_chassis.runtime.api import Api, EventPath, Page
from engage_ranking import boards, mirror, people, standings
from engage_ranking.audience import Onlooker
from engage_ranking.frames import BoardFrame, LeadersFrame, PlaceFrame
from engage_ranking.mirror import Mirror
from engage_ranking.standings import Board, Standings

api = Api("standings")


class Top(Page):
    limit: Annotated[int, Field(ge=1, le=10_000)] = 20
    activity_id: UUID | None = None
    """That activity's own board, of everyone's best play, instead of the general one."""


class ActivityPath(EventPath):
    activity_id: UUID


class ParticipantPath(EventPath):
    participant_id: UUID


class Place(View):
    position: int | None = None
    """None until their first award."""
    total: int
    """How many participants are on the board."""
    participant_id: UUID
    name: str
    total_points: int = 0
    breakdown_points: dict[str, int]
    total_time_ms: int | None = None
    updated_at: datetime | None = None


class Rebuilt(View):
    participants: int


@api.get("/events/<uuid:event_id>/standings")
def read_standings(path: EventPath, query: Top) -> Standings:
    """The board, best first: by points, then less total time, then who got there first."""
    auth.check_onlooker(auth.caller(), path.event_id, query.activity_id)
    directory.event(path.event_id)
    with db.transaction() as tx:
        return standings.page(
            tx, Board(path.event_id, query.activity_id), query.limit, query.offset
        )


@api.get("/events/<uuid:event_id>/standings/<uuid:participant_id>")
def read_place(path: ParticipantPath) -> Place:
    """One participant's total, points per game and place."""
    board = _board_for(auth.caller(), path.event_id)
    if place := board.place(path.participant_id):
        position, line = place
        return Place(
            position=position,
            total=len(board),
            participant_id=path.participant_id,
            name=line.name,
            total_points=line.score.total_points,
            breakdown_points=line.score.breakdown_points,
            total_time_ms=line.score.total_time_ms,
            updated_at=line.score.updated_at,
        )
    name = people.look_up(path.event_id, [path.participant_id])[path.participant_id]
    if isinstance(name, Refused):
        raise name
    return Place(
        total=len(board), participant_id=path.participant_id, name=name, breakdown_points={}
    )


@api.post("/events/<uuid:event_id>/rebuild")
def rebuild_standings(path: EventPath) -> Rebuilt:
    """Compute the whole board again from the ledger. New awards wait until it is done."""
    auth.require_staff("editor", path.event_id)
    with db.transaction() as tx:
        if not boards.lock(tx, [path.event_id]):
            raise Refused("event_not_found")
        return Rebuilt(participants=boards.rebuild(tx, path.event_id))


def _board_for(principal: Principal, event_id: UUID, activity_id: UUID | None = None) -> Mirror:
    auth.check_onlooker(principal, event_id, activity_id)
    board = Board(event_id, activity_id)
    try:
        return mirror.current(board)
    except Refused as refusal:
        if refusal.code != "event_not_found":
            raise
    # Only now, so that a room's worth of phones does not cost a lookup each.
    directory.event(event_id)
    return mirror.current(board)


def _watch_board(path: EventPath, principal: Principal) -> Onlooker:
    participant_id = principal.id if isinstance(principal, Participant) else None
    board = _board_for(principal, path.event_id)
    return Onlooker(board, participant_id, sees_top=True)


def _watch_activity(path: ActivityPath, principal: Principal) -> Onlooker:
    participant_id = principal.id if isinstance(principal, Participant) else None
    board = _board_for(principal, path.event_id, path.activity_id)
    return Onlooker(board, participant_id, sees_top=True)


def _watch_place(path: EventPath, principal: Principal) -> Onlooker:
    if not isinstance(principal, Participant):
        raise Refused("forbidden")
    board = _board_for(principal, path.event_id)
    return Onlooker(board, principal.id, sees_top=False)


live.channel(
    api,
    "/events/<uuid:event_id>",
    name="board",
    path=EventPath,
    enter=_watch_board,
    frames=BoardFrame | PlaceFrame,
)
live.channel(
    api,
    "/events/<uuid:event_id>/place",
    name="place",
    path=EventPath,
    enter=_watch_place,
    frames=PlaceFrame,
)
live.channel(
    api,
    "/events/<uuid:event_id>/activities/<uuid:activity_id>",
    name="activity",
    path=ActivityPath,
    enter=_watch_activity,
    frames=LeadersFrame | PlaceFrame,
)
