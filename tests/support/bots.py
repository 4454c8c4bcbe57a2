"""Play any installed game through its API. The bot sees the stored state, which no phone does."""

import time
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from engage_chassis.contract.plays import Context
from engage_chassis.runtime.catalog import service_names

GAMES = [name for name in service_names() if find_spec(f"engage_{name}.game")]


@cache
def _game(slug):
    return import_module(f"engage_{slug}.game").game


def next_move(sql, slug, play_id, random):
    """None once the play has ended."""
    stored = "SELECT plays.*, settings FROM plays JOIN revisions USING (activity_id, revision)"
    (row,) = sql(slug, f"{stored} WHERE id = :id", id=play_id)
    if row.ending:
        return None
    game, now = _game(slug), int(time.time() * 1000)
    settings = game.settings.model_validate(row.settings)
    ctx = Context(settings, now, random, row.started_at, row.deadline, row.attempt)
    return game.bot(game.states.validate_python(row.state), ctx).model_dump(mode="json")


def play_through(sql, slug, activity_id, client, random):
    play_id = client.post(f"/{slug}/activities/{activity_id}/plays")["id"]
    while move := next_move(sql, slug, play_id, random):
        reply = client.request("POST", f"/{slug}/plays/{play_id}/actions", move)
        # A timer may run out between the look and the move.
        assert reply.status_code in (200, 409), reply.text
    return play_id
