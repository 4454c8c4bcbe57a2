"""A wheel's statistics and exports. Units count whoever took them, since they left the shelf."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Bar, Chart, Column, Figure, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report, Table
from engage_chassis.engine.play_tables import POINTS, WHO
from engage_chassis.runtime.db import Tx
from engage_wheel import stock

_SPINS = """(
    SELECT spins.*, name, points, duration_ms
    FROM spins JOIN counted_plays ON id = play_id
    WHERE spins.activity_id = :activity_id) AS spins"""

_FIGURES = {
    "participants": Words("Participantes", "Participants"),
    "spins": Words("Giros", "Spins"),
    "winners": Words("Ganadores", "Winners"),
    "given": Words("Premios ganados", "Prizes won"),
    "delivered": Words("Premios entregados", "Prizes handed over"),
    "available": Words("Premios disponibles", "Prizes available"),
    "sold_out": Words("Premios agotados", "Prizes sold out"),
    "units_left": Words("Unidades restantes", "Units left"),
}
_VERDICTS = {
    "right": Words("Acertó", "Right"),
    "wrong": Words("Falló", "Wrong"),
    "abandoned": Words("No respondió", "Abandoned"),
}
_KINDS = {
    "restock": Words("Reposición", "Restock"),
    "correction": Words("Nuevas existencias iniciales", "New starting stock"),
}


def results(tx: Tx, activity: Activity, language: Language) -> Results:
    counts = stock.counts(tx, activity, stock.current_settings(tx, activity).prizes)
    people = tx.one(
        f"""SELECT count(DISTINCT participant_id) AS participants, count(*) AS spins,
                   count(DISTINCT participant_id) FILTER (WHERE code IS NOT NULL) AS winners
            FROM {_SPINS}""",
        activity_id=activity.id,
    )
    # From the spins, so that a prize since taken off the wheel still shows.
    given = tx.all(
        """SELECT (array_agg(prize_name ORDER BY spun_at DESC))[1] AS name, count(*) AS won,
                  count(delivered_at) AS delivered
           FROM spins WHERE activity_id = :id AND code IS NOT NULL
           GROUP BY prize_id ORDER BY won DESC, prize_id""",
        id=activity.id,
    )
    # Sample plays do not share a shelf, so they may overdraw one.
    left = [Bar(label=c.prize.name, value=max(0, c.left)) for c in counts if c.left is not None]
    values = people._asdict() | {
        "given": sum(row.won for row in given),
        "delivered": sum(row.delivered for row in given),
        "available": sum(count.in_stock for count in counts),
        "sold_out": sum(not count.in_stock for count in counts),
        "units_left": sum(bar.value for bar in left) if left else None,
    }
    charts = {"given": [Bar(label=row.name, value=row.won) for row in given], "units_left": left}
    return Results(
        figures=[
            Figure(key=key, label=words.say(language), value=values[key])
            for key, words in _FIGURES.items()
        ],
        charts=[
            Chart(key=key, title=_FIGURES[key].say(language), kind="horizontal_bars", bars=bars)
            for key, bars in charts.items()
            if bars
        ],
    )


def _in_words(code: str, words: dict[str, Words]) -> str:
    cases = (
        f"WHEN '{value}' THEN CASE :language WHEN 'es' THEN '{es}' ELSE '{en}' END"
        for value, (es, en) in words.items()
    )
    return f"CASE {code} {' '.join(cases)} END"


_WHO_SQL = "name, CAST(participant_id AS text)"
_PRIZE = Column("prize", Words("Premio", "Prize"))
_WHEN = Column("at", Words("Fecha", "Date"), "time")

SPINS = Table(
    name="spins",
    title=Words("Giros", "Spins"),
    columns=(
        *WHO,
        _PRIZE,
        Column("landed_name", Words("Cayó en", "Landed on")),
        Column("probability", Words("Probabilidad", "Probability"), "percent"),
        _WHEN,
        Column("verdict", Words("Pregunta", "Question")),
        POINTS,
        Column("stock_left", Words("Existencias restantes", "Stock left"), "number"),
    ),
    sql=f"""SELECT {_WHO_SQL}, CASE WHEN code IS NOT NULL THEN prize_name END AS prize, landed_name,
                   round(CAST(100 * probability AS numeric), 4) AS probability, spun_at AS at,
                   {_in_words("verdict", _VERDICTS)} AS verdict, points,
                   CASE WHEN stock_left < 0 THEN 0 ELSE stock_left END AS stock_left
            FROM {_SPINS} ORDER BY spun_at DESC, play_id""",
)

WINNERS = Table(
    name="winners",
    title=Words("Ganadores", "Winners"),
    columns=(
        *WHO,
        _PRIZE,
        _WHEN,
        Column("delivered_at", Words("Entregado", "Handed over"), "time"),
        Column("delivered_by", Words("Entregado por", "Handed over by")),
    ),
    sql=f"""SELECT {_WHO_SQL}, prize_name AS prize, spun_at AS at, delivered_at, delivered_by
            FROM {_SPINS} WHERE code IS NOT NULL ORDER BY spun_at DESC, play_id""",
    private_fields=True,
)

PARTICIPANTS = Table(
    name="participants",
    title=Words("Participación", "Participation"),
    columns=(
        *WHO,
        Column("spins", _FIGURES["spins"], "number"),
        Column("wins", _FIGURES["given"], "number"),
        POINTS,
    ),
    sql=f"""SELECT max(name) AS name, CAST(participant_id AS text), count(*) AS spins,
                   count(code) AS wins, CAST(sum(points) AS bigint) AS points
            FROM {_SPINS} GROUP BY spins.participant_id ORDER BY 5 DESC, 2""",
)

STOCK_LOG = Table(
    name="stock_log",
    title=Words("Cambios de existencias", "Stock changes"),
    columns=(
        _WHEN,
        _PRIZE,
        Column("kind", Words("Cambio", "Change")),
        Column("units", Words("Unidades", "Units"), "number"),
        Column("note", Words("Nota", "Note")),
        Column("member", Words("Por", "By")),
    ),
    sql=f"""SELECT at, prize_name AS prize, {_in_words("kind", _KINDS)} AS kind, units, note, member
            FROM stock_log WHERE activity_id = :activity_id ORDER BY id DESC""",
)

REPORT = Report(results, tables=(SPINS, WINNERS, PARTICIPANTS, STOCK_LOG), ranking=(_PRIZE,))
