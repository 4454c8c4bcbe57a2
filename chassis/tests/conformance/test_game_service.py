"""What every game's service does, through the gateway."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.table import Table
from tests.support.waiting import until


@pytest.fixture
def table(game, admin, event, sql):
    return Table(game, admin, event, sql)


@pytest.fixture
def ana(join, event):
    return join(event["code"], "Ana").client


def refusal(client, path, body=None):
    return client.refused("POST", path, body)["code"]


def test_empty_settings_are_playable_and_reach_ranking_results_and_export(table, admin, ana):
    path = table.published()
    begun = ana.post(f"{path}/plays")
    first_move = table.move(begun)

    play = table.finish(ana, begun)

    until(lambda: table.ranking() == {"Ana": play["points"]})
    assert refusal(ana, table.actions(play), first_move) == "play_ended"
    assert admin.get(f"{path}/results")["figures"]
    exported = admin.request("GET", f"{path}/export?format=csv").content.decode("utf-8-sig")
    assert [row for row in csv.reader(io.StringIO(exported)) if "Ana" in row]


def test_a_draft_cannot_be_played_or_seen(table, anyone, ana):
    path = table.draft()

    assert refusal(ana, f"{path}/plays") == "not_published"
    assert anyone.refused("GET", f"{path}/cover")["code"] == "not_published"


def test_starting_many_times_at_once_gives_one_play(table, ana):
    path = table.published(access={"attempts": "unlimited"})

    with ThreadPoolExecutor(6) as pool:
        plays = list(pool.map(lambda _: ana.post(f"{path}/plays"), range(6)))

    assert {play["id"] for play in plays} == {ana.get(f"{path}/cover")["play"]["id"]}


def test_a_retried_move_is_made_once(table, ana):
    play = ana.post(f"{table.published()}/plays")
    move, key = table.move(play), {"Idempotency-Key": "retry"}

    with ThreadPoolExecutor(4) as pool:
        replies = list(
            pool.map(lambda _: ana.post(table.actions(play), move, headers=key), range(4))
        )

    assert replies == [replies[0]] * 4
    assert replies[0]["version"] == play["version"] + 1


def test_bad_or_foreign_moves_change_nothing(table, ana, join, event):
    play = ana.post(f"{table.published()}/plays")
    move, beto = table.move(play), join(event["code"], "Beto").client

    assert refusal(beto, table.actions(play), move) == "play_not_found"
    assert refusal(ana, table.actions(play), {"type": "win"}) == "invalid_input"
    assert ana.refused("POST", table.actions(play), {**move, "points": 99})["field"] == "points"
    assert table.stored(play).points == play["points"]


def test_attempts_run_out(table, ana):
    path = table.published(access={"attempts": "limited", "max_attempts": 2})
    for left in (2, 1):
        assert ana.get(f"{path}/cover")["attempts_left"] == left
        ended = table.finish(ana, ana.post(f"{path}/plays"))

    assert refusal(ana, f"{path}/plays") == "no_attempts_left"
    assert ana.get(f"{path}/cover")["play"]["id"] == ended["id"]


def test_a_daily_attempt_comes_back_the_next_day(table, ana, sql):
    path = table.published(access={"attempts": "daily"})
    first = table.finish(ana, ana.post(f"{path}/plays"))

    back = "UPDATE plays SET started_at = started_at - 86400000 WHERE id = :id"
    sql(table.slug, back, id=first["id"])

    assert ana.post(f"{path}/plays")["id"] != first["id"]


@pytest.mark.parametrize(
    ("rule", "days", "code"),
    [("opens_at", 1, "not_open_yet"), ("closes_at", -1, "activity_closed")],
)
def test_opening_hours_hold(table, ana, rule, days, code):
    moment = datetime.now(UTC) + timedelta(days=days)
    path = table.published(access={rule: moment.isoformat()})

    assert refusal(ana, f"{path}/plays") == ana.get(f"{path}/cover")["barrier"] == code


def test_a_typed_name_does_not_pass_the_login_rule(table, ana):
    path = table.published(access={"requires_login": True})

    assert refusal(ana, f"{path}/plays") == "login_required"


def test_deactivating_stops_plays_until_it_is_undone(table, admin, ana):
    path = table.published()
    play = ana.post(f"{path}/plays")

    admin.patch(path, {"active": False})
    assert refusal(ana, table.actions(play), table.move(play)) == "activity_closed"
    assert refusal(ana, f"{path}/plays") == "activity_closed"
    admin.patch(path, {"active": True})
    assert ana.post(f"{path}/plays")["id"] == play["id"]


def test_an_edit_reaches_only_plays_begun_after_publishing(table, admin, ana, join, event):
    path = table.published(title="First")
    under_way = ana.post(f"{path}/plays")

    admin.put(path, {"settings": {"title": "Second"}})
    assert ana.get(f"{path}/cover")["title"] == "First"
    admin.post(f"{path}/publish")
    later = join(event["code"], "Beto").client.post(f"{path}/plays")

    assert table.stored(under_way).settings["title"] == "First"
    assert table.stored(later).settings["title"] == "Second"


def test_the_second_of_two_editors_is_told(table, admin):
    path = table.draft()
    admin.put(path, {"settings": {"title": "Mine"}, "version": 1})

    problem = admin.refused("PUT", path, {"settings": {"title": "Theirs"}, "version": 1})

    assert (problem["code"], admin.get(path)["title"]) == ("edit_conflict", "Mine")
    assert refusal(admin, f"{path}/publish", {"version": 1}) == "edit_conflict"


def test_every_bad_setting_is_named(table, admin):
    settings = {"title": " ", "access": {"max_attempts": 0}}

    errors = admin.refused("PUT", table.draft(), {"settings": settings})["errors"]

    assert {e["field"] for e in errors} == {"settings.title", "settings.access.max_attempts"}


def test_previews_and_sample_results_leave_no_trace(table, admin, event, sql):
    path = table.draft()
    empty = admin.get(f"{path}/results")

    table.finish(admin, admin.post(f"{path}/preview"))

    assert admin.get(f"{path}/results", sample="true")["figures"] != empty["figures"]
    assert admin.get(f"{path}/results") == empty
    (card,) = admin.get(f"/{table.slug}/events/{event['id']}/activities")["activities"]
    assert card["plays"] == 0
    awards = f"engage.awards.{event['id']}"
    assert sql(table.slug, "SELECT id FROM outbox WHERE subject = :awards", awards=awards) == []


def test_a_deadline_passes_with_nobody_there(table, ana, sql):
    play = ana.post(f"{table.published()}/plays")
    while not play["deadline"] and not play["ending"]:
        play = ana.post(table.actions(play), table.move(play))

    sql(table.slug, "UPDATE plays SET deadline = deadline - 86400000 WHERE id = :id", id=play["id"])

    until(lambda: table.stored(play).deadline is None)


def test_clones_have_the_settings_and_no_results(table, admin, ana, event):
    path = table.published(subtitle="Original")
    ana.post(f"{path}/plays")

    twin = admin.post(f"{path}/clone")
    other = admin.post(f"/hub/events/{event['id']}/clone", {})

    listing = f"/{table.slug}/events/{other['id']}/activities"
    cards = until(lambda: admin.get(listing)["activities"])
    assert (twin["settings"]["subtitle"], twin["revision"]) == ("Original", None)
    assert [(bool(card["revision"]), card["plays"]) for card in cards] == [(True, 0), (False, 0)]
    copy = admin.get(f"/{table.slug}/activities/{cards[0]['id']}")
    assert copy["settings"] == admin.get(path)["settings"]


def test_deleting_an_activity_or_its_event_deletes_its_plays(table, admin, ana, event, sql):
    first, second = table.published(), table.published()
    ana.post(f"{first}/plays")
    kept = ana.post(f"{second}/plays")

    def plays():
        rows = sql(table.slug, "SELECT id FROM plays WHERE event_id = :id", id=event["id"])
        return [str(row.id) for row in rows]

    admin.delete(first)
    assert plays() == [kept["id"]]
    admin.delete(f"/hub/events/{event['id']}")
    until(lambda: plays() == [])
