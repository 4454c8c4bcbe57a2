"""Compare what the players were told with what the database and the ranking hold."""

import asyncio
import time

from sqlalchemy import NullPool, create_engine, text

from bench.room import POINTS, Game

_RANKING_PATIENCE = 120
_PAGE = 1000


async def losses(game: Game, database_url: str) -> dict[str, int]:
    confirmed = {
        (phone.id, question, value)
        for phone in game.phones
        for question, value in phone.confirmed.items()
    }
    earned = dict.fromkeys((phone.id for phone in game.phones), 0)
    for player, question, value in confirmed:
        earned[player] += POINTS * (value == game.keys[question])
    stored = _stored_answers(database_url)
    return {
        "Answers not confirmed": len(game.phones) * len(game.keys) - len(confirmed),
        "Confirmed answers not stored": len(confirmed - stored),
        "Stored answers not confirmed": len(stored - confirmed),
        "Phones showing a wrong total": sum(
            phone.latest["me"]["points"] != earned[phone.id] for phone in game.phones
        ),
        "Wrong totals in the ranking": await _wrong_in_ranking(game, earned),
    }


def _stored_answers(database_url: str) -> set[tuple[str, int, int]]:
    query = text("SELECT participant_id, question, value FROM answers WHERE value IS NOT NULL")
    with create_engine(database_url, poolclass=NullPool).connect() as connection:
        return {(str(row[0]), row[1], row[2]) for row in connection.execute(query)}


async def _wrong_in_ranking(game: Game, earned: dict[str, int]) -> int:
    standings = f"/ranking/events/{game.room['event_id']}/standings?limit={_PAGE}"
    deadline = time.monotonic() + _RANKING_PATIENCE
    while True:
        totals = {
            row["participant_id"]: row["total_points"]
            for offset in range(0, len(earned), _PAGE)
            for row in (await game.host.get(f"{standings}&offset={offset}"))["rows"]
        }
        wrong = sum(totals.get(player) != points for player, points in earned.items())
        if not wrong or time.monotonic() > deadline:
            return wrong
        await asyncio.sleep(0.5)
