"""What staff do to a cloud: approve, hide, restore, merge and reset."""

from typing import Annotated, Literal, get_args
from uuid import UUID

from pydantic import Field, StringConstraints

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import fold
from engage_chassis.engine import plays
from engage_chassis.engine.activities import Activity
from engage_chassis.runtime import clock
from engage_chassis.runtime.api import Page, SearchText
from engage_chassis.runtime.db import Tx
from engage_wordcloud import books
from engage_wordcloud.game import game
from engage_wordcloud.screening import Status

WordId = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{12}$")]


class Decision(Input):
    type: Literal["approve", "hide", "restore", "merge", "separate"]
    """`separate` undoes the merges into these words."""
    words: Annotated[list[WordId], Field(min_length=1, max_length=1000)]
    into: WordId | None = None
    """For `merge`: the word that stays, with its spelling, colour and status."""


class WordsQuery(Page):
    status: Status = "shown"
    search: SearchText = ""


class ModeratedWord(View):
    id: str
    text: str
    count: int
    status: Status
    merged: list[str]


class ModeratedWords(View):
    by_status: dict[Status, int]
    total: int
    """How many match the query."""
    words: list[ModeratedWord]


def listing(tx: Tx, activity_id: UUID, query: WordsQuery) -> ModeratedWords:
    """Those in the cloud by count. The rest by arrival, so that a queue keeps still."""
    totals = tx.all(
        "SELECT status, count(*) AS words FROM cloud WHERE activity_id = :id GROUP BY status",
        id=activity_id,
    )
    rows = tx.all(
        """SELECT *, count(*) OVER () AS matching FROM cloud
           WHERE activity_id = :id AND status = :status
             AND strpos(translate(lower(text), 'áéíóúüÁÉÍÓÚÜÑ', 'aeiouuaeiouuñ'), :search) > 0
           ORDER BY CASE status WHEN 'shown' THEN -count END, arrival
           LIMIT :limit OFFSET :offset""",
        id=activity_id,
        **dict(query) | {"search": fold(query.search)},
    )
    return ModeratedWords(
        by_status=dict.fromkeys(get_args(Status), 0) | {row.status: row.words for row in totals},
        total=rows[0].matching if rows else 0,
        words=[ModeratedWord.model_validate(row) for row in rows],
    )


def decide(tx: Tx, activity_id: UUID, decision: Decision) -> None:
    if (decision.type == "merge") != (decision.into is not None):
        raise Refused("merge_needs_a_word", field="into")
    books.hold(tx, activity_id)
    words = sorted({*decision.words, *filter(None, [decision.into])})
    these = {"id": activity_id, "words": words}
    found = tx.all(
        "SELECT id FROM words WHERE activity_id = :id AND id = ANY(:words) AND merged_into IS NULL",
        **these,
    )
    if len(found) < len(words):
        raise Refused("word_not_found", field="words")
    if decision.type == "merge":
        tx.run(
            """UPDATE words SET merged_into = :into WHERE activity_id = :id AND id <> :into
               AND coalesce(merged_into, id) = ANY(:words)""",
            into=decision.into,
            **these,
        )
    elif decision.type == "separate":
        tx.run(
            """UPDATE words SET merged_into = NULL
               WHERE activity_id = :id AND merged_into = ANY(:words)""",
            **these,
        )
    else:
        tx.run(
            "UPDATE words SET decided = :status WHERE activity_id = :id AND id = ANY(:words)",
            status="hidden" if decision.type == "hide" else "shown",
            **these,
        )


def reset(tx: Tx, activity: Activity) -> None:
    now = clock.now_ms()
    plays.reset(tx, game, activity)
    # Someone may have begun, and sent a word, since the plays were deleted. That word stays.
    books.hold(tx, activity.id)
    tx.run(
        """DELETE FROM words WHERE activity_id = :id
           AND NOT EXISTS (SELECT FROM entries WHERE activity_id = :id AND word = words.id)""",
        id=activity.id,
    )
    tx.run("UPDATE words SET merged_into = NULL WHERE activity_id = :id", id=activity.id)
    books.recount(tx, activity.id)
    note_reset(tx, activity.id, now)


def note_reset(tx: Tx, activity_id: UUID, now: int) -> None:
    tx.run(
        "INSERT INTO resets VALUES (:id, :at) ON CONFLICT (activity_id) DO UPDATE SET at = :at",
        id=activity_id,
        at=now,
    )
