"""A board as a table to export, with a summary for its PDF."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from pydantic_core import to_json

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Column, Heading, RankingColumns
from engage_chassis.runtime import db, internal
from engage_chassis.runtime.exports.downloads import Export
from engage_chassis.runtime.exports.sheets import Sheet
from engage_ranking import people, standings, summary, teams
from engage_ranking.choosing import Board
from engage_ranking.scoring.scores import ORDER_BY
from engage_ranking.standings import Stored

_GENERAL = Words("Ranking general", "General ranking")
_OF_ACTIVITY = Words("Ranking de la actividad", "Activity ranking")
_OF_TEAMS = Words("Ranking de equipos", "Team ranking")
_PLACE = Column("position", Words("Puesto", "Place"), "number")
_POINTS = Column("total_points", Words("Puntos", "Points"), "number")
_TEAM = Column("team", Words("Equipo", "Team"))
_BEFORE = (
    _PLACE,
    Column("name", Words("Participante", "Participant")),
    Column("participant_id", Words("ID", "ID")),
    Column("external_id", Words("ID externo", "Outside ID")),
)
_EXTRA = Column("extra_points", Words("Bonos y ajustes", "Bonuses and adjustments"), "number")
_AFTER = (
    Column("total_time_ms", Words("Tiempo", "Time"), "duration"),
    Column("joined_at", Words("Fecha de registro", "Registered"), "time"),
)
_OF_A_TEAM = (
    _PLACE,
    _TEAM,
    _POINTS,
    Column("members", Words("Integrantes", "Members"), "number"),
    Column("manual_points", Words("Ajustes", "Adjustments"), "number"),
)


def of_board(
    board: Board,
    language: Language,
    show: Literal["people", "teams"],
    limit: int | None,
    *,
    with_fields: bool,
) -> Export:
    stored, book = standings.stored(board), board.book
    if show == "teams":
        sheet = _teams(board, language, limit)
    else:
        sheet = _people(board, stored, language, limit, with_fields)
    return Export(
        book.event.name,
        book.event,
        sheet,
        lambda tx: summary.of(tx, stored, language),
        book.settings.style.brand,
    )


def _headings(columns: Sequence[Column], language: Language) -> list[Heading]:
    return [Heading(key=c.key, title=c.title.say(language), unit=c.unit) for c in columns]


def _title(board: Board, kind: Words, language: Language) -> str:
    choice, season = board.choice, board.season
    what = [choice.round, *(summary.title_of(game, language) for game in choice.game)]
    when = choice.day or (season and (season.name or season.day))
    head = "Ranking" if kind is _GENERAL and any(what) else kind.say(language)
    parts = [head, *what, choice.team, choice.group, choice.value, when]
    return " · ".join(str(part) for part in parts if part)


def _teams(board: Board, language: Language, limit: int | None) -> Sheet:
    rows = teams.of(board, board.book.settings.teams.method)[:limit]
    sql = """SELECT * FROM json_to_recordset(CAST(:rows AS json)) AS teams (
                 position integer, team text, total_points numeric, members integer,
                 manual_points bigint) ORDER BY position"""
    title = _title(board, _OF_TEAMS, language)
    return Sheet(title, _headings(_OF_A_TEAM, language), sql, {"rows": to_json(rows).decode()})


def _people(
    board: Board, stored: Stored, language: Language, limit: int | None, with_fields: bool
) -> Sheet:
    """Between the total and the time come the points per game, or an activity's figures."""
    with db.transaction() as tx:
        has_teams, has_extras = tx.one(
            f"SELECT bool_or({people.TEAM} IS NOT NULL), bool_or(extra_points <> 0) {stored.rows}",
            **stored.values,
        )
        games = summary.points_by_game(tx, stored)
        query = f"SELECT DISTINCT jsonb_object_keys(known.fact->'fields') {stored.rows} ORDER BY 1"
        fields = [field for (field,) in tx.all(query, **stored.values)] if with_fields else []
    if board.scope.as_played:
        parts, held_in = _figures(board, stored, language), "CAST(figures AS jsonb)"
    else:
        parts = [Heading(key=g, title=summary.title_of(g, language), unit="number") for g in games]
        held_in = "breakdown_points"
    picked = [f"{held_in}->:part_{n} AS part_{n}" for n in range(len(parts))]
    picked += [f"known.fact->'fields'->>:own_{n} AS own_{n}" for n in range(len(fields))]
    sql = f"""SELECT row_number() OVER (ORDER BY {ORDER_BY}) AS position, {people.NAME} AS name,
                  participant_id, {people.EXTERNAL_ID} AS external_id, {people.TEAM} AS team,
                  {", ".join([*picked, "total_points"])}, extra_points, total_time_ms,
                  CAST(known.fact->>'joined_at' AS timestamptz) AS joined_at
              {stored.rows} ORDER BY position LIMIT :most"""
    columns = [
        *_headings([*_BEFORE, *([_TEAM] if has_teams else []), _POINTS], language),
        *(part.model_copy(update={"key": f"part_{n}"}) for n, part in enumerate(parts)),
        *_headings([*([_EXTRA] if has_extras else []), *_AFTER], language),
        *(Heading(key=f"own_{n}", title=field) for n, field in enumerate(fields)),
    ]
    values = stored.values | {"most": limit}
    values |= {f"part_{n}": part.key for n, part in enumerate(parts)}
    values |= {f"own_{n}": field for n, field in enumerate(fields)}
    kind = _OF_ACTIVITY if board.scope.as_played else _GENERAL
    return Sheet(_title(board, kind, language), columns, sql, values)


def _figures(board: Board, stored: Stored, language: Language) -> list[Heading]:
    """Only the game knows what its figures are called. While it is away, they go by their keys."""
    with db.transaction() as tx:
        query = f"SELECT CAST(figures AS jsonb) {stored.rows} AND figures IS NOT NULL LIMIT 1"
        figures = tx.value(query, **stored.values)
        game = tx.value(
            "SELECT game FROM played WHERE event_id = :event_id AND activity_id = :id",
            event_id=board.book.event.id,
            id=board.choice.activity_id,
        )
    if figures is None:
        return []
    if named := internal.read_public(f"/api/v1/{game}/ranking-columns", language):
        with suppress(ValueError):
            return RankingColumns.model_validate_json(named).columns
    return [Heading(key=key, title=key, unit="number") for key in sorted(figures)]
