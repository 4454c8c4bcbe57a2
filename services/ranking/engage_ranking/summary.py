"""A board's statistics, for the panel and the PDF."""

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Bar, Chart, Figure, Results
from engage_chassis.runtime.catalog import game_names
from engage_chassis.runtime.db import Tx
from engage_ranking import people
from engage_ranking.scoring.scores import ORDER_BY
from engage_ranking.standings import Stored

_CHARTED = 10
_BANDS = 8
_FIGURES = {
    "participants": Words("Participantes", "Participants"),
    "best_points": Words("Puntaje más alto", "Highest score"),
    "average_points": Words("Puntos promedio", "Average points"),
    "median_points": Words("Mediana", "Median"),
    "total_points": Words("Puntos en total", "Points in all"),
}


def title_of(game: str, language: Language) -> str:
    """An outside game goes by the name that it posts under."""
    return game_names()[game].say(language) if game in game_names() else game


def points_by_game(tx: Tx, board: Stored) -> dict[str, int]:
    rows = tx.all(
        f"""SELECT key, sum(CAST(value AS bigint))
            FROM (SELECT breakdown_points {board.rows}) AS shown, json_each_text(breakdown_points)
            GROUP BY key ORDER BY key""",
        **board.values,
    )
    return {game: int(points) for game, points in rows}


def of(tx: Tx, board: Stored, language: Language) -> Results:
    lowest, *totals = tx.one(
        f"""SELECT min(total_points), count(*), max(total_points), round(avg(total_points), 1),
                   percentile_cont(0.5) WITHIN GROUP (ORDER BY total_points), sum(total_points)
            {board.rows}""",
        **board.values,
    )
    figures = [
        Figure(key=key, label=label.say(language), value=value)
        for (key, label), value in zip(_FIGURES.items(), totals, strict=True)
    ]
    query = f"SELECT {people.NAME}, total_points {board.rows} ORDER BY {ORDER_BY} LIMIT {_CHARTED}"
    leaders = enumerate(tx.all(query, **board.values), start=1)
    charts = [
        Chart(
            key="leaders",
            title=Words("Primeros puestos", "The leaders").say(language),
            kind="horizontal_bars",
            bars=[Bar(label=f"{at}. {name}", value=points) for at, (name, points) in leaders],
        )
    ]
    if games := points_by_game(tx, board):
        title = Words("Puntos por juego", "Points per game").say(language)
        bars = [Bar(label=title_of(game, language), value=games[game]) for game in games]
        charts.append(Chart(key="games", title=title, kind="horizontal_bars", bars=bars))
    if lowest is not None and totals[1] > lowest:
        title = Words("Participantes por puntaje", "Participants by score").say(language)
        bars = _spread(tx, board, lowest, totals[1])
        charts.append(Chart(key="spread", title=title, kind="bars", bars=bars))
    return Results(figures=figures, charts=charts)


def _spread(tx: Tx, board: Stored, lowest: int, highest: int) -> list[Bar]:
    width = (highest - lowest) // _BANDS + 1
    query = f"SELECT (total_points - :lowest) / :width, count(*) {board.rows} GROUP BY 1"
    rows = tx.all(query, lowest=lowest, width=width, **board.values)
    counts = {row[0]: row[1] for row in rows}
    return [
        Bar(label=f"{low}–{low + width - 1}" if width > 1 else str(low), value=counts.get(band, 0))
        for band, low in enumerate(range(lowest, highest + 1, width))
    ]
