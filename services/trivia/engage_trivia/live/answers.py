"""Store a group of answers in one statement."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db, notices
from engage_chassis.runtime.db import Tx
from engage_questions.asking import Value, continues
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


class Judged(NamedTuple):
    mark: Mark
    complete: bool
    wording: str


def commit(
    room_id: UUID,
    questions: Sequence[Question],
    group: Sequence[Received],
    note: Callable[[Room, list[Mark]], None],
) -> list[ReceiptFrame | Refused]:
    """`note` is told of the answers to the open question that have been stored for good."""
    with db.transaction() as tx:
        room = rooms.hold(tx, room_id, shared=True).room
        marker = _Marker(room, questions)
        judged = list(map(marker.judge, group))
        fresh: dict[str, Judged] = {}
        for each in judged:
            if isinstance(each, Judged) and _stands(each, fresh.get(each.mark.player)):
                fresh[each.mark.player] = each
        written = _write(tx, room_id, room.question, fresh)
        stored = {(room.question, player): fresh[player].mark for player in written}
        if stored:
            notices.announce(tx, rooms.crowd_topic(room_id))
        others = {(answer.question, answer.player) for answer in group} - stored.keys()
        for question in {question for question, _ in others if question <= room.question}:
            players = [player for asked, player in others if asked == question]
            for mark in stored_marks(tx, room_id, question, players):
                stored[question, mark.player] = mark
    note(room, [fresh[player].mark for player in written if fresh[player].complete])
    return [
        _reply(marker, answer, stored.get((answer.question, answer.player)), outcome)
        for answer, outcome in zip(group, judged, strict=True)
    ]


def stored_marks(tx: Tx, room_id: UUID, question: int, players: list[str]) -> list[Mark]:
    rows = tx.tuples(
        """SELECT CAST(participant_id AS text), value, share, points, elapsed_ms FROM answers
           WHERE room_id = :room_id AND question = :question AND value IS NOT NULL
             AND participant_id = ANY(CAST(:players AS uuid[]))""",
        room_id=room_id,
        question=question,
        players=players,
    )
    return list(map(Mark._make, rows))


class _Marker:
    """A crowd gives few different answers, so each is marked, and gets its receipt made, once."""

    def __init__(self, room: Room, questions: Sequence[Question]) -> None:
        self._room = room
        self._questions = questions
        self._marked: dict[tuple[int, str], tuple[float, bool, str]] = {}
        self._receipts: dict[tuple[int, str], ReceiptFrame] = {}

    def judge(self, answer: Received) -> Judged | Refused:
        player, index, value, received_at, streak = answer
        room, key = self._room, (index, repr(value))
        try:
            elapsed_ms = rules.answer_time(room, player, index, received_at)
            question = self._questions[index]
            if key not in self._marked:
                share = question.mark(value)
                complete = question.is_complete(value, checked=room.rules.feedback == "instant")
                self._marked[key] = share, complete, question.describe(value)
        except Refused as refusal:
            return refusal
        share, complete, wording = self._marked[key]
        if not complete:
            # Should it stay unfinished, it took all the time there was.
            elapsed_ms = room.limits[index]
        points = points_for(question, room.rules, share, elapsed_ms, streak)
        return Judged(Mark(player, value, share, points, elapsed_ms), complete, wording)

    def receipt(self, index: int, mark: Mark) -> ReceiptFrame:
        key = (index, repr(mark.value))
        if key not in self._receipts:
            self._receipts[key] = views.receipt(self._room, index, self._questions[index], mark)
        return self._receipts[key]


def _stands(later: Judged, first: Judged | None) -> bool:
    """The first answer stands, unless it is in parts and this one adds to it."""
    return first is None or (not first.complete and continues(first.mark.value, later.mark.value))


def _write(tx: Tx, room_id: UUID, question: int, fresh: dict[str, Judged]) -> list[str]:
    """`_stands` again, against the table. Returns whose answers were stored."""
    if not fresh:
        return []
    # In one order everywhere, so that two replicas given the same answers cannot deadlock.
    given = [(*mark, complete, wording) for _, (mark, complete, wording) in sorted(fresh.items())]
    rows = tx.tuples(
        """INSERT INTO answers AS first
           SELECT :room_id, :question, CAST(mark->>0 AS uuid), mark->1, CAST(mark->2 AS float),
                  CAST(mark->3 AS integer), CAST(mark->4 AS integer), CAST(mark->5 AS boolean),
                  mark->>6
           FROM jsonb_array_elements(CAST(:marks AS jsonb)) AS mark
           WHERE NOT EXISTS (SELECT FROM erased_participants WHERE id = CAST(mark->>0 AS uuid))
           ON CONFLICT (room_id, question, participant_id) DO UPDATE
           SET (value, share, points, elapsed_ms, complete, wording) = (
               excluded.value, excluded.share, excluded.points, excluded.elapsed_ms,
               excluded.complete, excluded.wording)
           WHERE NOT first.complete
             AND starts_with(CAST(excluded.value AS text),
                             left(CAST(first.value AS text), -1) || ',')
           RETURNING CAST(participant_id AS text)""",
        room_id=room_id,
        question=question,
        marks=to_json(given).decode(),
    )
    return [player for (player,) in rows]


def _reply(
    marker: _Marker, answer: Received, stored: Mark | None, judged: Judged | Refused
) -> ReceiptFrame | Refused:
    """An answer sent again gets its receipt again, however late."""
    if stored is None:
        return judged if isinstance(judged, Refused) else Refused("too_late")
    receipt = marker.receipt(answer.question, stored)
    unfinished = isinstance(judged, Judged) and not judged.complete
    if stored.value == answer.value or (unfinished and continues(answer.value, stored.value)):
        return receipt
    if isinstance(judged, Refused) and not receipt.complete:
        return judged
    return Refused("already_answered")
