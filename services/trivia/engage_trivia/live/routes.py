from datetime import datetime
from functools import cache
from uuid import UUID

from engage_chassis.contract.codes import SeatState
from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities, admission
from engage_chassis.engine.activity_routes import ActivityPath, require_activity
from engage_chassis.runtime import auth, bulletins, db, directory, live, problems
from engage_chassis.runtime.api import Api, EventPath, Page, Params, SearchText
from engage_chassis.runtime.config import Environment
from engage_chassis.runtime.throttle import Throttle
from engage_trivia.live import feed, gate, hosting, leases, rooms, seats, visits
from engage_trivia.live.messages import Command, PlayerMessage
from engage_trivia.live.rules import Phase
from engage_trivia.live.views import Frame, RoomHeading, Seat, Standing, standing
from engage_trivia.settings import QUICK_RULES, Settings

api = Api("rooms")
internal = Api("internal", internal=True)

_QUICK_ROOMS = Throttle("quick-room", burst=300, seconds=2)
_AUDITED = {
    "start": "room.started",
    "void": "room.question_voided",
    "remove": "room.player_removed",
    "end": "room.ended",
    "discard": "room.discarded",
}


class Operator(Environment):
    quick_rooms: bool = True


operator = cache(Operator.load)


class RoomPath(Params):
    room_id: UUID


class SeatPath(RoomPath):
    participant_id: UUID


class SeatSearch(Page):
    search: SearchText = ""


class Availability(View):
    enabled: bool


class OpenedRoom(RoomHeading):
    host_token: str | None
    """A quick room's `admin` token. An event's room is hosted with a staff token."""
    stage_token: str


class HostedRoom(RoomHeading):
    stage_token: str
    asked: list[str]
    """The wording of the questions asked so far."""
    earlier_players: int
    """How many have already played this trivia, in another room or self-paced."""


class ListedRoom(RoomHeading):
    phase: Phase
    late_joining: bool
    players: int
    seated: bool
    """Whether the participant who asks has a seat."""
    created_at: datetime


class Rooms(View):
    rooms: list[ListedRoom]


class Obeyed(View):
    version: int
    phase: Phase
    step: int


class Seats(View):
    seats: list[Seat]


class FinalStandings(View):
    total: int
    rows: list[Standing]


@api.get("/quick-rooms", public=True)
def check_quick_rooms() -> Availability:
    """Whether anyone may create a room here."""
    return Availability(enabled=operator().quick_rooms)


@api.post("/rooms", public=True)
def create_quick_room() -> OpenedRoom:
    """Open a room that draws from the question bank. It needs no account."""
    if not operator().quick_rooms:
        raise Refused("quick_rooms_off")
    with db.transaction() as tx:
        _QUICK_ROOMS.spend(tx, auth.address())
    return _open(rooms.Plan(QUICK_RULES))


@api.post("/activities/<uuid:activity_id>/rooms")
def create_room(path: ActivityPath) -> OpenedRoom:
    """Open a room that plays an activity's published revision."""
    activity = require_activity("editor", path.activity_id)
    with db.transaction() as tx:
        settings = activities.published(tx, Settings, activity)
    if off := admission.switched_off(activity, directory.event(activity.event_id)):
        raise Refused(off)
    questions = [settings.dressed(question) for question in settings.questions]
    plan = rooms.Plan(
        settings.room_rules(),
        settings.title,
        questions,
        activity.event_id,
        activity.id,
        settings.access.requires_login,
    )
    return _open(plan)


def _open(plan: rooms.Plan) -> OpenedRoom:
    heading, access = rooms.open_room(plan)
    return OpenedRoom(
        **heading.model_dump(), host_token=access.host_token, stage_token=access.stage_token
    )


@api.get("/events/<uuid:event_id>/rooms")
def list_rooms(path: EventPath) -> Rooms:
    """An event's rooms, newest first. Only staff are shown those that have ended."""
    caller = auth.caller()
    auth.check_onlooker(caller, path.event_id)
    with db.transaction() as tx:
        rows = tx.all(
            """SELECT id, event_id, activity_id, code, title, created_at, state->>'phase' AS phase,
                      state->'rules'->'late_joining' AS late_joining,
                      (SELECT count(*) FROM seats
                       WHERE room_id = id AND status = 'seated') AS players,
                      EXISTS (SELECT FROM seats WHERE room_id = id AND participant_id = :caller
                              AND status = 'seated') AS seated
               FROM rooms WHERE event_id = :event_id AND (:all OR state->>'phase' <> 'finished')
               ORDER BY created_at DESC""",
            event_id=path.event_id,
            caller=caller.id,
            all=isinstance(caller, Staff),
        )
    return Rooms(rooms=[ListedRoom.model_validate(row) for row in rows])


def _hosted(room_id: UUID) -> rooms.Stored:
    with db.transaction() as tx:
        stored = rooms.find(tx, room_id)
    visits.check_host(auth.caller(), stored.heading)
    return stored


@api.get("/rooms/<uuid:room_id>")
def read_room(path: RoomPath) -> HostedRoom:
    """What a host needs beside the live frames."""
    stored = _hosted(path.room_id)
    with db.transaction() as tx:
        asked = rooms.questions_of(tx, path.room_id)[: stored.room.question + 1]
        earlier = gate.count_earlier_players(tx, stored.heading)
    return HostedRoom(
        **stored.heading.model_dump(),
        stage_token=rooms.stage_token(stored.heading),
        asked=[question.text or f"#{number}" for number, question in enumerate(asked, start=1)],
        earlier_players=earlier,
    )


@api.post("/rooms/<uuid:room_id>/commands")
def command_room(path: RoomPath, body: Command) -> Obeyed:
    """Start, pace, pause, correct or end the game. For its host only."""
    _hosted(path.room_id)
    leases.ensure()
    with db.transaction() as tx:
        stored = hosting.obey(tx, path.room_id, body.root, problems.language(default="es"))
        if action := _AUDITED.get(body.root.type):
            event = directory.event(stored.heading.event_id)
            bulletins.audit(tx, action, event, stored.heading.title, subject_id=path.room_id)
    return Obeyed(version=stored.version, phase=stored.room.phase, step=stored.room.step)


@api.get("/rooms/<uuid:room_id>/seats")
def list_seats(path: RoomPath, query: SeatSearch) -> Seats:
    """The players, newest first. For the host."""
    _hosted(path.room_id)
    with db.transaction() as tx:
        return Seats(seats=seats.latest(tx, path.room_id, query.limit, query.offset, query.search))


@api.post("/rooms/<uuid:room_id>/leave", replay=False)
def leave_room(path: RoomPath) -> None:
    """Give up one's seat in the lobby. After the start, seat and score are kept."""
    with db.transaction() as tx:
        player = auth.require_participant(rooms.find(tx, path.room_id).heading.event_id)
        seats.leave(tx, path.room_id, player.id)


@api.get("/rooms/<uuid:room_id>/standings")
def read_room_standings(path: RoomPath, query: Page) -> FinalStandings:
    """Every player by score, then by total answer time, once the game has ended."""
    with db.transaction() as tx:
        stored = rooms.find(tx, path.room_id)
    visits.check_onlooker(auth.caller(), stored.heading)
    if stored.room.phase != "finished":
        raise Refused("not_finished")
    ranked = feed.of(path.room_id).board(stored.version).ranked
    page = ranked[query.offset : query.offset + query.limit]
    rows = [standing(score) for score in page]
    return FinalStandings(total=len(ranked), rows=rows)


live.channel(
    api,
    "/rooms/<uuid:room_id>",
    name="room",
    path=RoomPath,
    enter=lambda path, principal: visits.enter(path.room_id, principal),
    frames=Frame,
    messages=PlayerMessage,
)


class Memory(View):
    rooms: list[UUID]


@internal.get("/rooms/<uuid:room_id>/seats/<uuid:participant_id>")
def check_seat(path: SeatPath) -> SeatState:
    with db.transaction() as tx:
        rooms.find(tx, path.room_id)
        return seats.state_of(tx, path.room_id, path.participant_id)


@internal.get("/memory")
def list_rooms_in_memory() -> Memory:
    """The rooms whose scores this replica holds."""
    return Memory(rooms=feed.rooms_in_memory())
