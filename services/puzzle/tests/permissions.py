"""Who may call each of the jigsaw's routes."""

from tests.support.permissions import ENGINE_ROUTES, PUBLIC, Route, engine_things

CHOOSE = {"type": "choose", "level": "easy"}


def image(world):
    play = world.post("/puzzle/activities/{activity_id}/preview")
    chosen = world.post(f"/puzzle/plays/{play['id']}/actions", CHOOSE)
    return chosen["view"]["jigsaw"]["pieces"][0]["image"]


THINGS = engine_things("puzzle", CHOOSE) | {"name": image}

ROUTES = [*ENGINE_ROUTES, Route("GET /images/{name}", PUBLIC)]
