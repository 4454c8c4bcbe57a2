"""A memory game's statistics and exports."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Column, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report
from engage_chassis.engine.level_reports import LEVEL, level_charts
from engage_chassis.engine.play_tables import averages, best_plays_table, plays_table
from engage_chassis.engine.reports import play_figures
from engage_chassis.runtime.db import Tx

_TURNS = Column("turns", Words("Turnos", "Turns"), "number")
_FOUND = Column("pairs_found", Words("Parejas", "Pairs found"), "number")
_FIGURES = (
    _TURNS,
    _FOUND,
    Column("pairs", Words("Parejas del tablero", "Pairs on the board"), "number"),
    Column("percent_done", Words("Avance", "Progress"), "percent"),
)
_AVERAGES = (
    Column("turns", Words("Turnos promedio", "Average turns"), "number"),
    Column("pairs_found", Words("Parejas promedio", "Average pairs found"), "number"),
    Column("percent_done", Words("Avance promedio", "Average progress"), "percent"),
)


def results(tx: Tx, activity: Activity, language: Language) -> Results:
    means = averages(tx, activity, language, *_AVERAGES)
    return Results(
        figures=[*play_figures(tx, activity, language), *means],
        charts=level_charts(tx, activity.id, language),
    )


REPORT = Report(
    results,
    tables=(plays_table(*_FIGURES, about=[LEVEL]), best_plays_table(*_FIGURES, about=[LEVEL])),
    ranking=(_FOUND, _TURNS),
)
