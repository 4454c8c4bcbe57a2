"""Who may call each of the word cloud's routes."""

from engage_wordcloud.spelling import word_id
from tests.support.permissions import (
    ACTIVITY,
    EDITORS,
    ENGINE_ROUTES,
    ONLOOKERS,
    PARTICIPANT,
    Route,
    engine_things,
)

SUBMIT = {"type": "submit", "words": ["confianza"]}


def cloud_with_a_word(world):
    made = THINGS["activity_id"](world)
    player = world.callers["participant"]
    play = player.post(f"/wordcloud/activities/{made}/plays")
    player.post(f"/wordcloud/plays/{play['id']}/actions", SUBMIT)
    return made


THINGS = {**engine_things("wordcloud", SUBMIT), "cloud_with_a_word": cloud_with_a_word}

ROUTES = [
    *ENGINE_ROUTES,
    Route(f"GET {ACTIVITY}/frames", ONLOOKERS),
    Route(f"GET {ACTIVITY}/own-words", PARTICIPANT),
    Route(f"GET {ACTIVITY}/words", EDITORS),
    Route(
        f"POST {ACTIVITY}/moderation",
        EDITORS,
        {"type": "hide", "words": [word_id("confianza")]},
        using="activity_id=cloud_with_a_word",
    ),
    Route(f"POST {ACTIVITY}/reset", EDITORS),
]
