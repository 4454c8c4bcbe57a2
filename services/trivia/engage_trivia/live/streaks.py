"""Mark right answers again, once a voided question neither breaks nor lengthens a streak."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from uuid import UUID

from pydantic import TypeAdapter

from engage_chassis.runtime.db import Tx
from engage_questions.kinds import Question
from engage_trivia.asking import LONGEST_STREAK, points_for
from engage_trivia.live.rules import Room

_questions = TypeAdapter(list[Question])


class RightAnswer(NamedTuple):
    question: int
    participant_id: str
    points: int
    elapsed_ms: int
    rescorings: int


def rescore(
    tx: Tx, room_id: UUID, room: Room, *, first: int, settled: int
) -> list[tuple[RightAnswer, int]]:
    """Store what is due from question `first` on. Returns each answer as it was, with that."""
    counted = [at for at in range(settled) if at not in room.voided]
    later = [at for at in counted if at >= first]
    if not (room.voided and room.rules.streak_bonus and later):
        return []
    counted = counted[-len(later) - LONGEST_STREAK :]
    rows = tx.tuples(
        """SELECT question, CAST(participant_id AS text), points, elapsed_ms, rescorings
           FROM answers WHERE room_id = :id AND question = ANY(:counted) AND share = 1
           ORDER BY question""",
        id=room_id,
        counted=counted,
    )
    answers = [each for each in map(RightAnswer._make, rows) if each[1] not in room.removed]
    stored = tx.value("SELECT questions FROM rooms WHERE id = :id", id=room_id)
    questions = _questions.validate_python(stored)
    changed = []
    for answer, streak in _with_streaks(answers, counted):
        due = points_for(questions[answer.question], room.rules, 1, answer.elapsed_ms, streak)
        if answer.question >= first and due != answer.points:
            changed.append((answer, due))
    tx.run(
        """UPDATE answers SET points = due, rescorings = rescorings + 1
           FROM unnest(CAST(:questions AS integer[]), CAST(:people AS uuid[]),
                       CAST(:dues AS integer[])) AS changed (asked, who, due)
           WHERE (room_id, question, participant_id) = (:id, asked, who)""",
        id=room_id,
        questions=[answer.question for answer, _ in changed],
        people=[answer.participant_id for answer, _ in changed],
        dues=[due for _, due in changed],
    )
    return changed


def _with_streaks(
    answers: Sequence[RightAnswer], counted: Sequence[int]
) -> Iterator[tuple[RightAnswer, int]]:
    """Each with how many of the `counted` questions just before it its player got right."""
    previous = dict(zip(counted[1:], counted, strict=False))
    runs: dict[tuple[int | None, str], int] = {}
    for answer in answers:
        streak = runs.get((previous.get(answer.question), answer.participant_id), 0)
        runs[answer.question, answer.participant_id] = streak + 1
        yield answer, streak
