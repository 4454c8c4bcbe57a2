"""Break one part of the fleet in the middle of a game."""

import shutil
import time

import pytest

from engage_trivia.live.leases import LEASE_MS
from services.trivia.tests.games import RIGHT
from tests.support.waiting import until

pytestmark = pytest.mark.faults


def test_killing_a_replica_keeps_every_confirmed_answer(game, fleet):
    ana, beto = game.sit("Ana", replica=0), game.sit("Beto", replica=1)
    game.start(question_count=1)
    receipt = ana.answer(0, RIGHT)

    fleet.kill("trivia", 0)

    assert beto.answer(0, RIGHT)["type"] == "receipt"
    assert game.sit(ana.player, replica=1).channel.latest["receipt"] == receipt
    fleet.wait_ready()
    game.go_on(0)
    assert dict(game.results()) == {"Ana": 5, "Beto": 5}
    until(lambda: game.ranking() == {"Ana": 5, "Beto": 5})


def test_a_room_with_no_replica_for_a_while_comes_back_paused_with_its_time(game, fleet, sql):
    ana = game.sit("Ana")
    game.start(pace="automatic")
    receipt = ana.answer(0, RIGHT)
    deadline = ana.channel.latest["room"]["deadline"]

    fleet.stop_process("trivia")
    stopped = time.time() * 1000
    lapsed = "SELECT extract(epoch FROM now()) * 1000 - max(renewed_at) > :lease FROM leases"
    until(lambda: sql("trivia", lapsed, lease=LEASE_MS)[0][0])
    fleet.start_process("trivia")
    fleet.wait_ready()

    back = game.sit(ana.player).channel
    frame = back.until("room", paused="outage", phase="question", index=0)
    assert deadline - stopped <= frame["paused_with_ms"] <= frame["limit_ms"]
    assert back.latest["receipt"] == receipt
    game.command("resume")
    game.command("end")
    assert game.results() == [("Ana", 5)]


@pytest.mark.parametrize("erased", [False, True])
def test_rooms_go_on_without_nats_and_their_points_arrive_once(game, fleet, sql, erased):
    ana, beto = game.sit("Ana"), game.sit("Beto")
    game.start(question_count=2)
    if erased:
        fleet.stop_process("ranking")
    ana.answer(0, RIGHT)
    game.go_on(0)
    unsent = "SELECT 1 FROM outbox WHERE sent_at IS NULL AND event_id = :id"
    until(lambda: not sql("trivia", unsent, id=game.event_id))

    fleet.stop_process("nats")
    ana.answer(1, RIGHT)
    beto.answer(1, RIGHT)
    game.go_on(1)
    for phone in (ana, beto):
        phone.channel.until("room", phase="finished")
    assert sql("trivia", unsent, id=game.event_id)
    if erased:
        (store,) = fleet.data.glob("**/jetstream")
        shutil.rmtree(store)
    fleet.start_process("nats")
    fleet.start_process("ranking")
    fleet.wait_ready()

    until(lambda: game.ranking() == {"Ana": 10, "Beto": 5}, 90)


def test_no_answer_is_confirmed_without_postgresql_and_none_is_lost_by_it(game, fleet, sql):
    ana, beto = game.sit("Ana"), game.sit("Beto")
    game.start(question_count=1)
    ana.answer(0, RIGHT)
    beto.channel.until("room", phase="question")

    fleet.stop_process("postgres")
    stopped = time.time() * 1000
    refusal = beto.answer(0, RIGHT)
    assert (refusal["code"], refusal["fatal"]) == ("try_again", False)
    fleet.start_process("postgres")
    fleet.wait_ready()
    # A restart that outlasts the lease pauses the room as soon as a lease is renewed.
    renewed = "SELECT 1 FROM leases WHERE renewed_at > :since"
    until(lambda: sql("trivia", renewed, since=stopped))
    game.command("resume")

    assert beto.answer(0, RIGHT)["type"] == "receipt"
    game.go_on(0)
    assert game.results() == [("Ana", 5), ("Beto", 5)]
    until(lambda: game.ranking() == {"Ana": 5, "Beto": 5}, 60)


def test_people_play_while_hub_is_down(game, fleet, join, anyone):
    ana = join(game.code, "Ana")

    fleet.stop_process("hub")

    assert anyone.refused("POST", "/hub/join", {"code": game.code, "name": "B"})["status"] == 502
    phone = game.sit(ana)
    game.start(question_count=1)
    phone.answer(0, RIGHT)
    game.go_on(0)
    assert game.results() == [("Ana", 5)]
