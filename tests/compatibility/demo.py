"""Play the demo event, and read what it exports."""

from random import Random

from tests.support import bots, exports, media
from tests.support.waiting import until

PLAYERS = ("Ana Ñuñez", "Beto", "Caro")


def join(anyone, code, name):
    return anyone.holding(anyone.post("/hub/join", {"code": code, "name": name})["token"])


def fill(admin, sql):
    """Returns all that a later version needs to find its way around the event."""
    (event,) = admin.get("/hub/events")["events"]
    anyone, random = admin.holding(None), Random(1)
    activities = {
        game: admin.get(f"/{game}/events/{event['id']}/activities")["activities"][0]["id"]
        for game in bots.GAMES
    }
    players = [join(anyone, event["code"], name) for name in PLAYERS]
    for game, activity_id in activities.items():
        for player in players:
            bots.play_through(sql, game, activity_id, player, random)
    _play_a_room(admin, activities["trivia"], join(anyone, event["code"], "Dani"))
    key = admin.post(f"/hub/events/{event['id']}/keys", {"name": "Throw-away"})["key"]
    award = {"id": "1", "game": "darts", "points": 40, "external_id": "e-1", "name": "Eva"}
    anyone.holding(key).post(f"/ranking/events/{event['id']}/points", award)
    logo = admin.post("/hub/assets", content=media.png((1, 2, 3)), params={"name": "logo.png"})
    return {
        "event_id": event["id"],
        "code": event["code"],
        "activities": activities,
        "participant_token": players[0].token,
        "key": key,
        "logo": logo["files"][0]["asset"]["link"],
    }


def _play_a_room(admin, activity_id, player):
    room = f"/trivia/rooms/{admin.post(f'/trivia/activities/{activity_id}/rooms')['id']}"

    def phase():
        frames = player.get(f"{room}/frames")["frames"]
        return next(frame["phase"] for frame in frames if frame["type"] == "room")

    until(lambda: phase() == "lobby")
    admin.post(f"{room}/commands", {"type": "start", "question_count": 1})
    until(lambda: phase() == "question")
    player.post(f"{room}/messages", {"type": "answer", "question": 0, "value": 0})
    until(lambda: phase() == "finished", 90)


def export_addresses(admin, demo):
    yield f"/hub/events/{demo['event_id']}/participants/export?format=csv&language=en"
    yield f"/ranking/events/{demo['event_id']}/export?format=csv&language=en"
    for game, activity_id in demo["activities"].items():
        path = f"/{game}/activities/{activity_id}"
        for table in admin.get(f"{path}/results")["tables"]:
            yield f"{path}/export?format=csv&language=en&table={table['name']}"


def exported(admin, address):
    reply = admin.request("GET", address)
    assert reply.status_code == 200, f"{address}: {reply.text}"
    return exports.csv_rows(reply.content)


def points(client, event_id):
    """By name, then by game."""
    rows = client.get(f"/ranking/events/{event_id}/standings")["rows"]
    return {row["name"]: row["breakdown_points"] for row in rows}
