"""Who may call each of memory's routes."""

from tests.support.permissions import ENGINE_ROUTES, engine_things

THINGS = engine_things("memory", {"type": "flip", "card": 0})

ROUTES = ENGINE_ROUTES
