"""All that leaves the server about a room. A key appears only in a `Reveal`."""

from collections.abc import Callable, Sequence
from typing import Literal
from uuid import UUID

from engage_chassis.contract.models import View
from engage_questions.asking import Explanation, Value, Verdict, verdict
from engage_questions.kinds import Key, Question, Shown
from engage_trivia.live.rules import PauseCause, Phase, Room
from engage_trivia.live.scores import Mark, Score, Scoreboard
from engage_trivia.settings import RoomRules

LEADERS_AT_A_REVEAL = 5
LEADERS_AT_THE_END = 10


class RoomHeading(View):
    id: UUID
    event_id: UUID
    activity_id: UUID | None
    """A quick room has none, and draws from the bank."""
    code: str
    title: str


class Standing(View):
    position: int
    participant_id: str
    name: str
    points: int
    right: int
    total_time_ms: int


class Reveal(View):
    key: Key
    explanation: Explanation | None
    counts: list[int]
    """How many chose each option; for pairs, how many joined each item at the first try."""
    right: int
    unanswered: int


class RoomFrame(View):
    """The same for every screen."""

    type: Literal["room"] = "room"
    version: int
    room: RoomHeading
    rules: RoomRules
    phase: Phase
    started_at: int
    """Tells one game from the next, when clearing the event has reopened the room."""
    step: int
    """What a host sends with `next`."""
    index: int
    """The current question, from 0."""
    total: int
    question: Shown | None
    limit_ms: int | None
    deadline: int | None
    """When the question closes, or its reveal ends. None while paused or at the manual pace."""
    paused: PauseCause | None
    paused_with_ms: int | None
    """The time that will be left on resuming."""
    voided: list[int]
    rehearsal: bool
    reveal: Reveal | None
    leaders: list[Standing]
    players: int


class Outcome(View):
    value: Value | None
    verdict: Verdict | Literal["unanswered"]
    points: int


class MeFrame(View):
    """A player's own score, as of the last question that closed."""

    type: Literal["me"] = "me"
    version: int
    name: str
    points: int
    right: int
    streak: int
    total_time_ms: int
    position: int | None
    outcome: Outcome | None
    """How the question being revealed went."""


class ReceiptFrame(View):
    """This answer is stored."""

    type: Literal["receipt"] = "receipt"
    question: int
    value: Value
    complete: bool
    """False while there are pairs left to join."""
    verdict: Verdict | None
    """Only in a room with instant feedback, as are the `checks` of each join."""
    checks: list[bool] | None


class Seat(View):
    participant_id: str
    name: str
    connected: bool


class CrowdFrame(View):
    """Counts, a few times a second. Players get them in the lobby only."""

    type: Literal["crowd"] = "crowd"
    players: int
    connected: int
    question: int
    answered: int
    latest: list[Seat]
    """In the lobby, the last to sit down, newest first."""


Frame = RoomFrame | MeFrame | ReceiptFrame | CrowdFrame


def standing(score: Score) -> Standing:
    return Standing(
        position=score.place,
        participant_id=score.player,
        name=score.name,
        points=score.points,
        right=score.right,
        total_time_ms=score.time_ms,
    )


def for_room(
    heading: RoomHeading, version: int, room: Room, questions: Sequence[Question], board: Scoreboard
) -> RoomFrame:
    asked = room.phase not in ("lobby", "finished")
    ends = room.closes_at if room.phase == "closing" else room.deadline
    leaders = {"reveal": LEADERS_AT_A_REVEAL, "finished": LEADERS_AT_THE_END}.get(room.phase, 0)
    return RoomFrame(
        version=version,
        room=heading,
        rules=room.rules,
        phase=room.phase,
        started_at=room.started_at,
        step=room.step,
        index=room.question,
        total=len(room.limits or questions),
        question=questions[room.question].shown() if asked else None,
        limit_ms=room.limits[room.question] if asked else None,
        deadline=None if room.pause else ends,
        paused=room.pause.cause if room.pause else None,
        paused_with_ms=max(0, ends - room.pause.at) if room.pause and ends else None,
        voided=sorted(room.voided),
        rehearsal=room.rehearsal,
        reveal=_reveal(questions[room.question], board) if room.phase == "reveal" else None,
        leaders=[standing(score) for score in board.ranked[:leaders]],
        players=len(board.ranked),
    )


def _reveal(question: Question, board: Scoreboard) -> Reveal:
    marks = [score.last for score in board.ranked if score.last]
    return Reveal(
        key=question.key(),
        explanation=question.explanation,
        counts=question.tally(mark.value for mark in marks),
        right=sum(mark.share == 1 for mark in marks),
        unanswered=len(board.ranked) - len(marks),
    )


def for_player(version: int, room: Room, score: Score) -> MeFrame:
    return MeFrame.model_validate(for_players(version, room)(score))


def for_players(version: int, room: Room) -> Callable[[Score], dict[str, object]]:
    """Makes each one's `MeFrame` as plain values: a model each would double a reveal's cost."""
    placed, revealing = room.settled > 0, room.phase == "reveal"
    counts = room.question not in room.voided

    def outcome(mark: Mark | None) -> dict[str, object]:
        if mark is None:
            return {"value": None, "verdict": "unanswered", "points": 0}
        return {"value": mark.value, "verdict": verdict(mark.share), "points": mark.points * counts}

    return lambda score: {
        "type": "me",
        "version": version,
        "name": score.name,
        "points": score.points,
        "right": score.right,
        "streak": score.streak,
        "total_time_ms": score.time_ms,
        "position": score.place if placed else None,
        "outcome": outcome(score.last) if revealing else None,
    }


def receipt(room: Room, index: int, question: Question, mark: Mark) -> ReceiptFrame:
    told = room.rules.feedback == "instant"
    complete = question.is_complete(mark.value, checked=told)
    return ReceiptFrame(
        question=index,
        value=mark.value,
        complete=complete,
        verdict=verdict(mark.share) if told and complete else None,
        checks=question.checks(mark.value) if told else None,
    )
