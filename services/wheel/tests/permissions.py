"""Who may call each of the wheel's routes."""

from tests.support.permissions import (
    ACTIVITY,
    EDITORS,
    ENGINE_ROUTES,
    PARTICIPANT,
    PUBLIC,
    VIEWERS,
    Route,
    engine_things,
)

SPIN = {"type": "spin"}


def winning_code(world):
    player = world.callers["participant"]
    play = player.post(world.fill(f"/wheel{ACTIVITY}/plays"))
    return player.post(f"/wheel/plays/{play['id']}/actions", SPIN)["view"]["code"]


THINGS = {
    **engine_things("wheel", SPIN, {"prizes": [{"id": "mug", "name": "Taza", "stock": 100}]}),
    "prize_id": lambda _: "mug",
    "win": winning_code,
}

ROUTES = [
    *ENGINE_ROUTES,
    Route(f"GET {ACTIVITY}/display", PUBLIC),
    Route(f"GET {ACTIVITY}/preview/display", EDITORS),
    Route(f"GET {ACTIVITY}/prizes", VIEWERS),
    Route(f"POST {ACTIVITY}/prizes/{{prize_id}}/restocks", EDITORS, {"units": 1}),
    Route(f"GET {ACTIVITY}/own-wins", PARTICIPANT),
    Route(f"GET {ACTIVITY}/owed-wins", EDITORS),
    Route(f"GET {ACTIVITY}/wins/{{code}}", EDITORS, using="code=win"),
    Route(f"POST {ACTIVITY}/wins/{{code}}/delivery", EDITORS, fresh="win", using="code=win"),
]
