"""What hub asks for before it clears an event or erases a person."""

from tests.support.rehearsal import clear, ranking, rehearse
from tests.support.waiting import until


def test_clearing_needs_the_name_unless_all_was_rehearsal(admin, event, join):
    path = f"/hub/events/{event['id']}/clear"
    ana = join(event["code"], "Ana")

    assert admin.refused("POST", path, {"confirmation": "Feria"})["field"] == "confirmation"
    # Calling it a rehearsal afterwards does not make Ana a test.
    rehearse(admin, event)
    assert admin.refused("POST", path)["code"] == "confirm_clearing"
    assert ana.client.get("/hub/me")

    assert clear(admin, event, confirmation=" convencion", keep_rehearsing=True)["rehearsal"]
    join(event["code"], "Ana")
    assert not clear(admin, event)["rehearsal"]
    assert admin.refused("POST", path)["code"] == "confirm_clearing"


def test_a_retried_clearing_spares_those_who_came_after_it(admin, event, join):
    retry = (f"/hub/events/{event['id']}/clear", {"confirmation": event["name"]})
    first = admin.post(*retry, headers={"Idempotency-Key": "clear"})
    ana = join(event["code"], "Ana")

    assert admin.post(*retry, headers={"Idempotency-Key": "clear"}) == first
    assert ana.client.get("/hub/me")["participant"]["name"] == "Ana"


def test_erasing_needs_the_name_and_the_persons_own_event(admin, event, join):
    ana = join(event["code"], "Ana")
    other = admin.post("/hub/events", {"name": "Otro"})

    def refusal(where, **body):
        return admin.refused("POST", f"/hub/events/{where['id']}/erasures", body)["code"]

    assert refusal(event, participant_id=ana.id) == "confirm_erasure"
    assert refusal(event, confirmation="Ana") == "participant_required"
    assert refusal(other, participant_id=ana.id, confirmation="Ana") == "participant_not_found"
    assert ana.client.get("/hub/me")


def test_a_repeated_join_does_not_bring_back_an_erased_persons_token(admin, anyone, event):
    joining = ("/hub/join", {"code": event["code"], "name": "Ana"})
    key = {"Idempotency-Key": f"join {event['id']}"}
    erased = anyone.post(*joining, headers=key)["participant"]["id"]

    body = {"participant_id": erased, "confirmation": "Ana"}
    admin.post(f"/hub/events/{event['id']}/erasures", body)

    assert anyone.post(*joining, headers=key)["participant"]["id"] != erased


def test_someone_whom_only_an_outside_game_named_is_exported_and_erased(admin, event):
    path = f"/hub/events/{event['id']}"
    app = admin.holding(admin.post(f"{path}/keys", {"name": "App"})["key"])
    award = {"id": "1", "external_id": "u-7", "name": "Ana", "game": "golf", "points": 3}
    app.post(f"/ranking/events/{event['id']}/points", award)
    assert admin.get(f"{path}/personal-data", external_id="u-7")["services"]["ranking"]

    admin.post(f"{path}/erasures", {"external_id": "u-7", "confirmation": "u-7"})

    until(lambda: ranking(admin, event) == {})
    until(lambda: admin.request("GET", f"{path}/personal-data?external_id=u-7").status_code == 404)
