"""The words in which each service's `tests/permissions.py` says who may call its routes.

    ROUTES = [Route("DELETE /events/{event_id}/keys/{key_id}", CLIENTS, fresh="key_id")]
    THINGS = {"key_id": lambda world: world.make("/hub/events/{event_id}/keys", {"name": "App"})}

`{name}`, in an address or a body, stands for a real thing. `THINGS` makes it on first use.
"""

from dataclasses import dataclass
from uuid import uuid4

from tests.support.staff import accept, invite

SUPERADMINS = frozenset({"superadmin"})
CLIENTS = SUPERADMINS | {"client"}
EDITORS = CLIENTS | {"editor"}
VIEWERS = EDITORS | {"viewer"}
PARTICIPANT = frozenset({"participant"})
KEY = frozenset({"key"})
STAGE = frozenset({"stage"})
ONLOOKERS = VIEWERS | PARTICIPANT | KEY | STAGE
# A client of the same organisation, limited to another of its events.
LIMITED = frozenset({"limited client"})
FOREIGNERS = frozenset({"foreign client", "foreign participant", "foreign key", "foreign stage"})
ANY_STAFF = VIEWERS | LIMITED | {"foreign client"}
PUBLIC = ONLOOKERS | LIMITED | FOREIGNERS | {"anonymous"}


@dataclass(frozen=True)
class Route:
    line: str
    """The method and the path, as OpenAPI has it after the service's prefix, and any query."""
    allowed: frozenset[str]
    body: object = None
    """JSON, or a function that returns bytes."""
    fresh: str = ""
    """The thing that a call uses up, so that each caller needs a new one."""
    using: str = ""
    """`event_id=spare_event` fills `{event_id}` with another thing."""

    @property
    def operation(self):
        return self.line.partition("?")[0]


EVERY_SERVICE = [Route("GET /healthz", PUBLIC), Route("GET /openapi.json", PUBLIC)]

ACTIVITY = "/activities/{activity_id}"
ENGINE_ROUTES = [
    Route("GET /settings-schema", PUBLIC),
    Route("POST /activities", EDITORS, {"event_id": "{event_id}", "settings": {}}),
    Route("GET /events/{event_id}/activities", VIEWERS),
    Route(f"GET {ACTIVITY}", EDITORS),
    Route(f"PUT {ACTIVITY}", EDITORS, {"settings": {"title": "{unique}"}}, fresh="activity_id"),
    Route(f"PATCH {ACTIVITY}", EDITORS, {"active": True}),
    Route(f"DELETE {ACTIVITY}", CLIENTS, fresh="activity_id"),
    Route(f"POST {ACTIVITY}/publish", EDITORS),
    Route(f"POST {ACTIVITY}/clone", EDITORS),
    Route(f"GET {ACTIVITY}/cover", PUBLIC),
    Route(f"POST {ACTIVITY}/plays", PARTICIPANT),
    Route(f"GET {ACTIVITY}/preview", EDITORS),
    Route(f"POST {ACTIVITY}/preview", EDITORS),
    Route(f"GET {ACTIVITY}/results", VIEWERS),
    Route(f"GET {ACTIVITY}/results/rows", VIEWERS),
    Route(f"GET {ACTIVITY}/export?format=csv", EDITORS),
    Route("GET /ranking-columns", PUBLIC),
    Route("GET /plays/{play_id}", PARTICIPANT),
    Route("POST /plays/{play_id}/actions", PARTICIPANT, "{action}", fresh="play_id"),
]


def engine_things(game, action, settings=None):
    """`action` is a valid first move in a play of an activity with these `settings`."""

    def activity(world):
        wanted = {"event_id": world["event_id"], "settings": settings or {}}
        made = world.admin.post(f"/{game}/activities", wanted)["id"]
        world.admin.post(f"/{game}/activities/{made}/publish")
        return made

    def play(world):
        player = world.callers["participant"]
        return player.post(f"/{game}/activities/{activity(world)}/plays")["id"]

    return {"activity_id": activity, "play_id": play, "action": lambda _: action}


class Cast:
    """An organisation with an event, one caller of every kind, and a rival with its own."""

    def __init__(self, admin):
        self.admin = admin
        self.organisations = [admin.post("/hub/organisations", {"name": n})["id"] for n in "ABC"]
        home, rival, operator = self.organisations
        event, other, foreign = (
            admin.post("/hub/events", {"name": "Feria", "organisation_id": owner})
            for owner in (home, home, rival)
        )
        self.callers = {
            "anonymous": admin.holding(None),
            **{role: self._member(home, role) for role in ("viewer", "editor", "client")},
            "limited client": self._member(home, "client", [other["id"]]),
            "foreign client": self._member(rival, "client"),
            "superadmin": self._member(operator, "superadmin"),
            **self._audience(event),
            **{f"foreign {kind}": caller for kind, caller in self._audience(foreign).items()},
        }
        self.known = {
            "organisation_id": home,
            "event_id": event["id"],
            "code": event["code"],
            "participant_id": self.callers["participant"].get("/hub/me")["participant"]["id"],
        }

    def _member(self, organisation_id, role, event_ids=None):
        return accept(self.admin, invite(self.admin, organisation_id, role, event_ids)["link"])

    def _audience(self, event):
        path, admin = f"/hub/events/{event['id']}", self.admin
        entry = admin.holding(None).post("/hub/join", {"code": event["code"], "name": "Ana"})
        key = admin.post(f"{path}/keys", {"name": "App", "may_vouch": True})
        return {
            "participant": admin.holding(entry["token"]),
            "key": admin.holding(key["key"]),
            "stage": admin.holding(admin.get(f"{path}/stage-token")["token"]),
        }


class World:
    """The things that one route's calls are about."""

    def __init__(self, cast, makers, using=""):
        self.admin, self.callers = cast.admin, cast.callers
        self._makers, self._things = makers, dict(cast.known)
        self._replaced, _, self._replacement = using.partition("=")

    def __getitem__(self, name):
        if name == "unique":
            return uuid4().hex[:12]
        if name not in self._things:
            self._things[name] = self._makers[name](self)
        return self._things[name]

    def forget(self, name):
        self._things.pop(name, None)

    def address(self, path):
        if self._replaced:
            path = path.replace(f"{{{self._replaced}}}", f"{{{self._replacement}}}")
        return self.fill(path)

    def fill(self, value):
        if isinstance(value, dict):
            return {key: self.fill(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.fill(item) for item in value]
        if not isinstance(value, str):
            return value
        whole = value.startswith("{") and value.endswith("}") and value.count("{") == 1
        return self[value[1:-1]] if whole else value.format_map(self)

    def post(self, path, body=None):
        return self.admin.post(self.fill(path), self.fill(body))

    def make(self, path, body=None):
        return self.post(path, body)["id"]
