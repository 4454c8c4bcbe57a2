"""What any game with levels can report. Its state has a `level`, null until one is chosen."""

from collections.abc import Iterable
from uuid import UUID

from engage_chassis.contract.forms import Words
from engage_chassis.contract.levels import TITLES
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Bar, Chart, Column
from engage_chassis.runtime.db import Tx

_BY_LEVEL = (
    Column("plays", Words("Intentos por nivel", "Plays by level"), "number"),
    Column("completion", Words("Completados por nivel", "Completed by level"), "percent"),
)
_ENDINGS = {
    "completed": Words("Completado", "Completed"),
    "timed_out": Words("Sin tiempo", "Out of time"),
    "out_of_turns": Words("Sin turnos", "Out of turns"),
    "gave_up": Words("Abandonado", "Gave up"),
    "unfinished": Words("Sin terminar", "Unfinished"),
}


def _in_words(code: str, words: Iterable[tuple[str, Words]]) -> str:
    cases = (
        f"WHEN '{value}' THEN CASE :language WHEN 'es' THEN '{es}' ELSE '{en}' END"
        for value, (es, en) in words
    )
    return f"CASE {code} {' '.join(cases)} END"


# Expressions for a `Table` that reads `counted_plays`.
LEVEL_IN_WORDS = _in_words("state->>'level'", TITLES.items())
OUTCOME_IN_WORDS = _in_words("coalesce(ending, 'unfinished')", _ENDINGS.items())


def level_charts(tx: Tx, activity_id: UUID, language: Language) -> list[Chart]:
    rows = tx.all(
        """SELECT state->>'level' AS level, count(*) AS plays,
                  round(100.0 * count(*) FILTER (WHERE ending = 'completed') / count(*), 1)
                      AS completion
           FROM counted_plays WHERE activity_id = :id GROUP BY 1""",
        id=activity_id,
    )
    played = [(title, row) for name, title in TITLES.items() for row in rows if row.level == name]

    def chart(of: Column) -> Chart:
        bars = [Bar(label=title.say(language), value=getattr(row, of.key)) for title, row in played]
        return Chart(key=of.key, title=of.title.say(language), kind="bars", bars=bars, unit=of.unit)

    return [*map(chart, _BY_LEVEL)]
