"""A published memory game, and what only its server knows."""

from tests.support.activities import Activity


def publish(admin, event, easy=None, **settings) -> Activity:
    """With time to spare. `easy` changes the level that is enabled."""
    levels = {"easy": {"seconds": 3600, **(easy or {})}, **settings.pop("levels", {})}
    wanted = {"event_id": event["id"], "settings": {"levels": levels, **settings}}
    made = admin.post("/memory/activities", wanted)["id"]
    admin.post(f"/memory/activities/{made}/publish")
    return Activity(
        made, f"/memory/activities/{made}", f"/play/memory/{made}", f"/stage/memory/{made}"
    )


def pairs_dealt(sql, activity) -> list[list[int]]:
    """The two places of each pair in the activity's latest play, in the deck's order."""
    latest = "SELECT state FROM plays WHERE activity_id = :id ORDER BY started_at DESC LIMIT 1"
    dealt = [card["pair"] for card in sql("memory", latest, id=activity.id)[0].state["cards"]]
    return [[at for at, own in enumerate(dealt) if own == pair] for pair in sorted(set(dealt))]
