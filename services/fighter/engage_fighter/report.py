"""A fighting game's statistics and exports."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Bar, Chart, Column, Figure, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import Report, Table
from engage_chassis.runtime.db import Tx
from engage_fighter import records

_FIGHTS = Column("fights", Words("Peleas", "Fights"), "number")
_DRAWS = Column("draws", Words("Empates", "Draws"), "number")
_AVERAGE = Column("average_ms", Words("Duración promedio", "Average length"), "duration")
_FIGURES = (Column("players", Words("Jugadores", "Players"), "number"), _FIGHTS, _DRAWS, _AVERAGE)
_KINDS = {
    "against_bot": Words("Contra un bot", "Against a bot"),
    "one_device": Words("En un dispositivo", "On one device"),
    "two_devices": Words("En dos dispositivos", "On two devices"),
    "bots": Words("Entre bots", "Between bots"),
}
_LEADERS_CHARTED = 10

_EACH_FIGHT = """
    SELECT fight_id, ended_at, duration_ms, forfeit, bool_or(result = 'drew') AS drawn,
           min(name) FILTER (WHERE side = 0) AS first, min(name) FILTER (WHERE side = 1) AS second,
           min(name) FILTER (WHERE result = 'won') AS winner,
           min(CASE side WHEN 0 THEN rounds_won ELSE rounds_lost END) AS first_rounds,
           min(CASE side WHEN 1 THEN rounds_won ELSE rounds_lost END) AS second_rounds,
           CASE WHEN count(bot) = 2 THEN 'bots' WHEN count(bot) = 1 THEN 'against_bot'
                WHEN count(*) = 2 AND count(DISTINCT play_id) = 1 THEN 'one_device'
                ELSE 'two_devices' END AS kind
    FROM counted_corners WHERE activity_id = :activity_id
    GROUP BY fight_id, ended_at, duration_ms, forfeit"""


def results(tx: Tx, activity: Activity, language: Language) -> Results:
    board = records.leaderboard(tx, activity.id, _LEADERS_CHARTED)
    by_kind = ", ".join(f"count(*) FILTER (WHERE kind = '{kind}') AS {kind}" for kind in _KINDS)
    totals = tx.one(
        f"""SELECT :players AS players, count(*) AS fights, count(*) FILTER (WHERE drawn) AS draws,
                   round(avg(duration_ms)) AS average_ms, {by_kind}
            FROM ({_EACH_FIGHT}) AS each""",
        activity_id=activity.id,
        players=board.total,
    )
    wins = Chart(
        key="wins",
        title=Words("Más victorias", "Most wins").say(language),
        kind="horizontal_bars",
        bars=[Bar(label=row.name, value=row.wins) for row in board.rows if row.wins],
    )
    kinds = Chart(
        key="kinds",
        title=Words("Peleas por tipo", "Fights by kind").say(language),
        kind="pie",
        bars=[
            Bar(label=words.say(language), value=count)
            for kind, words in _KINDS.items()
            if (count := getattr(totals, kind))
        ],
    )
    figures = [
        Figure(
            key=of.key, label=of.title.say(language), value=getattr(totals, of.key), unit=of.unit
        )
        for of in _FIGURES
    ]
    return Results(figures=figures, charts=[wins, kinds])


PLAYERS = Table(
    name="players",
    title=Words("Jugadores", "Players"),
    columns=(
        Column("name", Words("Jugador", "Player")),
        _FIGHTS,
        Column("wins", Words("Victorias", "Wins"), "number"),
        Column("losses", Words("Derrotas", "Losses"), "number"),
        _DRAWS,
        _AVERAGE,
    ),
    sql=records.PLAYERS,
)

FIGHTS = Table(
    name="fights",
    title=Words("Peleas", "Fights"),
    columns=(
        Column("ended_at", Words("Fecha", "Date"), "time"),
        Column("first", Words("Luchador 1", "Fighter 1")),
        Column("second", Words("Luchador 2", "Fighter 2")),
        Column("winner", Words("Ganador", "Winner")),
        Column("first_rounds", Words("Asaltos del 1", "Rounds to 1"), "number"),
        Column("second_rounds", Words("Asaltos del 2", "Rounds to 2"), "number"),
        Column("forfeit", Words("Por abandono", "By forfeit"), "boolean"),
        Column("duration_ms", Words("Duración", "Length"), "duration"),
    ),
    sql=f"{_EACH_FIGHT} ORDER BY ended_at DESC, fight_id",
)

REPORT = Report(
    results,
    tables=(PLAYERS, FIGHTS),
    ranking=(
        Column("rounds_won", Words("Asaltos ganados", "Rounds won"), "number"),
        Column("hits", Words("Golpes", "Hits"), "number"),
    ),
)
