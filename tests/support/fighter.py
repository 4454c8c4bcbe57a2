"""A published fighting game, and what its players do through the API."""

from tests.support.activities import Activity

BOT = {"type": "bot"}
ONE_BLOW = {"rounds": "single", "round_seconds": 99, "health": 1}


def human(name):
    return {"type": "human", "name": name}


def publish(admin, event, **settings) -> Activity:
    made = admin.post("/fighter/activities", {"event_id": event["id"], "settings": settings})["id"]
    admin.post(f"/fighter/activities/{made}/publish")
    return Activity(
        made, f"/fighter/activities/{made}", f"/play/fighter/{made}", f"/stage/fighter/{made}"
    )


def begin_play(client, activity) -> str:
    """The play's path."""
    return f"/fighter/plays/{client.post(f'{activity.api}/plays')['id']}"


def set_up(client, activity, *fighters) -> str:
    """The path of a fight on one device."""
    seating = client.post(f"{begin_play(client, activity)}/fight", {"fighters": fighters})
    return f"/fighter/fights/{seating['seat']['fight_id']}"


def pair_up(host, guest, activity) -> str:
    """The path of a fight between two devices."""
    seat = host.post(f"{begin_play(host, activity)}/challenge", {})["seat"]
    guest.post(f"{begin_play(guest, activity)}/challenge", {"code": seat["code"]})
    return f"/fighter/fights/{seat['fight_id']}"


def leaders(client, activity):
    return [(row["name"], row["wins"]) for row in client.get(f"{activity.api}/leaderboard")["rows"]]


def history(client, activity, name):
    rows = client.get(f"{activity.api}/history", name=name)["rows"]
    return [(row["opponent"], row["result"]) for row in rows]


def points(admin, event):
    rows = admin.get(f"/ranking/events/{event['id']}/standings")["rows"]
    return {row["name"]: row["total_points"] for row in rows}
