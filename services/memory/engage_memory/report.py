"""A memory game's statistics and exports."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Column, Figure, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report, Table
from engage_chassis.engine.level_reports import LEVEL_IN_WORDS, OUTCOME_IN_WORDS, level_charts
from engage_chassis.engine.reports import play_figures
from engage_chassis.runtime.db import Tx

_PLAYS = """(
    SELECT *, CAST(figures->'turns' AS integer) AS turns,
           CAST(figures->'pairs' AS integer) AS pairs,
           CAST(figures->'pairs_found' AS integer) AS pairs_found,
           CAST(figures->'percent_done' AS integer) AS percent_done
    FROM counted_plays WHERE activity_id = :activity_id) AS plays"""

_AVERAGES = (
    Column("turns", Words("Turnos promedio", "Average turns"), "number"),
    Column("pairs_found", Words("Parejas promedio", "Average pairs found"), "number"),
    Column("percent_done", Words("Avance promedio", "Average progress"), "percent"),
)


def results(tx: Tx, activity: Activity, language: Language) -> Results:
    averages = tx.one(
        f"""SELECT round(avg(turns), 1) AS turns, round(avg(pairs_found), 1) AS pairs_found,
                   round(avg(percent_done), 1) AS percent_done
            FROM {_PLAYS} WHERE ending IS NOT NULL""",
        activity_id=activity.id,
    )

    def figure(of: Column) -> Figure:
        value = getattr(averages, of.key)
        return Figure(key=of.key, label=of.title.say(language), value=value, unit=of.unit)

    return Results(
        figures=[*play_figures(tx, activity, language), *map(figure, _AVERAGES)],
        charts=level_charts(tx, activity.id, language),
    )


_WHO = (
    Column("name", Words("Participante", "Participant")),
    Column("participant_id", Words("ID", "ID")),
)
_TURNS = Column("turns", Words("Turnos", "Turns"), "number")
_FOUND = Column("pairs_found", Words("Parejas", "Pairs found"), "number")
_PLAY = (
    Column("started_at", Words("Fecha", "Date"), "time"),
    Column("level", Words("Nivel", "Level")),
    Column("outcome", Words("Resultado", "Outcome")),
    Column("duration_ms", Words("Tiempo", "Time"), "duration"),
    _TURNS,
    _FOUND,
    Column("pairs", Words("Parejas del tablero", "Pairs on the board"), "number"),
    Column("percent_done", Words("Avance", "Progress"), "percent"),
    Column("points", Words("Puntos", "Points"), "number"),
)
_PLAY_SQL = f"""name, CAST(participant_id AS text), started_at, duration_ms, turns, pairs_found,
    pairs, percent_done, points, {LEVEL_IN_WORDS} AS level,
    {OUTCOME_IN_WORDS} AS outcome"""
_BEST_FIRST = "points DESC, duration_ms, started_at"

PLAYS = Table(
    name="plays",
    title=Words("Intentos", "Plays"),
    columns=(*_WHO, *_PLAY),
    sql=f"SELECT {_PLAY_SQL} FROM {_PLAYS} ORDER BY {_BEST_FIRST}, id",
)

PARTICIPANTS = Table(
    name="participants",
    title=Words("Mejor intento por participante", "Each participant's best play"),
    columns=(*_WHO, Column("plays", Words("Intentos", "Plays"), "number"), *_PLAY),
    sql=f"""SELECT * FROM (
                SELECT DISTINCT ON (participant_id) {_PLAY_SQL},
                       count(*) OVER (PARTITION BY participant_id) AS plays
                FROM {_PLAYS} ORDER BY participant_id, {_BEST_FIRST}) AS best
            ORDER BY {_BEST_FIRST}, participant_id""",
)

REPORT = Report(results, tables=(PLAYS, PARTICIPANTS), ranking=(_FOUND, _TURNS))
