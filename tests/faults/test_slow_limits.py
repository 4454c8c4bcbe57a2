"""The limits of docs/limits.md that take long to reach. They are tried at once, to share a wait."""

import resource
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support import wordcloud
from tests.support.activities import stage_token
from tests.support.api import Client, connect
from tests.support.limits import (
    PONG,
    Talkative,
    assert_throttled,
    greet,
    is_open,
    knock,
    memory_within,
    status_on,
)
from tests.support.waiting import until

pytestmark = pytest.mark.faults

SOCKETS = 15_000
AT_ONCE = 100
PING = b"\x89\x00"


def silence(fleet, event, token):
    """One socket says nothing, and is closed. Another only answers pings, and stays."""
    path, began = f"/hub/events/{event['id']}", time.monotonic()
    with knock(fleet.url, path) as quiet, knock(fleet.url, path) as silent:
        for connection in (quiet, silent):
            greet(connection, token)
        while not (heard := quiet.recv(65536)).endswith(PING):
            assert heard
        assert time.monotonic() - began > 20
        quiet.sendall(PONG)

        while silent.recv(65536):
            assert is_open(quiet)

        assert time.monotonic() - began > 45
        quiet.setblocking(False)
        with pytest.raises(BlockingIOError):  # noqa: PT012
            while quiet.recv(65536):
                pass


def a_stalled_reader(fleet, room):
    """It is owed less than the most that may wait, and keeps giving signs of life."""
    with room.deaf_stage(fleet) as stalled:
        began = time.monotonic()
        room.say(kilobytes=300)

        until(lambda: not is_open(stalled), 120)

        assert time.monotonic() - began > 20


def a_full_replica(fleet, path, token):
    def count():
        return fleet.metric("wordcloud", "engage_sockets", 1)

    url, sockets, asked = fleet.replica_url("wordcloud", 1), [], time.monotonic()

    def knocks():
        nonlocal asked
        if time.monotonic() - asked > 15:
            asked = time.monotonic()
            assert all(map(is_open, sockets))
        return [knock(url, path) for _ in range(AT_ONCE)]

    until(lambda: count() == [0], 60)
    with memory_within(fleet, 1000, "wordcloud"), ExitStack() as held:
        while len(sockets) < SOCKETS:
            arrived = [greet(each, token) for each in map(held.enter_context, knocks())]
            assert all(each.recv(4096) for each in arrived)
            sockets += arrived
        assert count() == [SOCKETS]

        for _ in range(10):
            with ExitStack() as late:
                assert {status_on(each) for each in [*map(late.enter_context, knocks())]} == {503}
        with connect(url) as http:
            assert Client(http).get("/wordcloud/healthz")

    until(lambda: count() == [0], 120)
    with knock(url, path) as again:
        assert greet(again, token).recv(1)


def wrong_passwords(fleet, event):
    def guess(account, address):
        login = {"email": f"{account}-{event['code']}@example.com", "password": "not the password"}
        with connect(fleet.url, address) as http:
            return Client(http).request("POST", "/hub/login", login)

    assert_throttled(lambda number: guess("one", f"127.3.0.{number + 1}"), burst=40, seconds=10)
    assert_throttled(lambda number: guess(number, "127.3.1.1"), burst=100, seconds=3)


def quick_rooms(anyone):
    assert_throttled(lambda _: anyone.request("POST", "/trivia/rooms"), burst=300, seconds=2)


def resets(admin):
    path = f"/ranking/events/{admin.post('/hub/events', {'name': 'Liga'})['id']}/seasons"
    for _ in range(500):
        admin.post(path)

    assert {admin.refused("POST", path)["code"] for _ in range(100)} == {"too_many_seasons"}


def test_limits_that_take_long_to_reach(fleet, admin, anyone, event, open_game):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    token, cloud = stage_token(admin, event), wordcloud.publish(admin, event)
    trials = [
        (silence, fleet, event, token),
        (a_stalled_reader, fleet, Talkative(open_game)),
        (a_full_replica, fleet, cloud.api, token),
        (wrong_passwords, fleet, event),
        (quick_rooms, anyone),
        (resets, admin),
    ]

    with ThreadPoolExecutor(len(trials)) as together:
        for trial in [together.submit(*each) for each in trials]:
            trial.result()
