"""Who may call each of the fighting game's routes."""

from tests.support.fighter import BOT, human
from tests.support.permissions import (
    ACTIVITY,
    ENGINE_ROUTES,
    ONLOOKERS,
    PARTICIPANT,
    Route,
    engine_things,
)

_PLAY, _FIGHT = "/plays/{play_id}", "/fights/{fight_id}"
_BATCH = {"type": "keys", "keys": [0] * 300}


def _finished_fight(world):
    """One batch outlasts these rounds, and its fight has the play's ID."""
    world.callers["participant"].post(world.fill(f"/fighter{_PLAY}/actions"), _BATCH)
    return world["play_id"]


THINGS = {
    **engine_things("fighter", _BATCH, {"rounds": "single", "round_seconds": 3}),
    "fight_id": _finished_fight,
}

ROUTES = [
    *ENGINE_ROUTES,
    Route(f"GET {_PLAY}/fight", PARTICIPANT),
    Route(f"POST {_PLAY}/fight", PARTICIPANT, {"fighters": [human("Ana"), BOT]}),
    Route(f"POST {_PLAY}/challenge", PARTICIPANT, {}),
    Route(f"DELETE {_PLAY}/challenge", PARTICIPANT),
    Route(f"GET {ACTIVITY}/frames", ONLOOKERS),
    Route(f"GET {ACTIVITY}/exhibition/frames", ONLOOKERS),
    Route(f"GET {ACTIVITY}/leaderboard", ONLOOKERS),
    Route(f"GET {ACTIVITY}/history?name=Ana", ONLOOKERS),
    Route(f"GET {_FIGHT}/frames", ONLOOKERS),
    Route(f"GET {_FIGHT}/replay/frames", ONLOOKERS),
    # An onlooker's keys are taken, and move nobody.
    Route(f"POST {_FIGHT}/messages", ONLOOKERS, {"type": "keys", "held": [0, 0]}),
]
