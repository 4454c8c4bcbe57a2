"""A trivia's statistics and exports, over self-paced plays and rooms alike."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Bar, Chart, Column, Figure, Results, Unit
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report, Table
from engage_chassis.engine.play_tables import POINTS, WHO, in_words
from engage_chassis.engine.reports import Grid
from engage_chassis.runtime.db import Tx
from engage_questions import yes_no
from engage_trivia import marks

MOST_FAILED_SHOWN = 10

_STYLES = {
    "text": Words("Texto", "Text"),
    "image": Words("Imagen", "Picture"),
    "video": Words("Video", "Video"),
    "audio": Words("Audio", "Audio"),
    "pairs": Words("Parejas", "Pairs"),
}
_FIGURES: dict[str, tuple[Words, Unit]] = {
    "participants": (Words("Participantes", "Participants"), "number"),
    "started": (Words("Intentos iniciados", "Plays started"), "number"),
    "completed": (Words("Intentos completados", "Plays completed"), "number"),
    "average_time": (Words("Tiempo promedio", "Average time"), "duration"),
    "average_points": (Words("Puntos promedio", "Average points"), "number"),
    "most_used_kind": (Words("Tipo de pregunta más usado", "Most-used kind of question"), "text"),
}


def results(tx: Tx, activity: Activity, language: Language) -> Results:
    totals = tx.one(
        """SELECT count(DISTINCT participant_id) AS participants, count(*) AS started,
                  count(*) FILTER (WHERE completed) AS completed,
                  round(avg(duration_ms) FILTER (WHERE completed)) AS average_time,
                  round(avg(points) FILTER (WHERE completed), 1) AS average_points
           FROM counted_runs WHERE activity_id = :id""",
        id=activity.id,
    )
    asked = tx.all(
        """SELECT CASE WHEN count(*) OVER (PARTITION BY question) = 1 THEN question
                       ELSE question || ' [' || solution || ']' END AS question,
                  style, count(*) AS answers, count(*) FILTER (WHERE share < 1) AS failed
           FROM counted_answers WHERE activity_id = :id
           GROUP BY counted_answers.question, solution, style
           ORDER BY avg(CAST(share < 1 AS integer)) DESC, count(*) DESC, question""",
        id=activity.id,
    )
    kinds = [
        Bar(label=words.say(language), value=count)
        for style, words in _STYLES.items()
        if (count := sum(row.answers for row in asked if row.style == style))
    ]
    failed = [
        Bar(label=row.question, value=round(100 * row.failed / row.answers, 1))
        for row in asked[:MOST_FAILED_SHOWN]
        if row.failed
    ]
    most_used = max(kinds, key=lambda bar: bar.value).label if kinds else None
    values = {**totals._asdict(), "most_used_kind": most_used}
    return Results(
        figures=[
            Figure(key=key, label=words.say(language), value=values[key], unit=unit)
            for key, (words, unit) in _FIGURES.items()
        ],
        charts=[
            Chart(
                key="most_failed",
                title=Words("Preguntas más falladas", "Most-failed questions").say(language),
                kind="horizontal_bars",
                unit="percent",
                bars=failed,
            ),
            Chart(
                key="kinds",
                title=Words("Respuestas por tipo de pregunta", "Answers by kind").say(language),
                kind="pie",
                bars=kinds,
            ),
        ],
    )


def _say(words: Words) -> str:
    return f"CASE :language WHEN 'es' THEN '{words.es}' ELSE '{words.en}' END"


def _translated(answer: str) -> str:
    return f"coalesce({in_words(answer, yes_no.WORDINGS.items())}, {answer}) AS {answer}"


_WHO = (
    *WHO,
    Column("mode", Words("Modo", "Mode")),
    Column("started_at", Words("Fecha", "Date"), "time"),
)
_WHO_SQL = f"""name, CAST(participant_id AS text), started_at,
    CASE WHEN live THEN {_say(Words("En vivo", "Live"))}
         ELSE {_say(Words("A su ritmo", "Self-paced"))} END AS mode"""
_RIGHT = Words("Aciertos", "Right answers")

PARTICIPATION = Table(
    name="participation",
    title=Words("Participación", "Participation"),
    columns=(
        *_WHO,
        Column("completed", Words("Completado", "Completed"), "boolean"),
        Column("right_answers", _RIGHT, "number"),
        Column("questions", Words("Preguntas", "Questions"), "number"),
        POINTS,
        Column("duration_ms", Words("Tiempo", "Time"), "duration"),
    ),
    sql=f"""SELECT {_WHO_SQL}, completed, right_answers, questions, points, duration_ms
            FROM counted_runs WHERE activity_id = :activity_id
            ORDER BY points DESC, duration_ms, started_at, participant_id""",
)

ANSWERS = Table(
    name="answers",
    title=Words("Detalle por pregunta", "Detail by question"),
    columns=(
        *_WHO,
        Column("position", Words("N.º", "No."), "number"),
        Column("question", Words("Pregunta", "Question")),
        Column("answer", Words("Respuesta", "Answer")),
        Column("solution", Words("Respuesta correcta", "Right answer")),
        Column("outcome", Words("Resultado", "Outcome")),
        POINTS,
        Column("elapsed_ms", Words("Tiempo", "Time"), "duration"),
    ),
    sql=f"""SELECT {_WHO_SQL}, position, question, points, elapsed_ms,
                {_translated("answer")}, {_translated("solution")},
                CASE WHEN answer IS NULL THEN {_say(Words("Sin respuesta", "No answer"))}
                     WHEN share = 1 THEN {_say(Words("Correcta", "Right"))}
                     WHEN share > 0 THEN {_say(Words("Parcial", "Partly right"))}
                     ELSE {_say(Words("Incorrecta", "Wrong"))} END AS outcome
            FROM counted_answers WHERE activity_id = :activity_id
            ORDER BY started_at, play_id, name, participant_id, position""",
)

MARKS = Grid(
    name="marks",
    title=Words("Persona por pregunta", "Person by question"),
    legend=Words(
        "1: correcta. 0: incorrecta. Entre 0 y 1: parcial. Sin valor: no la respondió.",
        "1: right. 0: wrong. In between: partly right. No value: not answered.",
    ),
    columns=(*_WHO, Column("right_answers", _RIGHT, "number"), POINTS),
    spread=marks.questions,
    sql=f"""SELECT {_WHO_SQL}, count(*) FILTER (WHERE share = 1) AS right_answers,
                sum(points) AS points,
                jsonb_object_agg(
                    key, CASE WHEN answer IS NOT NULL THEN round(CAST(share AS numeric), 2) END
                ) AS spread
            FROM {marks.MARKS} GROUP BY play_id, marks.participant_id, name, started_at, live
            ORDER BY lower(normalize(name, NFD)), participant_id, started_at, play_id""",
)

REPORT = Report(
    results, tables=(PARTICIPATION, MARKS, ANSWERS), ranking=(Column("right", _RIGHT, "number"),)
)
