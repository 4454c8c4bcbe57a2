"""The statistics and the export."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Column, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report
from engage_chassis.engine.play_tables import plays_table
from engage_chassis.engine.reports import play_figures
from engage_chassis.runtime.db import Tx

_PIPS = Column("pips", Words("Dado", "Die"), "number")
_ROLLS = Column("rolls", Words("Tiradas", "Rolls"), "number")


def results(tx: Tx, activity: Activity, language: Language) -> Results:
    return Results(figures=play_figures(tx, activity, language), charts=[])


REPORT = Report(results, tables=(plays_table(_PIPS, _ROLLS),), ranking=(_PIPS,))
