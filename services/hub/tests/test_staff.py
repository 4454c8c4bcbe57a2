"""Signing in, events and their keys."""

import time

import jwt
import pytest

from tests.support.waiting import until


def test_a_login_gives_a_token_for_twelve_hours(anyone, fleet, sql):
    login = {"email": f" {fleet.admin_email.upper()}", "password": fleet.admin_password}

    claims = jwt.decode(
        anyone.post("/hub/login", login)["token"], options={"verify_signature": False}
    )

    assert claims["exp"] - time.time() == pytest.approx(12 * 3600, abs=300)
    stored = sql("hub", "SELECT password_hash FROM members WHERE id = :id", id=claims["id"])
    assert stored[0][0].startswith("$argon2")


def test_an_expired_token_is_refused(anyone, admin, fleet):
    claims = jwt.decode(admin.token, options={"verify_signature": False}) | {"exp": 1}
    expired = jwt.encode(claims, fleet.environment("hub")["ENGAGE_SIGNING_KEY"], "EdDSA")

    assert anyone.holding(expired).refused("GET", "/hub/events")["code"] == "invalid_token"


def test_a_wrong_password_and_an_unknown_account_look_the_same(anyone, fleet):
    known, unknown = (
        anyone.refused("POST", "/hub/login", {"email": email, "password": "wrong"})
        for email in (fleet.admin_email, "nobody@example.com")
    )

    assert known == unknown
    assert known["code"] == "wrong_login"


def test_password_guessing_is_slowed_even_for_the_right_guess(anyone, fleet):
    def attempt(password):
        body = {"email": fleet.admin_email, "password": password}
        return anyone.request("POST", "/hub/login", body)

    def refused_for_long():
        return int(attempt("wrong").headers.get("Retry-After", 0)) > 10

    until(refused_for_long, 120)

    assert attempt(fleet.admin_password).status_code == 429


def test_only_staff_manage_events(anyone, event, join):
    path = f"/hub/events/{event['id']}"
    routes = [
        ("POST", "/hub/events"),
        ("PATCH", path),
        ("DELETE", path),
        ("POST", f"{path}/keys"),
        ("GET", f"{path}/participants"),
    ]
    for client, status in ((anyone, 401), (join(event["code"], "Ana").client, 403)):
        assert {client.refused(*route, {"name": "x"})["status"] for route in routes} == {status}


def test_an_edit_of_an_old_version_or_with_an_unknown_zone_changes_nothing(admin, event):
    path = f"/hub/events/{event['id']}"
    edited = admin.patch(path, {"name": "Feria", "version": event["version"]})

    stale = admin.refused("PATCH", path, {"name": "Otra", "version": event["version"]})
    assert stale["code"] == "edit_conflict"
    assert admin.refused("PATCH", path, {"timezone": "Mars/Olympus"})["field"] == "timezone"
    assert admin.get(path) == edited


def test_a_key_is_shown_once_opens_one_event_and_can_be_revoked(admin, event, sql):
    keys = f"/hub/events/{event['id']}/keys"
    issued = admin.post(keys, {"name": "Sponsor"})
    sponsor, standings = admin.holding(issued["key"]), f"/ranking/events/{event['id']}/standings"
    other = admin.post("/hub/events", {"name": "Otro"})

    kept = [admin.get(keys), sql("hub", "SELECT * FROM keys")]
    assert issued["key"][-20:] not in str(kept)
    assert sponsor.get(standings)["total"] == 0
    assert sponsor.refused("GET", f"/ranking/events/{other['id']}/standings")["status"] == 403
    assert sponsor.refused("GET", keys)["status"] in (401, 403)
    assert admin.holding(issued["key"] + "x").refused("GET", standings)["code"] == "invalid_token"

    admin.delete(f"{keys}/{issued['id']}")

    until(lambda: sponsor.request("GET", standings).status_code == 401)
