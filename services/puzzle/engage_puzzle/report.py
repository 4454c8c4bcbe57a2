"""A jigsaw's statistics and export."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Column, Figure, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report, Table
from engage_chassis.engine.level_reports import LEVEL_IN_WORDS, OUTCOME_IN_WORDS, level_charts
from engage_chassis.engine.reports import play_figures
from engage_chassis.runtime.db import Tx

_PLAYS = """(
    SELECT *, CAST(figures->'pieces' AS integer) AS pieces,
           CAST(figures->'pieces_placed' AS integer) AS pieces_placed,
           CAST(figures->'wrong_drops' AS integer) AS wrong_drops
    FROM counted_plays WHERE activity_id = :activity_id) AS plays"""

_AVERAGES = {
    "pieces_placed": Words("Piezas colocadas en promedio", "Average pieces placed"),
    "wrong_drops": Words("Fallos promedio", "Average wrong drops"),
}


def results(tx: Tx, activity: Activity, language: Language) -> Results:
    row = tx.one(
        f"""SELECT round(avg(pieces_placed), 1) AS pieces_placed,
                   round(avg(wrong_drops), 1) AS wrong_drops
            FROM {_PLAYS} WHERE ending IS NOT NULL""",
        activity_id=activity.id,
    )
    averages = [
        Figure(key=key, label=words.say(language), value=getattr(row, key), unit="number")
        for key, words in _AVERAGES.items()
    ]
    return Results(
        figures=[*play_figures(tx, activity, language), *averages],
        charts=level_charts(tx, activity.id, language),
    )


_PLACED = Column("pieces_placed", Words("Piezas", "Pieces placed"), "number")

PLAYS = Table(
    name="plays",
    title=Words("Intentos", "Plays"),
    columns=(
        Column("name", Words("Participante", "Participant")),
        Column("participant_id", Words("ID", "ID")),
        Column("started_at", Words("Fecha", "Date"), "time"),
        Column("level", Words("Nivel", "Level")),
        Column("outcome", Words("Resultado", "Outcome")),
        Column("duration_ms", Words("Tiempo", "Time"), "duration"),
        _PLACED,
        Column("pieces", Words("Piezas del tablero", "Pieces in all"), "number"),
        Column("wrong_drops", Words("Fallos", "Wrong drops"), "number"),
        Column("points", Words("Puntos", "Points"), "number"),
    ),
    sql=f"""SELECT name, CAST(participant_id AS text), started_at, duration_ms, pieces_placed,
                   pieces, wrong_drops, points, {LEVEL_IN_WORDS} AS level,
                   {OUTCOME_IN_WORDS} AS outcome
            FROM {_PLAYS} ORDER BY points DESC, duration_ms, started_at, id""",
)

REPORT = Report(results, tables=(PLAYS,), ranking=(_PLACED,))
