"""Clients that misbehave, and a crowd that comes back all at once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from services.trivia.tests.games import RIGHT, Phone
from tests.faults.checker import verify
from tests.support.limits import greet, knock
from tests.support.waiting import until

pytestmark = pytest.mark.faults

CROWD = 200
FLOOD = 2000


def test_a_client_that_never_reads_or_that_floods_is_dropped(show, open_channel):
    def connected():
        return show.room.connected() - len(show.players)

    since = show.now()
    deaf, loud = show.join("Deaf"), show.join("Loud")
    with greet(knock(show.fleet.url, show.room.path, narrow=True), deaf.token):
        until(lambda: connected() == 1)
        for message in ('{"type": "ping"}', "x" * 4000):
            flooder = open_channel(show.room.path, loud.token)
            flooder.until("room")
            with suppress(ConnectionClosed):
                for _ in range(FLOOD):
                    flooder.send(message)
            until(lambda flooder=flooder: flooder.socket.close_code)
        show.goes_on()

        until(lambda: connected() == 0, 180)

    assert not [caller for caller in show.callers if show.record.codes(caller, since)]
    verify(show)


def test_a_crowd_that_reconnects_at_once_has_its_answers_and_plays_on(
    game, fleet, join, open_channel
):
    def enter(player):
        channel = open_channel(game.path, player.token, ping_interval=None)
        channel.until("room")
        return Phone(player, channel)

    def respond(phone):
        return phone.answer(0, RIGHT)

    players = [join(game.code, f"Fan {number}") for number in range(CROWD)]
    with ThreadPoolExecutor(CROWD) as together:
        phones = list(together.map(enter, players))
        game.start(question_count=1)
        receipts = list(together.map(respond, phones[::2]))

        fleet.kill("gateway")
        until(lambda: all(phone.channel.socket.close_code for phone in phones))
        fleet.wait_ready()
        phones = list(together.map(enter, players))

        assert [phone.channel.latest["receipt"] for phone in phones[::2]] == receipts
        until(lambda: game.poll()["crowd"]["connected"] == CROWD)
        game.command("resume")
        assert {reply["type"] for reply in together.map(respond, phones[1::2])} == {"receipt"}
        game.go_on(0)
        scores = together.map(lambda phone: phone.channel.until("me", points=5), phones)
        assert len(list(scores)) == CROWD
