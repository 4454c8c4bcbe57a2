"""What a room's change entails: opening a question, settling it, and the awards of both."""

from collections.abc import Iterable
from uuid import UUID

from pydantic import TypeAdapter

from engage_chassis.contract.awards import LONGEST_PLAY_MS, AwardRecord
from engage_chassis.runtime import clock, outbox
from engage_chassis.runtime.db import Tx
from engage_questions.kinds import Question
from engage_trivia.live import streaks
from engage_trivia.live.rules import Room
from engage_trivia.live.scores import Mark, Scoreboard
from engage_trivia.live.views import RoomHeading

_question: TypeAdapter[Question] = TypeAdapter(Question)
_awards = TypeAdapter(list[AwardRecord])
_SEATED_BUT_NOT_IN_ANSWERS = """
    SELECT participant_id FROM seats WHERE room_id = :room_id AND status = 'seated'
    EXCEPT SELECT participant_id FROM answers WHERE room_id = :room_id AND question = :question"""


def follow(tx: Tx, heading: RoomHeading, before: Room, after: Room) -> None:
    corrected = (before.voided, before.removed) != (after.voided, after.removed)
    recompleting = corrected and before.phase == "finished" and before.settled > len(before.voided)
    if recompleting:
        _uncomplete(tx, heading, before)
    counted = [at for at in range(before.settled) if at not in before.voided]
    for player in after.removed - before.removed:
        _unseat(tx, heading.id, player)
        _take_back(tx, heading, counted, only=player)
    if newly_voided := [at for at in counted if at in after.voided]:
        _take_back(tx, heading, newly_voided, but=before.removed)
        _correct_streaks(tx, heading, after, first=min(newly_voided) + 1, settled=before.settled)
    if after.settled > before.settled:
        _settle(tx, heading, after)
    if (after.settled, after.voided) != (before.settled, before.voided):
        tx.later(
            """UPDATE rounds SET counts = NOT counts WHERE room_id = :id AND counts
                   <> (question < :settled AND question <> ALL(CAST(:voided AS integer[])))""",
            id=heading.id,
            settled=after.settled,
            voided=list(after.voided),
        )
    if after.question > before.question:
        _open(tx, heading.id, after.question)
    if recompleting or (after.phase == "finished" and before.phase not in ("finished", "lobby")):
        _complete(tx, heading, after)


def marks_of(tx: Tx, room_id: UUID, question: int) -> list[Mark]:
    rows = tx.tuples(
        """SELECT CAST(participant_id AS text), value, share, points, elapsed_ms FROM answers
           WHERE room_id = :room_id AND question = :question AND value IS NOT NULL""",
        room_id=room_id,
        question=question,
    )
    return list(map(Mark._make, rows))


def count_marks(tx: Tx, room_id: UUID, question: int) -> int:
    count = """SELECT count(*) FROM answers
               WHERE room_id = :room_id AND question = :question AND value IS NOT NULL"""
    return int(tx.value(count, room_id=room_id, question=question))


def everyone_answered(tx: Tx, room_id: UUID, question: int) -> bool:
    nobody_left = f"SELECT NOT EXISTS ({_SEATED_BUT_NOT_IN_ANSWERS} AND complete)"
    return bool(tx.value(nobody_left, room_id=room_id, question=question))


def seated(tx: Tx, room_id: UUID) -> list[tuple[str, str]]:
    rows = tx.tuples(
        """SELECT CAST(participant_id AS text), name FROM seats
           WHERE room_id = :room_id AND status = 'seated'""",
        room_id=room_id,
    )
    return [(player, name) for player, name in rows]


def recount(tx: Tx, room_id: UUID, room: Room) -> Scoreboard:
    board = Scoreboard()
    for player, name in seated(tx, room_id):
        board.seat(player, name)
    for at in range(room.settled):
        board.count(marks_of(tx, room_id, at), room.limits[at], voided=at in room.voided)
    return board


def _open(tx: Tx, room_id: UUID, question: int) -> None:
    stored = tx.value("SELECT questions->:at FROM rooms WHERE id = :id", id=room_id, at=question)
    asked = _question.validate_python(stored)
    tx.later(
        """INSERT INTO rounds (room_id, question, wording, solution, style, expected)
           VALUES (:room_id, :question, :wording, :solution, :style,
                   ARRAY(SELECT participant_id FROM presence WHERE room_id = :room_id))""",
        room_id=room_id,
        question=question,
        wording=asked.wording,
        solution=asked.describe(asked.solution()),
        style=asked.style,
    )


def _settle(tx: Tx, heading: RoomHeading, room: Room) -> None:
    where = {"room_id": heading.id, "question": room.question}
    tx.later(
        f"""INSERT INTO answers (room_id, question, participant_id, share, points, elapsed_ms)
            SELECT :room_id, :question, participant_id, 0, 0, :limit
            FROM ({_SEATED_BUT_NOT_IN_ANSWERS}) AS silent""",
        limit=room.limits[room.question],
        **where,
    )
    if room.question in room.voided:
        return
    # An answer that crossed a void was marked with the streak from before it.
    streaks.rescore(tx, heading.id, room, first=room.question, settled=room.settled)
    earned = tx.tuples(
        """SELECT CAST(participant_id AS text), points, rescorings FROM answers
           WHERE room_id = :room_id AND question = :question AND points > 0""",
        **where,
    )
    _publish(
        tx,
        heading,
        (
            {
                "id": _award_id(heading, room.question, player, rescorings),
                "participant_id": player,
                "points": won,
            }
            for player, won, rescorings in earned
            if player not in room.removed
        ),
    )


def _unseat(tx: Tx, room_id: UUID, player: str) -> None:
    tx.run(
        "UPDATE seats SET status = 'removed' WHERE room_id = :room_id AND participant_id = :player",
        room_id=room_id,
        player=player,
    )


def _take_back(
    tx: Tx,
    heading: RoomHeading,
    questions: list[int],
    *,
    only: str | None = None,
    but: frozenset[str] = frozenset(),
) -> None:
    earned = tx.tuples(
        """SELECT question, CAST(participant_id AS text), points, rescorings FROM answers
           WHERE room_id = :room_id AND question = ANY(:questions) AND points > 0
             AND participant_id = coalesce(:only, participant_id)""",
        room_id=heading.id,
        questions=questions,
        only=only,
    )
    _publish(
        tx,
        heading,
        (
            _reversal(_award_id(heading, question, player, rescorings), player, won)
            for question, player, won, rescorings in earned
            if player not in but
        ),
    )


def _correct_streaks(tx: Tx, heading: RoomHeading, room: Room, *, first: int, settled: int) -> None:
    """Each award that has changed is taken back and given anew, in its own question's season."""
    changed = streaks.rescore(tx, heading.id, room, first=first, settled=settled)
    if not changed:
        return
    asked = "SELECT question, asked_at FROM rounds WHERE room_id = :id"
    asked_at = {row.question: row.asked_at for row in tx.all(asked, id=heading.id)}
    awards = []
    for (at, player, won, _, rescorings), due in changed:
        if won:
            awards.append(_reversal(_award_id(heading, at, player, rescorings), player, won))
        if due:
            anew = _award_id(heading, at, player, rescorings + 1)
            awards.append(
                {"id": anew, "participant_id": player, "points": due, "occurred_at": asked_at[at]}
            )
    _publish(tx, heading, awards)


def _award_id(heading: RoomHeading, question: int, player: str, rescorings: int) -> str:
    first = f"{heading.id}:{question}:{player}"
    return f"{first}:{rescorings}" if rescorings else first


def _reversal(award: str, player: str, points: int) -> dict[str, object]:
    return {"id": f"{award}:back", "reverses": award, "participant_id": player, "points": -points}


def _completion_id(heading: RoomHeading, room: Room, player: str) -> str:
    """A correction after the podium changes times and counts, so it needs awards of its own."""
    return f"{heading.id}:done{len(room.voided) + len(room.removed)}:{player}"


def _uncomplete(tx: Tx, heading: RoomHeading, room: Room) -> None:
    sent = {player: _completion_id(heading, room, player) for player, _ in seated(tx, heading.id)}
    _publish(
        tx,
        heading,
        (_reversal(award, player, 0) for player, award in sent.items()),
    )


def _complete(tx: Tx, heading: RoomHeading, room: Room) -> None:
    """An award of no points, which puts everyone in the ranking with the time that breaks ties."""
    questions = room.settled - len(room.voided)
    if not questions:
        # Or it would stand as everyone's first play, and keep the real game out of the ranking.
        return
    _publish(
        tx,
        heading,
        (
            {
                "id": _completion_id(heading, room, score.player),
                "participant_id": score.player,
                "points": 0,
                "completed": True,
                # A correction days later belongs to the season in which the room was played.
                "occurred_at": clock.moment(room.finished_at),
                "answered_all": 0 < questions == score.answered,
                "perfect": 0 < questions == score.right,
                "figures": {"right": score.right, "questions": questions},
                "duration_ms": min(score.time_ms, LONGEST_PLAY_MS),
            }
            for score in recount(tx, heading.id, room).ranked
        ),
    )


def _publish(tx: Tx, heading: RoomHeading, awards: Iterable[dict[str, object]]) -> None:
    shared = {
        "event_id": heading.event_id,
        "game": "trivia",
        "activity_id": heading.activity_id,
        "play_id": heading.id,
        "occurred_at": clock.now(),
    }
    records = _awards.validate_python([shared | award for award in awards])
    outbox.add_awards(tx, heading.event_id, records)
