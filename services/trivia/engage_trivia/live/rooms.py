"""A room's row, and the one way in which it changes.

A change takes the room's lock alone; seats and answers share it. So no answer crosses a reveal,
and nobody sits down as the first question opens.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID, uuid4

from gevent.event import Event
from pydantic import TypeAdapter

from engage_chassis.contract.codes import RoomAccess, RoomRequest, StageAccess
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import clock, db, directory, internal, notices, tokens
from engage_chassis.runtime.db import Tx
from engage_questions.kinds import Question
from engage_trivia.live import listings, rounds
from engage_trivia.live.rules import Room
from engage_trivia.live.views import RoomHeading
from engage_trivia.settings import RoomRules

QUICK_IDLE = timedelta(hours=2)
QUICK_AFTERLIFE = timedelta(hours=1)

_questions = TypeAdapter(list[Question])

deadlines_changed = Event()


@dataclass(frozen=True)
class Stored:
    heading: RoomHeading
    version: int
    room: Room


@dataclass(frozen=True)
class Plan:
    """What a room is opened with. A quick room has no event or activity yet, and no questions."""

    rules: RoomRules
    title: str = ""
    questions: Sequence[Question] = ()
    event_id: UUID | None = None
    activity_id: UUID | None = None
    requires_login: bool = False


def state_topic(room_id: UUID) -> str:
    return f"room.{room_id}"


def crowd_topic(room_id: UUID) -> str:
    return f"crowd.{room_id}"


def open_room(plan: Plan) -> tuple[RoomHeading, RoomAccess]:
    request = RoomRequest(game="trivia", room_id=uuid4(), event_id=plan.event_id)
    reply = internal.call("POST", "hub", "/rooms", request)
    if reply is None:
        raise Refused("event_not_found")
    access = RoomAccess.model_validate_json(reply)
    event = directory.event(access.event_id)
    heading = RoomHeading(
        id=request.room_id,
        event_id=event.id,
        activity_id=plan.activity_id,
        code=access.code,
        title=plan.title,
    )
    with db.transaction() as tx:
        tx.run(
            """INSERT INTO rooms (id, event_id, activity_id, code, title,
                                  stage_token, state, questions, expires_at)
               VALUES (:id, :event_id, :activity_id, :code, :title,
                       :stage_token, :state, :questions, now() + :life)""",
            stage_token=access.stage_token,
            state=Room(
                rules=plan.rules, requires_login=plan.requires_login, rehearsal=event.rehearsal
            ),
            questions=_questions.dump_json(list(plan.questions)).decode(),
            life=None if plan.event_id else QUICK_IDLE,
            **heading.model_dump(),
        )
        listings.tell_hub(tx, heading.id)
    return heading, access


def stage_token(heading: RoomHeading) -> str:
    """The one that it was opened with, unless staff have renewed the event's stage links since."""
    with db.transaction() as tx:
        kept = str(tx.value("SELECT stage_token FROM rooms WHERE id = :id", id=heading.id))
    with suppress(Refused):
        tokens.identify(kept)
        return kept
    path = f"/events/{heading.event_id}/rooms/{heading.id}/stage-token"
    if (reply := internal.call("GET", "hub", path)) is None:
        raise Refused("event_not_found")
    fresh = StageAccess.model_validate_json(reply).stage_token
    with db.transaction() as tx:
        tx.run("UPDATE rooms SET stage_token = :fresh WHERE id = :id", id=heading.id, fresh=fresh)
    return fresh


def find(tx: Tx, room_id: UUID) -> Stored:
    row = tx.first(
        """SELECT id, event_id, activity_id, code, title, version, state FROM rooms
           WHERE id = :id AND (expires_at IS NULL OR expires_at > now())""",
        id=room_id,
    )
    if row is None:
        raise Refused("room_not_found")
    return Stored(RoomHeading.model_validate(row), row.version, Room.model_validate(row.state))


def hold(tx: Tx, room_id: UUID, *, shared: bool) -> Stored:
    """The room, which now cannot change until `tx` ends."""
    tx.lock(state_topic(room_id), shared=shared, now=False)
    return find(tx, room_id)


def questions_of(tx: Tx, room_id: UUID) -> list[Question]:
    stored = tx.value("SELECT questions FROM rooms WHERE id = :id", id=room_id)
    return _questions.validate_python(stored or [])


def store_questions(tx: Tx, room_id: UUID, questions: list[Question]) -> None:
    drawn = _questions.dump_json(questions).decode()
    tx.run("UPDATE rooms SET questions = :drawn WHERE id = :id", id=room_id, drawn=drawn)


def change(tx: Tx, room_id: UUID, move: Callable[[Room, int], Room]) -> Stored:
    """Apply a rule to the room at the present time, with all that follows from it."""
    before = hold(tx, room_id, shared=False)
    room = move(before.room, clock.now_ms())
    if room == before.room:
        return before
    rounds.follow(tx, before.heading, before.room, room)
    tx.later(
        """UPDATE rooms SET version = version + 1, state = :state, due_at = :due_at,
               expires_at = CASE WHEN expires_at IS NOT NULL THEN now() + :life END
           WHERE id = :id""",
        id=room_id,
        state=room,
        due_at=room.due_at,
        life=QUICK_AFTERLIFE if room.phase == "finished" else QUICK_IDLE,
    )
    if room.phase == "finished" and before.room.phase != "finished":
        listings.tell_hub(tx, room_id)
    notices.announce(tx, state_topic(room_id))
    tx.after_commit(deadlines_changed.set)
    return Stored(before.heading, before.version + 1, room)


def keep_alive(tx: Tx, room_id: UUID) -> None:
    """Someone sat down, so a quick room is not idle."""
    tx.later(
        """UPDATE rooms SET expires_at = now() + :life
           WHERE id = :id AND expires_at < now() + :life - interval '1 minute'""",
        id=room_id,
        life=QUICK_IDLE,
    )
