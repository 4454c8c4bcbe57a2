"""A memory game's statistics and exports."""

from collections.abc import Iterable

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Bar, Chart, Column, Figure, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report, Table
from engage_chassis.engine.reports import play_figures
from engage_chassis.runtime.db import Tx
from engage_memory.levels import TITLES

_PLAYS = """(
    SELECT *, state->>'level' AS level,
           CAST(figures->'turns' AS integer) AS turns,
           CAST(figures->'pairs' AS integer) AS pairs,
           CAST(figures->'pairs_found' AS integer) AS pairs_found,
           CAST(figures->'percent_done' AS integer) AS percent_done
    FROM counted_plays WHERE activity_id = :activity_id) AS plays"""

_AVERAGES = (
    Column("turns", Words("Turnos promedio", "Average turns"), "number"),
    Column("pairs_found", Words("Parejas promedio", "Average pairs found"), "number"),
    Column("percent_done", Words("Avance promedio", "Average progress"), "percent"),
)
_BY_LEVEL = (
    Column("plays", Words("Intentos por nivel", "Plays by level"), "number"),
    Column("completion", Words("Completados por nivel", "Completed by level"), "percent"),
)
_ENDINGS = {
    "completed": Words("Completado", "Completed"),
    "timed_out": Words("Sin tiempo", "Out of time"),
    "out_of_turns": Words("Sin turnos", "Out of turns"),
    "unfinished": Words("Sin terminar", "Unfinished"),
}


def results(tx: Tx, activity: Activity, language: Language) -> Results:
    averages = tx.one(
        f"""SELECT round(avg(turns), 1) AS turns, round(avg(pairs_found), 1) AS pairs_found,
                   round(avg(percent_done), 1) AS percent_done
            FROM {_PLAYS} WHERE ending IS NOT NULL""",
        activity_id=activity.id,
    )
    levels = tx.all(
        f"""SELECT level, count(*) AS plays,
                   round(100.0 * count(*) FILTER (WHERE ending = 'completed') / count(*), 1)
                       AS completion
            FROM {_PLAYS} WHERE level IS NOT NULL GROUP BY level ORDER BY min(pairs), level""",
        activity_id=activity.id,
    )

    def figure(of: Column) -> Figure:
        value = getattr(averages, of.key)
        return Figure(key=of.key, label=of.title.say(language), value=value, unit=of.unit)

    def chart(of: Column) -> Chart:
        bars = [Bar(label=TITLES[r.level].say(language), value=getattr(r, of.key)) for r in levels]
        return Chart(key=of.key, title=of.title.say(language), kind="bars", bars=bars, unit=of.unit)

    return Results(
        figures=[*play_figures(tx, activity, language), *map(figure, _AVERAGES)],
        charts=[*map(chart, _BY_LEVEL)],
    )


def _in_words(code: str, words: Iterable[tuple[str, Words]]) -> str:
    cases = (
        f"WHEN '{value}' THEN CASE :language WHEN 'es' THEN '{es}' ELSE '{en}' END"
        for value, (es, en) in words
    )
    return f"CASE {code} {' '.join(cases)} END"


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
    pairs, percent_done, points, {_in_words("level", TITLES.items())} AS level,
    {_in_words("coalesce(ending, 'unfinished')", _ENDINGS.items())} AS outcome"""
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
