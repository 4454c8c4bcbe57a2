import re
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pytest

from tests.support.waiting import until

NO_SUCH_CODE = "AAAAAA"


def refusal(client, code, name, **options):
    return client.refused("POST", "/hub/join", {"code": code, "name": name}, **options)


def test_a_code_and_a_name_are_enough(anyone, event):
    typed = f" {event['code'][:3].lower()}-{event['code'][3:]} "

    entry = anyone.post("/hub/join", {"code": typed, "name": "  Ana   María "})

    assert entry["participant"]["name"] == "Ana María"
    assert (entry["target"]["kind"], entry["target"]["id"]) == ("event", event["id"])
    assert anyone.holding(entry["token"]).get("/hub/me")["participant"] == entry["participant"]


def test_names_in_any_script_are_stored_as_typed(event, join):
    for name in ("李雷", "مريم", "👨‍👩‍👧" * 20, "Peña", "Pena", "<b>'; DROP TABLE x; --", "%s :id"):
        assert join(event["code"], name).client.get("/hub/me")["participant"]["name"] == name


def test_a_refused_join_says_why_and_adds_nobody(anyone, admin, event, join):
    join(event["code"], "José Pérez")
    admin.patch(f"/hub/events/{event['id']}", {"blocked_words": ["competencia"]})
    for code, names in {
        "name_taken": ["JOSE PEREZ", "josépérez", "Jose\u0301 Pe\u200brez."],
        "name_not_allowed": ["El CABRON", "La Competéncia"],
        "name_required": ["", None],
        "invalid_input": ["   ", "\u200b", "x" * 41, "a\u202eb", 7],
    }.items():
        for name in names:
            problem = refusal(anyone, event["code"], name)
            assert (problem["code"], problem["field"]) == (code, "name"), name

    assert refusal(anyone, NO_SUCH_CODE, "Ana")["field"] == "code"
    assert admin.get(f"/hub/events/{event['id']}/participants")["total"] == 1


def test_of_many_who_ask_for_one_name_at_once_one_gets_it(anyone, event):
    def status(_):
        body = {"code": event["code"], "name": "Ana"}
        return anyone.request("POST", "/hub/join", body).status_code

    with ThreadPoolExecutor(12) as pool:
        assert sorted(pool.map(status, range(12))) == [200] + [409] * 11


@pytest.mark.parametrize(("name", "same"), [(None, True), ("ANA", True), ("Beto", False)])
def test_typing_the_code_again_returns_the_same_participant(event, join, name, same):
    ana = join(event["code"], "Ana")

    again = ana.client.post("/hub/join", {"code": event["code"], "name": name})

    assert (again["participant"]["id"] == ana.id) == same


def test_recovery_moves_a_player_and_ends_the_old_phone(anyone, join, open_channel, fleet):
    room = anyone.post("/trivia/rooms")
    path, ana = f"/trivia/rooms/{room['id']}", join(room["code"], "Ana")
    old = [open_channel(path, ana.token, url=fleet.replica_url("trivia", n)) for n in (0, 1)]
    for channel in old:
        channel.next("room")
    secret = ana.client.get("/hub/me")["recovery_code"]

    moved = anyone.post("/hub/recover", {"code": room["code"], "recovery_code": secret.lower()})

    assert moved["participant"]["id"] == ana.id
    assert [channel.next("error")["code"] for channel in old] == ["token_replaced"] * 2
    for route in ("/hub/me", f"{path}/frames"):
        assert ana.client.refused("GET", route)["code"] == "token_replaced"
    assert open_channel(path, moved["token"]).next("me")["name"] == "Ana"


def test_a_reissued_recovery_code_replaces_the_old_one(anyone, admin, event, join):
    ana = join(event["code"], "Ana")
    old = {"code": event["code"], "recovery_code": ana.client.get("/hub/me")["recovery_code"]}
    reissue = f"/hub/events/{event['id']}/participants/{ana.id}/recovery-code"
    assert ana.client.refused("POST", reissue)["code"] == "forbidden"

    new = old | admin.post(reissue)

    assert anyone.refused("POST", "/hub/recover", old)["code"] == "wrong_recovery_code"
    assert anyone.post("/hub/recover", new)["participant"]["id"] == ana.id


def test_a_crowd_that_sends_each_join_three_times_gets_in_once(anyone, admin, event, join):
    join(event["code"], "Ana")

    def arrive(number):
        body = {"code": event["code"], "name": f"P{number}"}
        key = {"Idempotency-Key": f"{event['id']}-{number}"}
        return anyone.post("/hub/join", body, headers=key)["token"]

    with ThreadPoolExecutor(12) as pool:
        tokens = list(pool.map(arrive, sorted([*range(20)] * 3)))

    assert tokens[0::3] == tokens[1::3] == tokens[2::3]
    assert admin.get(f"/hub/events/{event['id']}/participants")["total"] == 21


def test_a_whole_venue_joins_from_one_address_with_its_typos(anyone, admin, event):
    def arrive(number):
        phone = {"X-Device": f"phone-{number}"}
        if number % 10 == 0:
            assert refusal(anyone, NO_SUCH_CODE, "A", headers=phone)["code"] == "code_not_found"
        anyone.post("/hub/join", {"code": event["code"], "name": f"P{number}"}, headers=phone)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(arrive, range(2000)))

    assert admin.get(f"/hub/events/{event['id']}/participants")["total"] == 2000


def test_two_hundred_behind_one_address_open_the_page_mistype_and_all_stay_in(
    anyone, event, open_channel
):
    def arrive(number):
        phone = {"X-Device": f"phone-{number}"}
        page = anyone.http.get("/").raise_for_status()
        anyone.http.get(re.search(r'src="(/static/[^"]+)"', page.text)[1]).raise_for_status()
        if number % 10 == 0:
            wrong = anyone.refused("GET", f"/hub/codes/{NO_SUCH_CODE}", headers=phone)
            assert wrong["code"] == "code_not_found"
        anyone.request("GET", f"/hub/codes/{event['code']}", headers=phone).raise_for_status()
        return anyone.post(
            "/hub/join", {"code": event["code"], "name": f"P{number}"}, headers=phone
        )

    with ThreadPoolExecutor(8) as pool:
        entries = list(pool.map(arrive, range(200)))

    channels = [open_channel(f"/hub/events/{event['id']}", entry["token"]) for entry in entries]
    assert len([channel.next("event") for channel in channels]) == 200


def test_a_guessing_phone_is_slowed_and_its_neighbours_are_not(anyone, event, join):
    guesser = {"X-Device": "guesser"}
    until(lambda: refusal(anyone, NO_SUCH_CODE, "A", headers=guesser)["status"] == 429)

    assert refusal(anyone, NO_SUCH_CODE, "A", headers={"X-Device": "other"})["status"] == 404
    assert join(event["code"], "Ana").token


def test_a_guessing_phone_is_refused_a_right_code_that_is_new_to_its_address(anyone, admin):
    def status(code):
        body, guesser = {"code": code, "name": "A"}, {"X-Device": "lucky"}
        return anyone.request("POST", "/hub/join", body, headers=guesser).status_code

    # Tries come back with time, so one right guess may slip through.
    def right_guess_is_refused():
        code = admin.post("/hub/events", {"name": "Feria"})["code"]
        until(lambda: status(NO_SUCH_CODE) == 429)
        return status(code) == 429

    assert any(right_guess_is_refused() for _ in range(3))


def test_a_guesser_who_changes_device_is_slowed_but_the_venue_s_code_works(anyone, event, join):
    join(event["code"], "Ana")
    disguises = ({"X-Device": str(n), "X-Forwarded-For": f"10.0.0.{n % 250}"} for n in count())
    guesses = (refusal(anyone, NO_SUCH_CODE, "A", headers=headers) for headers in disguises)

    assert any(problem["code"] == "too_many_requests" for problem in islice(guesses, 2000))
    assert join(event["code"], "Beto").token


def test_guessing_recovery_codes_is_slowed(anyone, event):
    guess, phone = {"code": event["code"], "recovery_code": "A" * 8}, {"X-Device": "guesser"}
    tries = (anyone.refused("POST", "/hub/recover", guess, headers=phone) for _ in range(30))

    assert any(problem["code"] == "too_many_requests" for problem in tries)
