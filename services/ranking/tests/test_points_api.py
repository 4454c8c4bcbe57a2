from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta, timezone
from uuid import uuid4

import pytest

from tests.support.waiting import until


def ago(**span):
    return (datetime.now(UTC) - timedelta(**span)).isoformat()


def test_a_posted_award_is_in_the_standings_when_its_receipt_arrives(ranking, ana):
    receipt = ranking.post(ana, 40, id="1", duration_ms=900, completed=True)
    ranking.post(ana, 2, game="Tiro al blanco")

    assert (receipt["id"], receipt["participant_id"], receipt["points"]) == ("1", ana.id, 40)
    board = ranking.key.get(f"{ranking.path}/standings")
    assert board["total"] == 1
    assert datetime.fromisoformat(board["rows"][0].pop("updated_at")).tzinfo
    assert board["rows"] == [
        {
            "position": 1,
            "participant_id": ana.id,
            "name": "Ana",
            "total_points": 42,
            "breakdown_points": {"darts": 40, "Tiro al blanco": 2},
            "avatar": None,
            "team": None,
            "extra_points": 0,
            "badges": ["first_points", "podium"],
            "progress": 0,
            "total_time_ms": 900,
        }
    ]


def test_a_repeat_returns_the_first_receipt_and_other_content_is_a_conflict(ranking):
    first = ranking.post("Eva", 10, id=7)

    assert ranking.post("Eva", 10, id="7") == first
    for change in ({"points": 11}, {"game": "golf"}, {"external_id": "x"}, {"completed": True}):
        award = ranking.posted("Eva", 10, id=7) | change
        problem = ranking.key.refused("POST", ranking.points, award)
        assert (problem["status"], problem["code"]) == (409, "award_conflict")
    assert ranking.totals() == [("Eva", 10)]


def test_one_instant_is_the_same_content_in_any_zone(ranking):
    then = datetime.now(UTC) - timedelta(hours=1)
    local = then.astimezone(timezone(timedelta(hours=-5)))
    first = ranking.post("Eva", 1, id="1", occurred_at=local.isoformat())
    assert ranking.post("Eva", 1, id="1", occurred_at=then.isoformat()) == first


def test_a_repeat_gets_its_receipt_when_it_has_become_too_old(ranking):
    def just_in_time():
        award = ranking.posted("Eva", 10, occurred_at=ago(days=1, seconds=-2))
        reply = ranking.key.request("POST", ranking.points, award)
        return reply.is_success and (award, reply.json())

    award, first = until(just_in_time)

    def twin_is_too_old():
        twin = award | {"id": uuid4().hex, "points": 0}
        return ranking.key.request("POST", ranking.points, twin).status_code == 422

    until(twin_is_too_old)
    assert ranking.key.post(ranking.points, award) == first


def test_a_closed_event_takes_nothing_new_but_still_answers_repeats(ranking, admin):
    first = ranking.post("Eva", 10, id="1")
    admin.patch(f"/hub/events/{ranking.id}", {"active": False})

    def refusal():
        return ranking.key.request("POST", ranking.points, ranking.posted("Eva", 0)).json()

    until(lambda: refusal().get("code") == "event_closed")
    assert ranking.post("Eva", 10, id="1") == first


def test_racing_repeats_count_once(ranking):
    with ThreadPoolExecutor(12) as threads:
        receipts = list(threads.map(lambda n: ranking.post("Eva", 5, id=n % 3), range(36)))

    assert all(receipt == receipts[n % 3] for n, receipt in enumerate(receipts))
    assert ranking.totals() == [("Eva", 15)]


def test_two_keys_may_use_one_id_and_share_an_outsider(ranking):
    first = ranking.post("Eva", 10, id="1")
    second = ranking.new_key().post(ranking.points, ranking.posted("Eva", 5, id="1", name="Eva M"))
    by_our_id = {"id": "2", "game": "golf", "points": 1, "participant_id": first["participant_id"]}
    ranking.key.post(ranking.points, by_our_id)

    assert first["participant_id"] == second["participant_id"]
    assert ranking.totals() == [("Eva M", 16)]


@pytest.mark.parametrize(
    ("change", "code", "field"),
    [
        ({"game": "trivia"}, "built_in_game", "game"),
        ({"game": " Word-Cloud "}, "built_in_game", "game"),
        ({"game": "ＴＲÍ\u200bVIA"}, "built_in_game", "game"),
        ({"game": " "}, "invalid_input", "game"),
        ({"occurred_at": "9999-12-31T23:59:59-12:00"}, "award_in_future", "occurred_at"),
        ({"occurred_at": "0001-01-01T00:00:00+14:00"}, "award_too_old", "occurred_at"),
        ({"occurred_at": "2026-01-01T00:00:00"}, "invalid_input", "occurred_at"),
        ({"points": 1.5}, "invalid_input", "points"),
        ({"points": True}, "invalid_input", "points"),
        ({"points": 10**12}, "invalid_input", "points"),
        ({"id": ""}, "invalid_input", "id"),
        ({"id": True}, "invalid_input", "id"),
        ({"name": "CABRON"}, "name_not_allowed", "name"),
        ({"name": "x" * 41}, "invalid_input", "name"),
        ({"name": None}, "name_required", "name"),
        ({"external_id": None}, "participant_required", "participant_id"),
        ({"participant_id": str(uuid4())}, "participant_named_twice", "external_id"),
        ({"reverses": "nothing"}, "nothing_to_reverse", "reverses"),
        ({"source": "games"}, "invalid_input", "source"),
    ],
)
def test_a_bad_award_is_refused_by_field_and_changes_nothing(ranking, change, code, field):
    problem = ranking.key.refused("POST", ranking.points, ranking.posted("Eva", 1) | change)

    assert (problem["status"], problem["code"], problem["field"]) == (422, code, field)
    assert ranking.standings() == {"total": 0, "rows": [], "withheld": False}


def test_the_window_is_a_day_back_and_a_little_ahead(ranking):
    times = [ago(hours=25), ago(hours=23), ago(seconds=-10), ago(minutes=-5)]
    batch = [ranking.posted("Eva", 1, occurred_at=time) for time in times]
    results = ranking.key.post(ranking.points, batch)["results"]
    assert [result["status"] for result in results] == [422, 200, 200, 422]


def test_an_events_own_blocked_words_apply_to_outsiders(ranking, admin):
    admin.patch(f"/hub/events/{ranking.id}", {"blocked_words": ["rival"]})

    def refusal():
        return ranking.key.request("POST", ranking.points, ranking.posted("El Rival", 1)).json()

    until(lambda: refusal().get("code") == "name_not_allowed")


def test_only_this_events_participants_can_be_credited(ranking, admin, join):
    other = admin.post("/hub/events", {"name": "Otra", "timezone": "UTC"})
    stranger = join(other["code"], "Zoe")

    for participant_id in (stranger.id, str(uuid4())):
        award = {"id": "1", "game": "darts", "points": 1, "participant_id": participant_id}
        assert ranking.key.refused("POST", ranking.points, award)["code"] == "participant_not_found"


def test_only_this_events_key_can_post(ranking, admin, anyone, ana):
    other = admin.post("/hub/events", {"name": "Otra", "timezone": "UTC"})
    foreign = admin.post(f"/hub/events/{other['id']}/keys", {"name": "Otra"})["key"]
    award = ranking.posted(ana, 1)

    for token in (ana.token, admin.token, ranking.stage_token(), foreign):
        assert anyone.holding(token).refused("POST", ranking.points, award)["status"] == 403
    assert anyone.refused("POST", ranking.points, award)["status"] == 401
    assert ranking.totals() == []


@pytest.mark.parametrize("wrap", [list, lambda awards: {"awards": awards}])
def test_each_award_of_a_batch_gets_its_own_verdict(ranking, wrap):
    good = ranking.posted("Eva", 10)
    batch = [good, "nonsense", good, good | {"points": 9}, ranking.posted("Ian", 3)]

    reply = ranking.key.post(ranking.points, wrap(batch))

    assert [result["status"] for result in reply["results"]] == [200, 422, 200, 409, 200]
    assert (reply["accepted"], reply["refused"]) == (3, 2)
    assert ranking.key.post(ranking.points, wrap(batch)) == reply
    assert ranking.key.post(ranking.points, good) == reply["results"][0]["receipt"]
    assert ranking.totals() == [("Eva", 10), ("Ian", 3)]


def test_a_batch_holds_from_none_to_a_thousand(ranking):
    batch = [ranking.posted(f"P{number}", number) for number in range(1001)]

    assert ranking.key.refused("POST", ranking.points, batch)["code"] == "too_many_items"
    assert ranking.key.refused("POST", ranking.points, {"awards": 3})["code"] == "expected_list"
    assert ranking.key.post(ranking.points, [])["results"] == []
    assert ranking.key.post(ranking.points, batch[:1000])["accepted"] == 1000
    assert ranking.standings()["total"] == 1000


def test_a_key_reverses_its_own_award_whole_and_once(ranking):
    ranking.post("Eva", 10, id="1", duration_ms=50)
    ranking.post("Eva", 3)

    def refusal(key, who, points):
        return key.refused("POST", ranking.points, ranking.posted(who, points, reverses=1))["code"]

    assert refusal(ranking.new_key(), "Eva", -10) == "nothing_to_reverse"
    assert refusal(ranking.key, "Eva", -9) == "reversal_differs"
    assert refusal(ranking.key, "Ian", -10) == "reversal_differs"
    receipt = ranking.post("Eva", -10, id="undo", reverses=1)
    assert ranking.post("Eva", -10, id="undo", reverses=1) == receipt
    assert refusal(ranking.key, "Eva", -10) == "already_reversed"
    (row,) = ranking.standings()["rows"]
    assert (row["total_points"], row["total_time_ms"]) == (3, None)
