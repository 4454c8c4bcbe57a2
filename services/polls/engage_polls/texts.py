"""Open answers, grouped. A group is shown as it was first typed, once moderation lets it."""

from collections.abc import Sequence
from typing import Literal
from uuid import UUID, uuid5

from pydantic_core import to_json

from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Owner
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import fold
from engage_chassis.contract.word_filter import is_offensive
from engage_chassis.engine.activities import Activity
from engage_chassis.runtime import directory
from engage_chassis.runtime.db import Tx
from engage_polls.questions import Question

CHARTED = 10

Status = Literal["held", "shown", "rejected"]

_OF_STATUS = """
    FROM texts WHERE activity_id = :id AND question_id = :question AND votes > 0 AND :status =
        CASE WHEN approved THEN 'shown' WHEN NOT approved THEN 'rejected'
             WHEN flagged OR :needs_approval THEN 'held' ELSE 'shown' END"""


class Group(View):
    id: UUID
    text: str
    votes: int
    flagged: bool
    """The word filter caught it."""
    approved: bool | None


class Groups(View):
    total: int
    groups: list[Group]


def _offends(text: str, event: EventFact) -> bool:
    return is_offensive(text, blocked=event.blocked_words, allowed=event.allowed_words)


def group_id(activity_id: UUID, question: Question, text: str) -> UUID:
    return uuid5(activity_id, f"{question.id} {fold(text)}")


def make_groups(tx: Tx, owner: Owner, typed: Sequence[tuple[Question, str]]) -> None:
    """For those of these answers, in this owner's activity, that have none yet."""
    event = directory.event(owner.event_id)
    rows = [
        {
            "id": group_id(owner.activity_id, question, text),
            "question": question.id,
            "text": " ".join(text.split()),
            "flagged": _offends(text, event),
        }
        for question, text in typed
    ]
    # One writer at a time, or two with the same new answers could each wait for the other.
    tx.lock(f"texts {owner.activity_id}", now=False)
    tx.later(
        """INSERT INTO texts (activity_id, id, question_id, text, flagged)
           SELECT :activity_id, * FROM json_to_recordset(:rows)
               AS new (id uuid, question text, text text, flagged boolean)
           ON CONFLICT DO NOTHING""",
        activity_id=owner.activity_id,
        rows=to_json(rows).decode(),
    )


def _wanted(activity: Activity, question: Question, status: Status) -> dict[str, object]:
    strict = question.moderation == "approval"
    return {"id": activity.id, "question": question.id, "status": status, "needs_approval": strict}


def page(
    tx: Tx, activity: Activity, question: Question, status: Status, limit: int, offset: int = 0
) -> list[Group]:
    # A moderator's queue must not shift under their thumb as votes come in.
    order = "arrival" if status == "held" else "votes DESC, arrival"
    rows = tx.all(
        f"SELECT * {_OF_STATUS} ORDER BY {order} LIMIT :limit OFFSET :offset",
        limit=limit,
        offset=offset,
        **_wanted(activity, question, status),
    )
    return [Group.model_validate(row) for row in rows]


def count(tx: Tx, activity: Activity, question: Question, status: Status) -> int:
    return int(tx.value(f"SELECT count(*) {_OF_STATUS}", **_wanted(activity, question, status)))


def commonest(tx: Tx, activity: Activity, question: Question) -> list[Group]:
    """What an audience may see. A word blocked since it was typed is left out too."""
    event = directory.event(activity.event_id)
    shown = page(tx, activity, question, "shown", 3 * CHARTED)
    return [each for each in shown if each.approved or not _offends(each.text, event)][:CHARTED]


def decide(tx: Tx, activity: Activity, group_id: UUID, approved: bool) -> None:
    query = "UPDATE texts SET approved = :approved WHERE activity_id = :activity_id AND id = :id"
    if not tx.run(query, approved=approved, activity_id=activity.id, id=group_id):
        raise Refused("answer_not_found")
