"""A published word cloud, and people who fill it."""

from engage_wordcloud.spelling import word_id
from tests.support.activities import Activity


def publish(admin, event, **settings) -> Activity:
    wanted = {"event_id": event["id"], "settings": settings}
    made = admin.post("/wordcloud/activities", wanted)["id"]
    admin.post(f"/wordcloud/activities/{made}/publish")
    pages = (f"/{kind}/wordcloud/{made}" for kind in ("play", "stage"))
    return Activity(made, f"/wordcloud/activities/{made}", *pages)


def republish(admin, activity, **changes) -> None:
    admin.put(activity.api, {"settings": admin.get(activity.api)["settings"] | changes})
    admin.post(f"{activity.api}/publish")


def actions_of(player, activity) -> str:
    return f"/wordcloud/plays/{player.client.post(f'{activity.api}/plays')['id']}/actions"


def submission(*words):
    return {"type": "submit", "words": words}


def say(player, activity, *words):
    return player.client.post(actions_of(player, activity), submission(*words))


def decide(admin, activity, verb, *words, into=None) -> None:
    body = {"type": verb, "words": [*map(word_id, words)], "into": into and word_id(into)}
    admin.post(f"{activity.api}/moderation", body)


def counts(holder) -> dict[str, int]:
    """Of results, or of a frame."""
    return {word["text"]: word["count"] for word in holder["words"]}
