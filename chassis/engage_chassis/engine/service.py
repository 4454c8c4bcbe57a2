"""Make a service of a game."""

from dataclasses import replace
from functools import partial

from engage_chassis.engine import cloning, identities, personal, timers
from engage_chassis.engine.activity_routes import activity_routes
from engage_chassis.engine.game import AnyGame
from engage_chassis.engine.play_routes import play_routes
from engage_chassis.engine.result_routes import result_routes
from engage_chassis.runtime.service import Service


def game_service(game: AnyGame, own: Service) -> Service:
    """`own` names the service, and holds whatever the game needs beyond the engine."""
    return replace(
        own,
        apis=[activity_routes(game), play_routes(game), result_routes(game), *own.apis],
        start=[partial(timers.start, game), *own.start],
        on_facts=[partial(cloning.follow_clones, game), identities.follow_changes, *own.on_facts],
        on_clear=[personal.hold_plays, *own.on_clear, personal.delete_plays],
        on_erase=[personal.hold_plays, *own.on_erase, personal.delete_plays],
        personal_data=[personal.plays_of, *own.personal_data],
        uses=["engage_chassis.engine", *own.uses],
    )
