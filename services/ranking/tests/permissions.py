"""Who may call each of ranking's routes."""

from tests.support.permissions import EDITORS, KEY, ONLOOKERS, PARTICIPANT, SUPERADMINS, Route

EVENT = "/events/{event_id}"
AWARD = {"id": "{unique}", "game": "Golf", "points": 10, "participant_id": "{participant_id}"}

THINGS = {
    "activity_id": lambda world: world.make("/trivia/activities", {"event_id": "{event_id}"}),
}

ROUTES = [
    Route(f"POST {EVENT}/points", KEY, AWARD),
    Route(f"GET {EVENT}/standings", ONLOOKERS),
    Route(f"GET {EVENT}/standings/{{participant_id}}", ONLOOKERS),
    Route(f"POST {EVENT}/rebuild", EDITORS),
    Route(f"GET {EVENT}/frames", ONLOOKERS),
    Route(f"GET {EVENT}/place/frames", PARTICIPANT),
    Route(f"GET {EVENT}/activities/{{activity_id}}/frames", ONLOOKERS),
    Route(f"GET {EVENT}/export?format=csv", EDITORS),
    Route("GET /set-aside", SUPERADMINS),
]
