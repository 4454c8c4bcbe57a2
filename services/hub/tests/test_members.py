"""Organisations, their members, and how access is given and taken away."""

import pytest

from tests.support.staff import PASSWORD, accept, invite, secret_of
from tests.support.waiting import until


def can_log_in(client, email, password=PASSWORD):
    login = {"email": email, "password": password}
    return client.request("POST", "/hub/login", login).is_success


def is_shut_out_everywhere(client, event):
    paths = (
        "/hub/events",
        f"/ranking/events/{event['id']}/standings",
        "/trivia/events/{}/activities",
    )
    return all(client.request("GET", path.format(event["id"])).status_code == 401 for path in paths)


def test_an_invitation_works_once_and_is_stored_hashed(admin, anyone, organisation, sql):
    acme = organisation("Acme")
    invited = invite(admin, acme["id"], "editor")
    secret, email = secret_of(invited["link"]), invited["member"]["email"]

    assert "/welcome#t=" in invited["link"]["url"]
    assert secret not in str(sql("hub", "SELECT * FROM secret_links"))
    seen = anyone.post("/hub/welcome/check", {"secret": secret})
    assert seen == {"email": email, "organisation": "Acme"}
    short = anyone.refused("POST", "/hub/welcome", {"secret": secret, "password": "short"})
    assert short["field"] == "password"

    editor = accept(anyone, invited["link"])

    assert editor.get("/hub/organisations")["organisations"] == [acme]
    assert can_log_in(anyone, email)
    again = anyone.refused("POST", "/hub/welcome", {"secret": secret, "password": "x" * 12})
    assert again["code"] == "invalid_link"


def test_an_expired_invitation_is_refused(admin, anyone, organisation, sql):
    invited = invite(admin, organisation()["id"], "viewer")
    aged = "UPDATE secret_links SET expires_at = now() WHERE member_id = :id"
    sql("hub", aged, id=invited["member"]["id"])

    chosen = {"secret": secret_of(invited["link"]), "password": PASSWORD}
    assert anyone.refused("POST", "/hub/welcome", chosen)["code"] == "invalid_link"


def test_an_invitation_names_the_field_at_fault(admin, fleet, organisation, event):
    path = f"/hub/organisations/{organisation()['id']}/members"
    for wrong, field in (
        ({"email": "ana at example"}, "email"),
        ({"email": fleet.admin_email.upper()}, "email"),
        ({"event_ids": [event["id"]]}, "event_ids"),
        ({"role": "superadmin", "event_ids": []}, "event_ids"),
    ):
        body = {"email": "ana@example.com", "role": "viewer"} | wrong
        assert admin.refused("POST", path, body)["field"] == field
    assert admin.get(path)["members"] == []


def test_a_client_neither_makes_nor_touches_a_superadmin(admin, member):
    client, boss = member("client"), admin.get("/hub/account")["id"]
    team = f"/hub/organisations/{client.organisation_id}/members"

    for attempt in (
        ("POST", team, {"email": "up@example.com", "role": "superadmin"}),
        ("PUT", f"/hub/members/{client.id}", {"role": "superadmin"}),
        ("PUT", f"/hub/members/{boss}", {"role": "viewer"}),
        ("POST", f"/hub/members/{boss}/reset"),
        ("DELETE", f"/hub/members/{boss}"),
    ):
        assert client.refused(*attempt)["code"] == "forbidden"


def test_a_client_limited_to_an_event_cannot_widen_that(member, event):
    client = member("client", event_ids=[event["id"]])

    assert [seen["id"] for seen in client.get("/hub/events")["events"]] == [event["id"]]
    for attempt in (
        ("PUT", f"/hub/members/{client.id}", {"role": "client"}),
        ("POST", f"/hub/events/{event['id']}/clone", {}),
    ):
        assert client.refused(*attempt)["code"] == "forbidden"


def test_a_link_does_not_outlive_the_rights_under_which_it_was_given(admin, anyone, member):
    client = member("client")
    promoted, other = (invite(client, client.organisation_id, "viewer") for _ in range(2))

    def works(invited):
        held = {"secret": secret_of(invited["link"])}
        return anyone.request("POST", "/hub/welcome/check", held).is_success

    admin.put(f"/hub/members/{promoted['member']['id']}", {"role": "superadmin"})
    assert (works(promoted), works(other)) == (False, True)
    admin.delete(f"/hub/members/{client.id}")
    assert not works(other)


def test_the_last_superadmin_who_can_sign_in_stays(admin, organisation):
    own = admin.get("/hub/account")
    team = admin.get(f"/hub/organisations/{own['organisation_id']}/members")["members"]
    assert [m["id"] for m in team if m["role"] == "superadmin" and m["has_password"]] == [own["id"]]
    invite(admin, organisation()["id"], "superadmin")
    path = f"/hub/members/{own['id']}"

    for attempt in (("PUT", path, {"role": "client"}), ("DELETE", path), ("POST", f"{path}/reset")):
        assert admin.refused(*attempt)["code"] == "last_superadmin"
    home = admin.refused("DELETE", f"/hub/organisations/{own['organisation_id']}")
    assert home["code"] == "own_organisation"
    assert admin.get("/hub/account") == own


@pytest.mark.parametrize(
    ("method", "tail", "body", "password_survives"),
    [
        ("PUT", "", {"role": "viewer"}, True),
        ("POST", "/reset", None, False),
        ("DELETE", "", None, False),
    ],
)
def test_a_change_of_access_ends_tokens_in_every_service(
    admin, member, event, method, tail, body, password_survives
):
    editor = member("editor")
    assert editor.get(f"/ranking/events/{event['id']}/standings")["total"] == 0

    assert admin.request(method, f"/hub/members/{editor.id}{tail}", body).is_success

    until(lambda: is_shut_out_everywhere(editor, event))
    assert can_log_in(admin, editor.email) == password_survives


def test_a_reset_link_brings_the_same_member_back(admin, member):
    editor = member("editor")

    back = accept(admin, admin.post(f"/hub/members/{editor.id}/reset")["link"])

    assert back.get("/hub/account")["id"] == editor.id


def test_changing_a_password_needs_the_old_one_and_ends_other_tokens(anyone, member, event):
    viewer, new = member("viewer"), {"new_password": "a different secret"}
    wrong = viewer.refused("POST", "/hub/account/password", new | {"current_password": "guess"})
    assert (wrong["status"], wrong["field"]) == (422, "current_password")

    session = viewer.post("/hub/account/password", new | {"current_password": PASSWORD})

    until(lambda: is_shut_out_everywhere(viewer, event))
    assert anyone.holding(session["token"]).get("/hub/account")["id"] == viewer.id
    assert can_log_in(anyone, viewer.email, new["new_password"])
    assert not can_log_in(anyone, viewer.email)


def test_deleting_an_organisation_takes_everything_in_it(
    admin, anyone, organisation, member, event, sql
):
    acme = organisation()
    client = member("client", acme)
    fair = client.post("/hub/events", {"name": "Feria"})
    client.post("/trivia/activities", {"event_id": fair["id"], "settings": {}})

    admin.delete(f"/hub/organisations/{acme['id']}")

    until(lambda: is_shut_out_everywhere(client, event))
    until(lambda: not sql("trivia", "SELECT 1 FROM activities WHERE event_id = :id", id=fair["id"]))
    assert anyone.refused("GET", f"/hub/codes/{fair['code']}")["code"] == "code_not_found"
    assert not sql("hub", "SELECT 1 FROM audit WHERE organisation_id = :id", id=acme["id"])
    assert admin.get(f"/hub/events/{event['id']}") == event


def test_only_a_superadmin_creates_an_event_in_another_organisation(admin, organisation, member):
    wanted = {"name": "Feria", "organisation_id": organisation()["id"]}

    assert admin.post("/hub/events", wanted)["organisation_id"] == wanted["organisation_id"]
    refusal = member("client").refused("POST", "/hub/events", wanted)
    assert refusal["code"] == "organisation_not_found"


def test_an_editor_changes_an_events_moderation_and_nothing_else(member, event):
    editor, path = member("editor"), f"/hub/events/{event['id']}"

    edited = editor.patch(path, {"name": event["name"], "blocked_words": ["rival"]})

    assert edited["blocked_words"] == ["rival"]
    assert editor.refused("PATCH", path, {"name": "Otro", "approve_names": True})["status"] == 403
    assert editor.get(path) == edited


def test_a_clone_has_the_settings_and_activities_but_not_the_people(admin, event, join):
    path = f"/hub/events/{event['id']}"
    admin.patch(path, {"blocked_words": ["rival"], "approve_names": True})
    admin.post("/trivia/activities", {"event_id": event["id"], "settings": {"title": "Marcas"}})
    join(event["code"], "Ana")

    clone = admin.post(f"{path}/clone", {})

    assert (clone["name"], clone["timezone"]) == ("Convención (copia)", "America/Bogota")
    assert (clone["blocked_words"], clone["approve_names"]) == (["rival"], True)
    assert clone["code"] != event["code"]
    assert admin.get(f"/hub/events/{clone['id']}/participants")["total"] == 0
    copies = until(lambda: admin.get(f"/trivia/events/{clone['id']}/activities")["activities"])
    assert [copy["title"] for copy in copies] == ["Marcas"]
