"""A jigsaw's statistics and export."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Column, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report
from engage_chassis.engine.level_reports import LEVEL, level_charts
from engage_chassis.engine.play_tables import averages, plays_table
from engage_chassis.engine.reports import play_figures
from engage_chassis.runtime.db import Tx

_PLACED = Column("pieces_placed", Words("Piezas", "Pieces placed"), "number")
_FIGURES = (
    _PLACED,
    Column("pieces", Words("Piezas del tablero", "Pieces in all"), "number"),
    Column("wrong_drops", Words("Fallos", "Wrong drops"), "number"),
)
_AVERAGES = (
    Column(
        "pieces_placed", Words("Piezas colocadas en promedio", "Average pieces placed"), "number"
    ),
    Column("wrong_drops", Words("Fallos promedio", "Average wrong drops"), "number"),
)


def results(tx: Tx, activity: Activity, language: Language) -> Results:
    means = averages(tx, activity, language, *_AVERAGES)
    return Results(
        figures=[*play_figures(tx, activity, language), *means],
        charts=level_charts(tx, activity.id, language),
    )


REPORT = Report(results, tables=(plays_table(*_FIGURES, about=[LEVEL]),), ranking=(_PLACED,))
