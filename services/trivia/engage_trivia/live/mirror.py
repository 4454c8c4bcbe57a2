"""One worker's copy of a room: its state, its questions and its scores, in memory."""

from uuid import UUID

from engage_chassis.runtime import db
from engage_chassis.runtime.db import Tx
from engage_questions.kinds import Question
from engage_trivia.live import rooms, rounds, views
from engage_trivia.live.rules import Room
from engage_trivia.live.scores import Mark, Scoreboard


class Mirror:
    """Whatever has to be read is read first, so others never see this half updated."""

    def __init__(self, room_id: UUID) -> None:
        self.id = room_id
        self._noted: dict[object, list[Mark]] = {}
        with db.transaction() as tx:
            stored = rooms.find(tx, room_id)
            questions = rooms.questions_of(tx, room_id)
            self._show(stored, questions, rounds.recount(tx, room_id, stored.room))

    def catch_up(self) -> bool:
        """Whether scores changed as well. Usually only the newest question's answers are read."""
        with db.transaction() as tx:
            stored = rooms.find(tx, self.id)
            if stored.version == self.version and self.board is not None:
                return False
            before, room, board = self.room, stored.room, self.board
            starting = before.phase == "lobby"
            corrected = before.corrections != room.corrections
            # Clearing the event counts as a correction, and puts the questions back.
            questions = rooms.questions_of(tx, self.id) if starting or corrected else self.questions
            ended = room.phase == "finished"
            if board is None or starting or corrected or (ended and self._short(tx, board)):
                board = rounds.recount(tx, self.id, room)
            unseen = range(board.rounds, room.settled)
            marks = [self._marks_of(tx, room, at) for at in unseen]
            players = rounds.seated(tx, self.id) if marks and self._short(tx, board) else []
        for player, name in players:
            board.seat(player, name)
        for at, answered in zip(unseen, marks, strict=True):
            board.count(answered, room.limits[at], voided=at in room.voided)
        if ended:
            board.rank()
        self._show(stored, questions, board)
        return corrected or room.settled > before.settled

    def note(self, room: Room, marks: list[Mark]) -> None:
        """This worker stored these. If it stored them all, the reveal need not read them back."""
        asked = (room.question, room.corrections)
        self._noted = {asked: self._noted.get(asked, [])}
        self._noted[asked] += marks

    def free_scores(self) -> None:
        """The next `catch_up` counts them again."""
        self.board: Scoreboard | None = None

    def _marks_of(self, tx: Tx, room: Room, question: int) -> list[Mark]:
        noted = self._noted.pop((question, room.corrections), None)
        # After a void, settling may have changed their points.
        if noted and not room.voided and len(noted) == rounds.count_marks(tx, self.id, question):
            return noted
        return rounds.marks_of(tx, self.id, question)

    def _short(self, tx: Tx, board: Scoreboard) -> bool:
        """Someone joined late, on another worker."""
        count = "SELECT count(*) FROM seats WHERE room_id = :id AND status = 'seated'"
        return bool(tx.value(count, id=self.id) != len(board.scores))

    def _show(self, stored: rooms.Stored, questions: list[Question], board: Scoreboard) -> None:
        self.heading, self.version, self.room = stored.heading, stored.version, stored.room
        self.questions, self.board = questions, board
        self.frame = views.for_room(stored.heading, stored.version, stored.room, questions, board)
