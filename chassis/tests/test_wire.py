"""A socket's writer, against a peer that reads slowly or not at all."""

import gevent
from gevent import socket

from engage_chassis.runtime.wire import LARGEST_BACKLOG, Wire


def test_a_peer_that_never_reads_is_dropped_and_blocks_nobody():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        wire = Wire(ours)
        for _ in range(8 * LARGEST_BACKLOG // 1024):
            wire.sendall(bytes(1024))

        assert not wire.is_open
        gevent.idle()


def test_a_slow_peer_gets_everything_in_order_before_the_close():
    ours, theirs = socket.socketpair()
    ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    parts = [bytes([number]) * 1000 for number in range(250)]
    with ours, theirs:
        wire = Wire(ours)
        for part in parts:
            wire.sendall(part)
        wire.close()

        assert b"".join(iter(lambda: theirs.recv(3000), b"")) == b"".join(parts)
