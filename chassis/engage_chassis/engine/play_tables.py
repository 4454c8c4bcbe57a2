"""Tables and averages for a game whose plays are told by their figures.

Each `Column` given here has the key of one of the game's figures, which is a whole number.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Column, Figure
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Table
from engage_chassis.runtime.db import Tx

WHO = (
    Column("name", Words("Participante", "Participant")),
    Column("participant_id", Words("ID", "ID")),
)
STARTED_AT = Column("started_at", Words("Fecha", "Date"), "time")
DURATION = Column("duration_ms", Words("Tiempo", "Time"), "duration")
POINTS = Column("points", Words("Puntos", "Points"), "number")

_PLAYS = "counted_plays WHERE activity_id = :activity_id"
_BEST_FIRST = "points DESC, duration_ms, started_at"
_ENDINGS = {
    "completed": Words("Completado", "Completed"),
    "timed_out": Words("Sin tiempo", "Out of time"),
    "out_of_turns": Words("Sin turnos", "Out of turns"),
    "gave_up": Words("Abandonado", "Gave up"),
    "unfinished": Words("Sin terminar", "Unfinished"),
}


class Computed(NamedTuple):
    column: Column
    sql: str
    """An expression over `counted_plays`."""


def in_words(code: str, words: Iterable[tuple[str, Words]]) -> str:
    """SQL that says each value of the expression `code` in the report's language."""
    cases = (
        f"WHEN '{value}' THEN CASE :language WHEN 'es' THEN '{es}' ELSE '{en}' END"
        for value, (es, en) in words
    )
    return f"CASE {code} {' '.join(cases)} END"


_OUTCOME = Computed(
    Column("outcome", Words("Resultado", "Outcome")),
    in_words("coalesce(ending, 'unfinished')", _ENDINGS.items()),
)


def plays_table(*figures: Column, about: Sequence[Computed] = ()) -> Table:
    """A row for each play, best first. `about` goes before its outcome."""
    columns, selected = _play(figures, about)
    return Table(
        name="plays",
        title=Words("Intentos", "Plays"),
        columns=(*WHO, *columns),
        sql=f"SELECT {selected} FROM {_PLAYS} ORDER BY {_BEST_FIRST}, id",
    )


def best_plays_table(*figures: Column, about: Sequence[Computed] = ()) -> Table:
    columns, selected = _play(figures, about)
    return Table(
        name="participants",
        title=Words("Mejor intento por participante", "Each participant's best play"),
        columns=(*WHO, Column("plays", Words("Intentos", "Plays"), "number"), *columns),
        sql=f"""SELECT * FROM (
                    SELECT DISTINCT ON (participant_id) {selected},
                           count(*) OVER (PARTITION BY participant_id) AS plays
                    FROM {_PLAYS} ORDER BY participant_id, {_BEST_FIRST}) AS best
                ORDER BY {_BEST_FIRST}, participant_id""",
    )


def averages(tx: Tx, activity: Activity, language: Language, *figures: Column) -> list[Figure]:
    """Over the plays that have ended, in whatever way."""
    means = ", ".join(f"round(avg({_figure(each)}), 1) AS {each.key}" for each in figures)
    row = tx.one(f"SELECT {means} FROM {_PLAYS} AND ending IS NOT NULL", activity_id=activity.id)
    return [
        Figure(key=each.key, label=each.title.say(language), value=value, unit=each.unit)
        for each, value in zip(figures, row, strict=True)
    ]


def _play(figures: Sequence[Column], about: Sequence[Computed]) -> tuple[list[Column], str]:
    parts = [
        Computed(STARTED_AT, "started_at"),
        *about,
        _OUTCOME,
        Computed(DURATION, "duration_ms"),
        *(Computed(each, _figure(each)) for each in figures),
        Computed(POINTS, "points"),
    ]
    selected = ", ".join(f"{sql} AS {column.key}" for column, sql in parts)
    return [part.column for part in parts], f"name, CAST(participant_id AS text), {selected}"


def _figure(column: Column) -> str:
    return f"CAST(figures->'{column.key}' AS integer)"
