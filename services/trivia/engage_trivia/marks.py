"""A teacher's sheet: a row for each play or seat, and a column for each question."""

from collections import Counter

from engage_chassis.contract.results import Heading
from engage_chassis.engine import activities
from engage_chassis.engine.activities import Activity
from engage_chassis.runtime.db import Tx
from engage_trivia.settings import Settings

# Orders differ from play to play, so a question is known by its wording and its key. Where one
# play met several that share both, each takes the next column.
MARKS = """(
    SELECT *, md5(question) || md5(solution) || row_number() OVER (
                  PARTITION BY play_id, participant_id, question, solution ORDER BY position) AS key
    FROM counted_answers WHERE activity_id = :activity_id) AS marks"""


def questions(tx: Tx, activity: Activity) -> list[Heading]:
    """Those that anyone was asked, in the editor's order. Those since rewritten come last."""
    asked = tx.all(
        f"SELECT DISTINCT key, question, solution FROM {MARKS} ORDER BY question, solution, key",
        activity_id=activity.id,
    )
    if not asked:
        return []
    listed = activities.published(tx, Settings, activity).questions
    keyed = {(q.wording, q.describe(q.solution())): at for at, q in enumerate(listed)}
    worded = {q.wording: at for at, q in enumerate(listed)}
    asked = sorted(
        asked,
        key=lambda row: keyed.get(
            (row.question, row.solution), worded.get(row.question, len(listed))
        ),
    )
    uses = Counter(row.question for row in asked)
    return [
        Heading(
            key=row.key,
            title=f"{number}. {row.question}" + (f" [{row.solution}]" * (uses[row.question] > 1)),
            unit="number",
        )
        for number, row in enumerate(asked, start=1)
    ]
