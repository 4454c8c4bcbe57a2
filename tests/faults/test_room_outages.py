"""What one live room shows, step by step, around an outage."""

import time

import pytest

from engage_trivia.live.leases import LEASE_MS
from services.trivia.tests.games import RIGHT
from tests.support.waiting import until

pytestmark = pytest.mark.faults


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
