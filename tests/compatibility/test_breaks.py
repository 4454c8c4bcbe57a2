"""The comparison itself, on changes planted in the first release's documents."""

import json

import pytest

from tests.compatibility.breaks import breaks
from tests.compatibility.releases import RELEASES, read

GONE = object()
TEXT = {"type": "string"}


def planted(service, place, change):
    """`place` has spaces between its steps. It begins at a model, or at a path of the service."""
    old, new = (read(RELEASES[0].openapi(service)) for _ in range(2))
    steps = place.split()
    if steps[0].startswith("/"):
        parent, steps[0] = new["paths"], f"/api/v1/{service}{steps[0]}"
    else:
        parent = new["components"]["schemas"]
    *above, last = (int(step) if step.isdigit() and len(step) == 1 else step for step in steps)
    for step in above:
        parent = parent[step]
    if change is GONE:
        del parent[last]
    else:
        parent[last] = change(parent[last]) if callable(change) else change
    assert new != old
    return breaks(old, new)


def adding(item):
    return lambda items: [*items, item]


def query(name, *, required):
    return {"name": name, "in": "query", "required": required, "schema": TEXT}


def without_parameter(name):
    return lambda parameters: [each for each in parameters if each["name"] != name]


def or_null(schema):
    return {"anyOf": [schema, {"type": "null"}]}


STANDINGS = "/events/{event_id}/standings get"
BREAKS = [
    ("hub", "/login", GONE, "POST /api/v1/hub/login: route removed"),
    ("hub", "/events/{event_id} delete", GONE, "DELETE /api/v1/hub/events/{event_id}: route"),
    ("hub", "/join post security", [{"bearer": []}], "join: now needs a token"),
    ("hub", "/join post responses 200", GONE, "status 200 removed"),
    ("hub", "/codes/{code}/qr.png get responses 200 content", {}, "image/png removed"),
    ("ranking", f"{STANDINGS} parameters", without_parameter("limit"), ".limit: removed"),
    ("ranking", f"{STANDINGS} parameters", adding(query("a", required=True)), ".a: now required"),
    ("ranking", "Standing properties name", GONE, "reply.rows[].name: removed"),
    ("ranking", "Standing required", [], "reply.rows[].name: may be missing"),
    ("ranking", "Standing properties position", TEXT, "position: no longer integer"),
    ("ranking", "Standing properties name", or_null, "name: may now be null"),
    ("ranking", "Standing properties updated_at format", GONE, "no longer date-time"),
    ("ranking", "Standing properties breakdown_points additionalProperties", TEXT, "points[]: no"),
    ("ranking", "PostedAward required", adding("name"), "name: now required"),
    ("hub", "Problem properties code", GONE, "reply.code: removed"),
    ("hub", "Member properties role enum", lambda roles: roles[1:], "value 'viewer' removed"),
    ("hub", "NewMember properties role enum", lambda roles: roles[1:], "body.role: value 'viewer'"),
    ("hub", "NewEvent properties timezone", GONE, "body.timezone: removed"),
    ("hub", "Login properties email maxLength", 3, "body.email: maxLength lowered to 3"),
    ("hub", "Login properties email pattern", "^a", "body.email: pattern is now ^a"),
    ("hub", "Login properties email enum", ["a"], "body.email: now takes only listed values"),
    ("hub", "Login properties email", {"type": "integer"}, "body.email: no longer string"),
    ("hub", "Join properties name", TEXT, "body.name: no longer null"),
    ("memory", "Action oneOf", lambda actions: actions[:1], "value 'flip' removed"),
    ("memory", "Level properties pairs minimum", 9, "settings.levels.easy.pairs: minimum raised"),
    ("polls", "TallyFrame properties type const", "counts", "frames[].type: value 'tally' removed"),
]
ADDITIONS = [
    ("hub", "/news", {"get": {"responses": {}}}),
    ("hub", "/events get security", GONE),
    ("hub", "Entry properties motto", TEXT),
    ("hub", "Login properties otp", TEXT),
    ("hub", "Login required", ["email"]),
    ("hub", "Login properties email", or_null),
    ("hub", "Member properties role enum", adding("guest")),
    ("hub", "NewMember properties role enum", adding("guest")),
    ("ranking", f"{STANDINGS} parameters", adding(query("a", required=False))),
    ("ranking", "Standing properties team", TEXT),
    ("memory", "Action oneOf", adding({"$ref": "#/components/schemas/Switch"})),
    ("memory", "Level properties pairs maximum", 99),
]


@pytest.mark.parametrize(("service", "place", "change", "told"), BREAKS, ids=[b[1] for b in BREAKS])
def test_a_planted_break_is_found(service, place, change, told):
    found = planted(service, place, change)

    assert [line for line in found if told in line], found


@pytest.mark.parametrize(("service", "place", "change"), ADDITIONS, ids=[a[1] for a in ADDITIONS])
def test_an_addition_passes(service, place, change):
    assert planted(service, place, change) == []


def test_renaming_a_model_or_a_path_s_parameter_passes():
    old = read(RELEASES[0].openapi("hub"))
    text = json.dumps(old).replace('Member"', 'Colleague"').replace("key_id", "key")

    assert breaks(old, json.loads(text)) == []
