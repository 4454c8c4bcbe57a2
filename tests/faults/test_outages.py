"""Break one part of the fleet in the middle of a show, heal it, and check everything."""

import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.faults.checker import verify
from tests.support import bots, media
from tests.support.waiting import until

pytestmark = pytest.mark.faults

A_MINUTE = 60


def workers(fleet):
    return {(n, r): fleet.worker_pid(n, r) for n in fleet.services for r in fleet.replicas(n)}


def test_killing_one_replica_of_each_game_and_of_ranking(show, fleet):
    for name in (*bots.GAMES, "ranking"):
        fleet.kill(name, 0)

    verify(show)


def test_killing_every_replica_of_each_game_and_of_ranking(show, fleet):
    for name in (*bots.GAMES, "ranking"):
        since = show.now()
        fleet.stop_process(name, kill=True)
        show.notices([name], "service_unavailable", since)
        fleet.start_process(name)

    assert "socket_lost" in show.record.codes("room")
    verify(show)


def test_a_minute_without_nats(show, fleet):
    since, before = show.now(), workers(fleet)
    fleet.stop_process("nats", kill=True)
    back_at = time.monotonic() + A_MINUTE

    while time.monotonic() < back_at:
        show.goes_on()
    assert fleet.metric("trivia", "engage_nats_up") == [0]
    assert fleet.metric("trivia", "engage_outbox_backlog")[0] > 0
    assert not [caller for caller in show.callers if show.record.codes(caller, since)]
    fleet.start_process("nats")

    verify(show)
    assert workers(fleet) == before


def test_nats_comes_back_with_its_store_erased(show, fleet):
    # Awards that the stream has acknowledged, and that ranking will never get from it.
    fleet.stop_process("ranking")
    show.goes_on(without=["ranking"])
    show.goes_on(without=["ranking"])
    fleet.stop_process("nats", kill=True)
    show.goes_on(without=["ranking"])

    (store,) = (fleet.data / "nats").glob("jetstream")
    shutil.rmtree(store)
    fleet.start_process("nats")
    fleet.start_process("ranking")

    verify(show)


@pytest.mark.parametrize("kill", [False, True], ids=["stopped", "killed"])
def test_postgresql_restarts(show, fleet, kill):
    since, before = show.now(), workers(fleet)
    fleet.stop_process("postgres", kill=kill)

    show.notices(["hub", "ranking"], "try_again", since)
    for slug, activities in show.activities.items():
        reply = show.players[0].client.request("GET", f"/{slug}/activities/{activities[0]}/cover")
        assert (reply.status_code, reply.json()["code"]) == (503, "try_again")
        assert reply.headers["retry-after"]
    assert fleet.metric("hub", "engage_database_up") == [0]
    fleet.start_process("postgres")

    verify(show)
    assert workers(fleet) == before


def test_people_already_playing_go_on_without_hub(show, fleet):
    since = show.now()
    fleet.stop_process("hub", kill=True)

    show.notices(["hub"], "service_unavailable", since)
    show.goes_on(without=["hub"])
    assert [caller for caller in show.callers if show.record.codes(caller, since)] == ["hub"]
    until(lambda: fleet.metric("trivia", "engage_outbox_backlog") == [0])
    fleet.start_process("hub")

    verify(show)


def test_uploads_fail_clearly_and_games_go_on_without_minio(show, fleet, admin, upload):
    since, picture = show.now(), media.png((7, 7, 7))
    fleet.stop_process("minio", kill=True)

    refusal = admin.refused("POST", "/hub/assets", content=picture, params={"name": "logo.png"})
    assert (refusal["status"], refusal["code"]) == (503, "store_unavailable")
    show.goes_on()
    assert not [caller for caller in show.callers if show.record.codes(caller, since)]
    fleet.start_process("minio")

    verify(show)
    assert admin.http.get(upload(admin, "logo.png", picture)["link"]).status_code == 200


def test_one_game_down_touches_no_other_and_its_page_says_so(show, fleet, open_page):
    down, since = max(set(bots.GAMES) - {"trivia"}), show.now()
    fleet.stop_process(down)

    show.notices([down], "service_unavailable", since)
    show.goes_on(without=[down])
    page = open_page()
    page.goto(f"/play/{down}/{show.activities[down][0]}")
    notice = page.get_by_role("heading", name="El juego no responde")
    expect(notice).to_be_visible()
    assert [caller for caller in show.callers if show.record.codes(caller, since)] == [down]
    fleet.start_process(down)

    verify(show)
    expect(notice).to_be_hidden()


def test_a_rolling_restart_drops_no_player(show, fleet):
    doubled = [name for name in fleet.services if len(fleet.replicas(name)) > 1]

    for replica in fleet.replicas("trivia"):
        for name in doubled:
            fleet.stop_process(name, replica)
        show.goes_on()
        for name in doubled:
            fleet.start_process(name, replica)
        fleet.wait_ready()

    assert "socket_lost" in show.record.codes("room")
    until(lambda: show.room.connected() == len(show.players))
    verify(show)
    assert len(show.record.answers) == len(show.players) * show.room.asked
