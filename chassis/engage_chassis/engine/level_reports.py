"""What any game with levels can report. Its state has a `level`, null until one is chosen."""

from uuid import UUID

from engage_chassis.contract.forms import Words
from engage_chassis.contract.levels import TITLES
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Bar, Chart, Column
from engage_chassis.engine.play_tables import Computed, in_words
from engage_chassis.runtime.db import Tx

_BY_LEVEL = (
    Column("plays", Words("Intentos por nivel", "Plays by level"), "number"),
    Column("completion", Words("Completados por nivel", "Completed by level"), "percent"),
)
LEVEL = Computed(
    Column("level", Words("Nivel", "Level")), in_words("state->>'level'", TITLES.items())
)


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
