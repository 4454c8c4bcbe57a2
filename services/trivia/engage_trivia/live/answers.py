"""Store a group of answers in one statement."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db, notices
from engage_chassis.runtime.db import Tx
from engage_questions.asking import Value
from engage_questions.kinds import Question
from engage_trivia.asking import points_for
from engage_trivia.live import rooms, rules, views
from engage_trivia.live.rules import Room
from engage_trivia.live.scores import Mark
from engage_trivia.live.views import ReceiptFrame


class Received(NamedTuple):
    player: str
    question: int
    value: Value
    received_at: int
    streak: int


def commit(
    room_id: UUID, questions: Sequence[Question], group: Sequence[Received]
) -> list[ReceiptFrame | Refused]:
    with db.transaction() as tx:
        room = rooms.hold(tx, room_id, shared=True).room
        judged = [_judge(room, questions, answer) for answer in group]
        # Of one player's two answers in a group, the first stands.
        fresh = {mark.player: mark for mark in reversed(judged) if isinstance(mark, Mark)}
        stored = {(room.question, p): fresh[p] for p in _insert(tx, room_id, room.question, fresh)}
        if stored:
            notices.announce(tx, rooms.crowd_topic(room_id))
        others = {(answer.question, answer.player) for answer in group} - stored.keys()
        for question in {question for question, _ in others if question <= room.question}:
            players = [player for asked, player in others if asked == question]
            for mark in stored_marks(tx, room_id, question, players):
                stored[question, mark.player] = mark
    return [
        _reply(room, answer, stored.get((answer.question, answer.player)), outcome)
        for answer, outcome in zip(group, judged, strict=True)
    ]


def stored_marks(tx: Tx, room_id: UUID, question: int, players: list[str]) -> list[Mark]:
    rows = tx.all(
        """SELECT CAST(participant_id AS text), value, share, points, elapsed_ms FROM answers
           WHERE room_id = :room_id AND question = :question AND value IS NOT NULL
             AND participant_id = ANY(CAST(:players AS uuid[]))""",
        room_id=room_id,
        question=question,
        players=players,
    )
    return list(map(Mark._make, rows))


def _judge(room: Room, questions: Sequence[Question], answer: Received) -> Mark | Refused:
    try:
        elapsed_ms = rules.answer_time(room, answer.player, answer.question, answer.received_at)
        question = questions[answer.question]
        share = question.mark(answer.value)
    except Refused as refusal:
        return refusal
    points = points_for(question, room.rules, share, elapsed_ms, answer.streak)
    return Mark(answer.player, answer.value, share, points, elapsed_ms)


def _insert(tx: Tx, room_id: UUID, question: int, marks: dict[str, Mark]) -> list[str]:
    if not marks:
        return []
    # In one order everywhere, so that two replicas given the same answers cannot deadlock.
    rows = tx.all(
        """INSERT INTO answers
           SELECT :room_id, :question, CAST(mark->>0 AS uuid), mark->1,
                  CAST(mark->2 AS float), CAST(mark->3 AS integer), CAST(mark->4 AS integer)
           FROM jsonb_array_elements(CAST(:marks AS jsonb)) AS mark
           ON CONFLICT DO NOTHING RETURNING CAST(participant_id AS text)""",
        room_id=room_id,
        question=question,
        marks=to_json([marks[player] for player in sorted(marks)]).decode(),
    )
    return [player for (player,) in rows]


def _reply(
    room: Room, answer: Received, stored: Mark | None, judged: Mark | Refused
) -> ReceiptFrame | Refused:
    """An answer sent again gets its receipt again, however late."""
    if stored is None:
        return judged if isinstance(judged, Refused) else Refused("too_late")
    if stored.value != answer.value:
        return Refused("already_answered")
    return views.receipt(room, answer.question, stored)
