"""What staff do to participants, held names, and people who come by a link."""

import jwt
import pytest

from tests.support.staff import secret_of
from tests.support.waiting import until


@pytest.fixture
def people(event):
    return f"/hub/events/{event['id']}/participants"


@pytest.fixture
def app(admin, event):
    """The client's own app, with a key that may vouch."""
    issued = admin.post(f"/hub/events/{event['id']}/keys", {"name": "App", "may_vouch": True})
    client = admin.holding(issued["key"])
    client.key_id = issued["id"]
    return client


def score(app, event, **who):
    award = {"id": str(who), "game": "Golf", "points": 10, **who}
    return app.post(f"/ranking/events/{event['id']}/points", award)


def ranked(client, event):
    rows = client.get(f"/ranking/events/{event['id']}/standings")["rows"]
    return {row["name"] for row in rows}


def vouch(app, event, external_id=7, name="Ana"):
    person = {"external_id": external_id, "name": name}
    return app.post(f"/hub/events/{event['id']}/entry-links", person)


def claims(token):
    return jwt.decode(token, options={"verify_signature": False})


def test_the_removed_enter_under_a_new_name_and_the_banned_stay_out(
    admin, event, join, people, app
):
    ana, beto, caro = (join(event["code"], name) for name in ("Ana", "Beto", "Caro"))
    for person in (ana, beto, caro):
        score(app, event, participant_id=person.id)
    again = {"code": event["code"], "name": "Otro"}

    admin.patch(f"{people}/{ana.id}", {"status": "removed"})
    admin.patch(f"{people}/{beto.id}", {"status": "banned"})

    assert ana.client.refused("GET", "/hub/me")["code"] == "participant_removed"
    assert join(event["code"], "Anita").id != ana.id
    assert beto.client.refused("POST", "/hub/join", again)["code"] == "participant_banned"
    stranger = admin.holding(None)
    assert stranger.refused("POST", "/hub/join", again | {"name": "BETO"})["code"] == "name_taken"
    standings = f"/ranking/events/{event['id']}/standings"
    until(lambda: beto.client.request("GET", standings).status_code == 403)
    until(lambda: ranked(caro.client, event) == {"Caro"})

    admin.patch(f"{people}/{beto.id}", {"status": "active"})

    assert beto.client.get("/hub/me")["participant"]["id"] == beto.id
    until(lambda: ranked(admin, event) == {"Beto", "Caro"})


def test_a_new_name_reaches_the_ranking_and_must_be_free(admin, event, join, people, app):
    ana, _ = join(event["code"], "Ana"), join(event["code"], "Beto")
    score(app, event, participant_id=ana.id)

    assert admin.refused("PATCH", f"{people}/{ana.id}", {"name": "béto"})["code"] == "name_in_use"
    admin.patch(f"{people}/{ana.id}", {"name": "Ana María"})

    until(lambda: ranked(admin, event) == {"Ana María"})
    assert [found["id"] for found in admin.get(people, search="MARIA")["participants"]] == [ana.id]


def test_someone_whose_name_was_taken_meanwhile_is_reinstated_under_another(
    admin, event, join, people
):
    first = f"{people}/{join(event['code'], 'Ana').id}"
    admin.patch(first, {"status": "removed"})
    join(event["code"], "Ana")

    assert admin.refused("PATCH", first, {"status": "active"})["code"] == "name_in_use"
    assert admin.patch(first, {"status": "active", "name": "Ana B"})["status"] == "active"


def test_a_held_name_leaves_hub_only_once_approved(admin, anyone, event, join, people, app, sql):
    approvals = f"/hub/events/{event['id']}/name-approvals"
    admin.patch(f"/hub/events/{event['id']}", {"approve_names": True})
    held = [join(event["code"], name) for name in ("Zacarías", "Yolanda", "Ximena")]
    for person in held:
        score(app, event, participant_id=person.id)
    zacarias = held[0]

    until(lambda: ranked(admin, event) == {f"Participante {n}" for n in (1, 2, 3)})
    assert claims(zacarias.token)["name"] == "Participante 1"
    assert "Zacar" not in str(
        sql("hub", "SELECT body FROM outbox WHERE event_id = :id", id=event["id"])
    )
    assert zacarias.client.get("/hub/me")["held_name"] == "Zacarías"
    same = {"code": event["code"], "name": "zacarias"}
    assert zacarias.client.post("/hub/join", same)["participant"]["id"] == zacarias.id
    assert anyone.refused("POST", "/hub/join", same)["code"] == "name_taken"
    found = admin.get(people, only="held", search="participante 1")
    assert (found["held"], [p["held_name"] for p in found["participants"]]) == (3, ["Zacarías"])

    admin.post(approvals, {"participant_ids": [zacarias.id]})
    until(lambda: ranked(admin, event) == {"Zacarías", "Participante 2", "Participante 3"})

    admin.patch(f"{people}/{held[2].id}", {"status": "banned"})
    assert admin.post(approvals, {}) == {"approved": 1}
    until(lambda: ranked(admin, event) == {"Zacarías", "Yolanda"})


def test_a_personal_link_identifies_one_of_two_namesakes(admin, anyone, event, join, people):
    typed = join(event["code"], "Ana")
    first, second = (admin.post(people, {"name": "Ana"}) for _ in range(2))

    entries = [
        anyone.post("/hub/enter", {"secret": secret_of(link)}) for link in (first, second, first)
    ]

    ids = [entry["participant"]["id"] for entry in entries]
    assert ids == [link["participant"]["id"] for link in (first, second, first)]
    assert ids[0] != ids[1]
    assert claims(entries[0]["token"])["identified"]
    assert not claims(typed.token)["identified"]

    renewed = admin.post(f"{people}/{ids[0]}/link")
    assert anyone.refused("POST", "/hub/enter", {"secret": secret_of(first)})["status"] == 404
    assert anyone.post("/hub/enter", {"secret": secret_of(renewed)})["participant"]["id"] == ids[0]
    assert admin.refused("POST", f"{people}/{typed.id}/link")["code"] == "not_identified"


def test_nobody_types_their_way_into_an_identified_name(admin, anyone, event, people):
    admin.post(people, {"name": "Ana"})

    typed = {"code": event["code"], "name": "ana"}
    assert anyone.refused("POST", "/hub/join", typed)["code"] == "name_on_roster"


def test_a_vouched_link_works_once_for_the_person_that_ranking_knows(anyone, event, app):
    receipt = score(app, event, external_id="7", name="Ana")
    held = {"secret": secret_of(vouch(app, event))}

    entry = anyone.post("/hub/enter", held)

    assert entry["participant"]["id"] == receipt["participant_id"]
    assert claims(entry["token"])["identified"]
    assert anyone.refused("POST", "/hub/enter", held)["code"] == "invalid_link"
    assert vouch(app, event)["participant"]["id"] == receipt["participant_id"]


def test_vouching_is_a_right_of_its_own_and_ends_with_the_key(admin, anyone, event, app):
    path, person = f"/hub/events/{event['id']}", {"external_id": "1", "name": "Ana"}
    plain = admin.holding(admin.post(f"{path}/keys", {"name": "Sponsor"})["key"])
    assert plain.refused("POST", f"{path}/entry-links", person)["code"] == "key_may_not_vouch"
    unused = {"secret": secret_of(vouch(app, event))}

    admin.delete(f"{path}/keys/{app.key_id}")

    assert app.refused("POST", f"{path}/entry-links", person)["code"] == "invalid_token"
    assert anyone.refused("POST", "/hub/enter", unused)["code"] == "invalid_link"


def test_vouching_brings_back_the_removed_but_not_the_banned(admin, anyone, event, app, people):
    ana = f"{people}/{vouch(app, event)['participant']['id']}"
    admin.patch(ana, {"status": "removed"})
    link = vouch(app, event)
    assert link["participant"]["status"] == "active"

    admin.patch(ana, {"status": "banned"})

    path, person = f"/hub/events/{event['id']}/entry-links", {"external_id": 7, "name": "Ana"}
    assert app.refused("POST", path, person)["code"] == "participant_banned"
    refusal = anyone.refused("POST", "/hub/enter", {"secret": secret_of(link)})
    assert refusal["code"] == "participant_banned"


def test_a_ban_in_a_rehearsal_goes_with_the_clearing(admin, anyone, event, app, people):
    def enter():
        return anyone.post("/hub/enter", {"secret": secret_of(vouch(app, event))})

    admin.patch(f"{people}/{enter()['participant']['id']}", {"status": "banned"})
    admin.post(f"/hub/events/{event['id']}/clear", {"confirmation": event["name"]})

    assert anyone.holding(enter()["token"]).get("/hub/me")["participant"]["name"] == "Ana"
