"""Who may enter a room's channel, and what each kind of visitor sees and may send."""

from collections.abc import Sequence
from functools import partial
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Grant, Key, Participant, Principal, Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, clock, sockets
from engage_chassis.runtime.sockets import Connection
from engage_trivia.live import feed, views
from engage_trivia.live.answers import Received
from engage_trivia.live.feed import Feed
from engage_trivia.live.messages import Answer
from engage_trivia.live.seats import Admitted
from engage_trivia.live.views import ReceiptFrame, RoomHeading


def check_host(principal: Principal, room: RoomHeading) -> None:
    if isinstance(principal, Staff):
        auth.check_staff(principal, "editor", room.event_id)
    elif not (
        isinstance(principal, Grant) and principal.role == "admin" and principal.id == room.id
    ):
        raise Refused("host_only")


def check_onlooker(principal: Principal, room: RoomHeading) -> None:
    if isinstance(principal, Key):
        raise Refused("forbidden")
    auth.check_onlooker(principal, room.event_id, room.id)


def enter(room_id: UUID, principal: Principal) -> "Player | Screen":
    room = feed.of(room_id)
    check_onlooker(principal, room.mirror.heading)
    return Player(room, principal) if isinstance(principal, Participant) else Screen(room)


class Screen:
    """The host's console, or a stage."""

    def __init__(self, room: Feed) -> None:
        self._room = room

    def frames(self) -> Sequence[View]:
        return [self._room.crowd, self._room.mirror.frame]

    def subscribe(self, connection: Connection) -> None:
        self._room.screens.add(connection)

    def unsubscribe(self, connection: Connection) -> None:
        self._room.screens.discard(connection)

    def receive(self, message: Answer) -> Sequence[View]:
        raise Refused("players_only")


class Player:
    def __init__(self, room: Feed, participant: Participant) -> None:
        self._room = room
        self._id = str(participant.id)
        self._connection: Connection | None = None
        self._awaiting_receipt = False
        admitted = room.attendance.admit(participant)
        score = room.seat(self._id, admitted)
        self._frames: list[View] = [
            views.for_player(room.mirror.version, room.mirror.room, score),
            *self._receipts(admitted),
            *([room.crowd_for_phones()] if room.mirror.room.phase == "lobby" else []),
            room.mirror.frame,
        ]

    def _receipts(self, admitted: Admitted) -> list[View]:
        if admitted.mark is None:
            return []
        mirror, index = self._room.mirror, admitted.question
        return [views.receipt(mirror.room, index, mirror.questions[index], admitted.mark)]

    def frames(self) -> Sequence[View]:
        frames, self._frames = self._frames, []
        return frames

    def subscribe(self, connection: Connection) -> None:
        self._connection = connection
        self._room.attendance.attach(self._id, connection)

    def unsubscribe(self, connection: Connection) -> None:
        self._room.attendance.detach(self._id, connection)
        self._room.recount_soon()

    def receive(self, message: Answer) -> Sequence[View]:
        received_at = clock.now_ms()
        room = self._room
        room.reach(message.question)
        if message.question > room.mirror.room.question:
            raise Refused("question_not_open", field="question")
        score = room.board().scores.get(self._id)
        if score is None:
            raise Refused("seat_not_found")
        answer = Received(self._id, message.question, message.value, received_at, score.streak)
        if self._connection is None or self._awaiting_receipt:
            return [room.answers.submit(answer)]
        # Waking this greenlet only to write the receipt would cost as much as storing the answer.
        self._awaiting_receipt = True
        room.answers.hand_in(answer, partial(self._confirm, self._connection))
        return ()

    def _confirm(self, connection: Connection, outcome: ReceiptFrame | Exception) -> None:
        self._awaiting_receipt = False
        if isinstance(outcome, Exception):
            connection.send(sockets.error_frame(outcome, connection.language, final=False))
        else:
            connection.send(outcome)
