"""What an event's ranking offers: its seasons, games, teams and fields."""

import time
from functools import lru_cache
from uuid import UUID

from engage_chassis.runtime import db
from engage_chassis.runtime.db import Tx
from engage_ranking import catalogue, people
from engage_ranking.books import Book
from engage_ranking.posted import BUILT_IN
from engage_ranking.scoring import days
from engage_ranking.scoring.rules import WHOLE
from engage_ranking.views import KnownField, KnownGame, Overview

_TEAMS_KEPT_SECONDS = 5
_MOST_VALUES = 100


def of(book: Book, *, for_staff: bool) -> Overview:
    settings, event = book.settings, book.event
    spans = book.calendar.listed(book.began, days.micros(book.now))
    seasons = [book.calendar.shown(span) for span in spans]
    # Finding the teams reads every participant, which a room full of phones must not each do.
    period = time.monotonic() // _TEAMS_KEPT_SECONDS
    teams = (_teams.__wrapped__ if for_staff else _teams)(event.id, settings.teams.field, period)
    with db.transaction() as tx:
        activities = catalogue.activities(tx, event.id, drafts=for_staff)
    planned = [*book.offers, *(rule.game for rule in settings.games)] if for_staff else []
    return Overview(
        event_name=event.name,
        timezone=event.timezone,
        general=settings.general,
        per_game=settings.per_game,
        rounds=[each.name for each in settings.rounds],
        groups=[each.name for each in settings.groups],
        teams=teams,
        games=[_game(book, game) for game in sorted({*book.games, *planned})],
        activities=activities,
        season=seasons[0],
        seasons=seasons,
        first_day=days.day_of(book.began, event.timezone),
        today=book.today,
        style=settings.style,
        recomputing=book.next_rules is not None,
    )


@lru_cache(maxsize=64)
def _teams(event_id: UUID, team_field: str | None, period: float) -> list[str]:
    with db.transaction() as tx:
        return people.teams(tx, event_id, team_field)


def _game(book: Book, game: str) -> KnownGame:
    offer = book.offers.get(game)
    return KnownGame(
        game=game,
        outside=offer is None and game not in BUILT_IN,
        repeats=offer.repeats if offer else WHOLE.repeats,
        counted=(book.next_rules or book.rules).games.get(game, WHOLE).counted,
    )


def fields(tx: Tx, event_id: UUID) -> list[KnownField]:
    rows = tx.all(
        f"""SELECT key AS name, (array_agg(value ORDER BY people DESC, value))[1:{_MOST_VALUES}] AS values
            FROM (SELECT key, value, count(*) AS people
                  FROM known_participants, jsonb_each_text(fact->'fields')
                  WHERE event_id = :id AND value <> '' GROUP BY key, value) AS counted
            GROUP BY key ORDER BY key""",
        id=event_id,
    )
    return [KnownField(name=name, values=sorted(values)) for name, values in rows]
