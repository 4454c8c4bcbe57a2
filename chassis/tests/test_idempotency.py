from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4


def fresh_key():
    return {"Idempotency-Key": str(uuid4())}


def test_repeats_at_the_same_moment_all_get_the_first_result(anyone, admin, event):
    key, body = fresh_key(), {"code": event["code"], "name": "Ana"}

    with ThreadPoolExecutor(16) as pool:
        entries = list(pool.map(lambda _: anyone.post("/hub/join", body, headers=key), range(16)))

    assert entries == entries[:1] * 16
    assert admin.get(f"/hub/events/{event['id']}/participants")["total"] == 1


def test_a_repeat_on_another_replica_gets_the_same_room(anyone):
    key = fresh_key()

    assert len({anyone.post("/trivia/rooms", headers=key)["id"] for _ in range(4)}) == 1


def test_a_key_with_another_body_or_route_is_another_request(admin, event):
    key = fresh_key()
    one, other = (admin.post("/hub/events", {"name": name}, headers=key) for name in "AB")

    assert (one["name"], other["name"]) == ("A", "B")
    assert "key" in admin.post(f"/hub/events/{event['id']}/keys", {"name": "A"}, headers=key)


def test_a_stored_reply_does_not_hold_its_secret(admin, event, sql):
    path, key = f"/hub/events/{event['id']}/keys", fresh_key()
    issued = admin.post(path, {"name": "Sponsor"}, headers=key)

    assert admin.post(path, {"name": "Sponsor"}, headers=key) == issued
    stored = b"".join(row.id.encode() + row.body for row in sql("hub", "SELECT * FROM replies"))
    assert issued["key"].encode() not in stored
    assert key["Idempotency-Key"].encode() not in stored


def test_nobody_gets_another_s_result_with_their_key(admin, anyone, event, join):
    path, key = f"/hub/events/{event['id']}/keys", fresh_key()
    admin.post(path, {"name": "Sponsor"}, headers=key)
    for other in (anyone, join(event["code"], "Ana").client):
        assert other.refused("POST", path, {"name": "Sponsor"}, headers=key)["status"] in (401, 403)

    guessable = {"Idempotency-Key": "1"}
    assert len({anyone.post("/trivia/rooms", headers=guessable)["id"] for _ in range(2)}) == 2


def test_a_refusal_is_not_remembered(admin, anyone, event):
    key, body = fresh_key(), {"code": event["code"], "name": "Ana"}
    admin.patch(f"/hub/events/{event['id']}", {"active": False})
    assert anyone.refused("POST", "/hub/join", body, headers=key)["code"] == "event_closed"

    admin.patch(f"/hub/events/{event['id']}", {"active": True})

    assert anyone.post("/hub/join", body, headers=key)["participant"]["name"] == "Ana"


def test_quick_rooms_made_while_players_return_by_name_all_succeed(anyone, join):
    """Hub and trivia call each other here, so neither may wait on the other's connections."""
    room = anyone.post("/trivia/rooms")
    ana = join(room["code"], "Ana")
    ana.client.get(f"/trivia/rooms/{room['id']}/frames")
    ana.client.post(f"/trivia/rooms/{room['id']}/leave")
    requests = [("/trivia/rooms", None), ("/hub/join", {"code": room["code"], "name": "Ana"})] * 40

    def status(request):
        return anyone.request("POST", *request, headers=fresh_key()).status_code

    with ThreadPoolExecutor(len(requests)) as pool:
        assert set(pool.map(status, requests)) == {200}
