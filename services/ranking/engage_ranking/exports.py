"""A board as a table to export, with a summary for its PDF."""

from contextlib import suppress

from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import (
    Bar,
    Chart,
    Column,
    Figure,
    Heading,
    RankingColumns,
    Results,
)
from engage_chassis.runtime import db, internal
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.exports.downloads import Export
from engage_chassis.runtime.exports.sheets import Sheet
from engage_ranking import standings
from engage_ranking.scoring import ORDER_BY
from engage_ranking.standings import NAME, Board

_CHARTED = 10
_GENERAL = Words("Ranking general", "General ranking")
_OF_ACTIVITY = Words("Ranking de la actividad", "Activity ranking")
_GAMES = {
    "trivia": Words("Trivia", "Trivia"),
    "polls": Words("Encuestas", "Polls"),
    "wheel": Words("Ruleta", "Prize wheel"),
    "memory": Words("Memoria", "Memory"),
    "puzzle": Words("Rompecabezas", "Jigsaw"),
    "wordcloud": Words("Nube de palabras", "Word cloud"),
    "fighter": Words("Lucha", "Fighter"),
}
_BEFORE = (
    Column("position", Words("Puesto", "Place"), "number"),
    Column("name", Words("Participante", "Participant")),
    Column("participant_id", Words("ID", "ID")),
    Column("external_id", Words("ID externo", "Outside ID")),
    Column("total_points", Words("Puntos", "Points"), "number"),
)
_AFTER = (
    Column("total_time_ms", Words("Tiempo", "Time"), "duration"),
    Column("joined_at", Words("Fecha de registro", "Registered"), "time"),
)


def of_board(board: Board, event: EventFact, language: Language) -> Export:
    """Between the total and the time come the points per game, or an activity's figures."""
    parts = _figures(board, language) if board.activity_id else _games(board, language)
    held_in = "figures" if board.activity_id else "breakdown_points"
    picked = "".join(f", {held_in}->:part_{n} AS part_{n}" for n in range(len(parts)))
    sql = f"""SELECT row_number() OVER (ORDER BY {ORDER_BY}) AS position, {NAME} AS name,
                  CAST(participant_id AS text), total_points, total_time_ms {picked},
                  (SELECT external_id FROM outsiders WHERE id = participant_id) AS external_id,
                  (SELECT CAST(fact->>'joined_at' AS timestamptz) FROM known_participants
                   WHERE id = participant_id) AS joined_at
              FROM {board.rows} WHERE listed ORDER BY position"""
    columns = [
        *(Heading(key=c.key, title=c.title.say(language), unit=c.unit) for c in _BEFORE),
        *(part.model_copy(update={"key": f"part_{n}"}) for n, part in enumerate(parts)),
        *(Heading(key=c.key, title=c.title.say(language), unit=c.unit) for c in _AFTER),
    ]
    values = board._asdict() | {f"part_{n}": part.key for n, part in enumerate(parts)}
    sheet = Sheet(
        (_OF_ACTIVITY if board.activity_id else _GENERAL).say(language), columns, sql, values
    )
    return Export(event.name, event, sheet, lambda tx: _summary(tx, board, language))


def _games(board: Board, language: Language) -> list[Heading]:
    with db.transaction() as tx:
        rows = tx.all(
            f"""SELECT DISTINCT jsonb_object_keys(breakdown_points) AS game
                FROM {board.rows} WHERE listed ORDER BY game""",
            **board._asdict(),
        )
    titles = {game: _GAMES[game].say(language) if game in _GAMES else game for (game,) in rows}
    return [Heading(key=game, title=title, unit="number") for game, title in titles.items()]


def _figures(board: Board, language: Language) -> list[Heading]:
    """Only the game knows what its figures are called. While it is away, they go by their keys."""
    with db.transaction() as tx:
        play = tx.first(
            f"""SELECT game, best.figures
                FROM (SELECT * FROM {board.rows} WHERE figures IS NOT NULL LIMIT 1) AS best
                JOIN ledger USING (participant_id, activity_id) LIMIT 1""",
            **board._asdict(),
        )
    if play is None:
        return []
    if named := internal.read_public(f"/api/v1/{play.game}/ranking-columns", language):
        with suppress(ValueError):
            return RankingColumns.model_validate_json(named).columns
    return [Heading(key=key, title=key, unit="number") for key in sorted(play.figures)]


def _summary(tx: Tx, board: Board, language: Language) -> Results:
    totals = tx.one(
        f"""SELECT count(*), max(total_points), round(avg(total_points), 1)
            FROM {board.rows} WHERE listed""",
        **board._asdict(),
    )
    labels = {
        "participants": Words("Participantes", "Participants"),
        "best_points": Words("Puntaje más alto", "Highest score"),
        "average_points": Words("Puntos promedio", "Average points"),
    }
    figures = [
        Figure(key=key, label=label.say(language), value=value)
        for (key, label), value in zip(labels.items(), totals, strict=True)
    ]
    leaders = standings.page(tx, board, _CHARTED, 0).rows
    chart = Chart(
        key="leaders",
        title=Words("Primeros puestos", "The leaders").say(language),
        kind="horizontal_bars",
        bars=[Bar(label=f"{row.position}. {row.name}", value=row.total_points) for row in leaders],
    )
    return Results(figures=figures, charts=[chart])
