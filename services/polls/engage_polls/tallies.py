"""Read the running counts. Nothing here looks at a vote."""

from collections.abc import Mapping

from engage_chassis.engine.activities import Activity
from engage_chassis.runtime.db import Tx
from engage_polls import texts, views
from engage_polls.questions import Question
from engage_polls.settings import Settings
from engage_polls.views import Tally, TallyFrame

PARTICIPANTS = "participants"


def option_key(question: Question, option_id: str) -> str:
    return f"{question.id}/{option_id}"


def voters_key(question: Question) -> str:
    """Changing a question's kind must not count the answers of another sort as its own."""
    return f"{question.id}#{'choice' if question.kind in ('single', 'multiple') else question.kind}"


def read(tx: Tx, activity: Activity, settings: Settings) -> TallyFrame:
    rows = tx.all(
        "SELECT key, sum(votes) AS votes FROM tallies WHERE activity_id = :id GROUP BY key",
        id=activity.id,
    )
    totals = {row.key: row.votes for row in rows}
    return TallyFrame(
        participants=totals.get(PARTICIPANTS, 0),
        questions=[_tally(tx, activity, question, totals) for question in settings.questions],
    )


def _tally(tx: Tx, activity: Activity, question: Question, totals: Mapping[str, int]) -> Tally:
    voters = totals.get(voters_key(question), 0)
    if question.kind == "text":
        top = texts.commonest(tx, activity, question) if question.charted and voters else []
        return views.tally_of(question, voters, [(str(t.id), t.text, t.votes) for t in top])
    rows = [(o.id, None, totals.get(option_key(question, o.id), 0)) for o in question.offered]
    return views.tally_of(question, voters, rows)
