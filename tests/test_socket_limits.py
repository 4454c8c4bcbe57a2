"""What docs/limits.md says of sockets, at the edge and far past it."""

import struct
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from services.trivia.tests.games import open_game
from tests.support import fighter
from tests.support.limits import MB, Talkative, is_open, memory_within
from tests.support.waiting import until

__all__ = ["open_game"]

PING = '{"type": "ping"}'


@pytest.fixture
def channel(event, admin_token, open_channel):
    opened = open_channel(f"/ranking/events/{event['id']}", admin_token)
    opened.next("clock")
    return opened


def takes(channel, count, message):
    for _ in range(count):
        channel.send(message)
    for _ in range(count):
        channel.next("clock")


def flood(channel):
    with suppress(ConnectionClosed):
        for _ in range(100_000):
            channel.send(PING)
        while True:
            channel.read()


def test_the_size_of_a_message(fleet, channel):
    takes(channel, 1, PING.ljust(4096))
    channel.send(PING.ljust(4097))
    assert channel.next("error")["code"] == "message_too_large"

    with memory_within(fleet, 40, "ranking"), pytest.raises(ConnectionClosed):  # noqa: PT012
        with suppress(OSError):
            channel.socket.socket.sendall(struct.pack("!BBQI", 0x81, 0xFF, 2**40, 0))
            for _ in range(100):
                channel.socket.socket.sendall(bytes(MB))
        channel.next("never")


def test_the_rate_of_messages(fleet, channel):
    takes(channel, 40, PING)

    with memory_within(fleet, 40, "ranking"):
        flood(channel)

    assert len(channel.seen) < 1000


def test_the_rate_of_messages_in_a_fight(fleet, admin, event, join, open_channel):
    ana, activity = join(event["code"], "Ana"), fighter.publish(admin, event)
    fight = fighter.set_up(ana.client, activity, fighter.human("Ana"), fighter.BOT)
    channel = open_channel(fight, admin.token)
    channel.next("clock")
    takes(channel, 400, PING)

    with memory_within(fleet, 40, "fighter"):
        flood(channel)

    assert len(channel.seen) < 10_000


def test_the_rate_of_bytes(fleet, channel):
    takes(channel, 31, PING.ljust(4096))
    # These are not messages, so only their size can count against them.
    pongs = Frame(Opcode.PONG, bytes(122)).serialize(mask=True) * (MB // 128)

    with memory_within(fleet, 40, "ranking"), pytest.raises(ConnectionClosed):  # noqa: PT012
        with suppress(OSError):
            for _ in range(100):
                channel.socket.socket.sendall(pongs)
        channel.next("never")


def test_unread_data(fleet, open_game):
    room = Talkative(open_game)
    with room.deaf_stage(fleet) as behind:
        room.say(kilobytes=400)
        read = 0
        while read < 400_000:
            more = behind.recv(MB)
            assert more
            read += len(more)
        assert is_open(behind)

    with memory_within(fleet, 40, "trivia"), room.deaf_stage(fleet) as lost:
        room.say(kilobytes=1200)
        # Were it only late, reading would bring it everything, and the socket would stay open.
        read = 0
        with suppress(ConnectionResetError):
            while more := lost.recv(MB):
                read += len(more)
                assert read < MB
        until(lambda: not is_open(lost))
