"""Who may call each of polls' routes."""

from tests.support.permissions import (
    ACTIVITY,
    EDITORS,
    ENGINE_ROUTES,
    ONLOOKERS,
    Route,
    engine_things,
)

_VOTE = {"type": "vote", "question": "why", "text": "Café"}


def _text(world):
    voter = world.callers["participant"]
    play = voter.post(world.fill(f"/polls{ACTIVITY}/plays"))
    voter.post(f"/polls/plays/{play['id']}/actions", _VOTE)
    listed = world.admin.get(world.fill(f"/polls{ACTIVITY}/texts"), question="why", status="shown")
    return listed["groups"][0]["id"]


THINGS = {
    **engine_things("polls", _VOTE, {"questions": [{"id": "why", "kind": "text", "text": "Why?"}]}),
    "text_id": _text,
}

ROUTES = [
    *ENGINE_ROUTES,
    Route(f"GET {ACTIVITY}/frames", ONLOOKERS),
    Route(f"GET {ACTIVITY}/tally", ONLOOKERS),
    Route(f"GET {ACTIVITY}/look", ONLOOKERS),
    Route(f"GET {ACTIVITY}/preview/snapshot", EDITORS),
    Route(f"GET {ACTIVITY}/controls", EDITORS),
    Route(f"PATCH {ACTIVITY}/controls", EDITORS, {"open": True}),
    Route(f"POST {ACTIVITY}/reset", EDITORS),
    Route(f"GET {ACTIVITY}/texts?question=why", EDITORS),
    Route(f"PATCH {ACTIVITY}/texts/{{text_id}}", EDITORS, {"approved": True}),
]
