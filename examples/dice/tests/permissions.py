"""Who may call each of dice's routes."""

from tests.support.permissions import ENGINE_ROUTES, engine_things

THINGS = engine_things("dice", {"type": "roll"})

ROUTES = ENGINE_ROUTES
