"""The one writer of a WebSocket: it never blocks, and its backlog is bounded.

It stands in for the socket that simple-websocket is given, so that library's pongs and close
frames queue behind ours instead of cutting into them.
"""

import os
import socket
import struct
import time
from contextlib import suppress

import gevent

LARGEST_BACKLOG = 512 * 1024
PING = b"\x89\x00"

_STALLED_SECONDS = 20
_BURST_BYTES = 128 * 1024
_BYTES_PER_SECOND = 8 * 1024


def text_frame(payload: bytes) -> bytes:
    """A whole frame. A server's frames are unmasked, so the same bytes serve every socket."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", 0x81, 126, size) + payload
    return struct.pack("!BBQ", 0x81, 127, size) + payload


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_burst", "_left", "_rate")

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = self._left = burst
        self._rate = per_second
        self._at = time.monotonic()

    def take(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._rate) - amount
        self._at = now
        return self._left >= 0


class Wire:
    __slots__ = ("_backlog", "_fd", "_inflow", "_socket", "_unread", "heard_at", "is_open")

    def __init__(self, connection: socket.socket) -> None:
        self._socket = connection
        self._fd = connection.fileno()
        self._backlog = bytearray()
        self._inflow = Allowance(_BURST_BYTES, _BYTES_PER_SECOND)
        self._unread = b""
        self.heard_at = time.monotonic()
        self.is_open = True

    def sendall(self, data: bytes) -> None:
        if not self.is_open:
            return
        if self._backlog:
            self._backlog += data
            if len(self._backlog) > LARGEST_BACKLOG:
                self.drop()
            return
        try:
            sent = os.write(self._fd, data)
        except BlockingIOError:
            sent = 0
        except OSError:
            self.drop()
            return
        if sent < len(data):
            self._backlog += data[sent:]
            gevent.spawn(self._drain)

    def recv(self, size: int) -> bytes:
        if self._unread:
            data, self._unread = self._unread, b""
            return data
        try:
            data = self._socket.recv(size)
        except OSError:
            return b""
        self.heard_at = time.monotonic()
        if len(data) == size:
            # A flood never leaves the socket empty, and so would never let anyone else run.
            gevent.sleep(0.001)
        if not self._inflow.take(len(data)):
            self.drop()
        return data if self.is_open else b""

    def unread(self, data: bytes) -> None:
        self._unread = data

    def close(self) -> None:
        """Take no more, and hang up once the backlog is sent. gunicorn closes the descriptor."""
        self.is_open = False
        if not self._backlog:
            self.drop()

    def drop(self) -> None:
        self.is_open = False
        self._backlog = bytearray()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def _drain(self) -> None:
        try:
            while self._backlog:
                with gevent.Timeout(_STALLED_SECONDS, TimeoutError):
                    sent = self._socket.send(bytes(self._backlog[:65536]))
                del self._backlog[:sent]
        except OSError:
            self.is_open = False
        if not self.is_open:
            self.drop()
