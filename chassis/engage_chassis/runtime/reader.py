"""Read a socket's messages, at a fraction of the library's cost while they are ordinary.

A phone sends one short text frame at a time, which takes a few lines to read. On anything else,
such as a fragment, a close frame or two frames at once, simple-websocket takes over for good.
"""

from collections.abc import Callable

import gevent
from simple_websocket import Server

from engage_chassis.runtime.wire import Wire

_READ_BYTES = 4096
_WHOLE_TEXT, _MASKED, _TWO_BYTE_SIZE = 0x81, 0x80, 126
_EMPTY_PONG = b"\x8a\x80"


def lone_text(data: bytes) -> bytes | None:
    """The message, if `data` is exactly one whole, masked text frame."""
    if len(data) < 6 or data[0] != _WHOLE_TEXT or data[1] < _MASKED:
        return None
    size, mask_at = data[1] - _MASKED, 2
    if size == _TWO_BYTE_SIZE:
        size, mask_at = int.from_bytes(data[2:4]), 4
    elif size > _TWO_BYTE_SIZE:
        return None
    if len(data) != mask_at + 4 + size:
        return None
    mask = (data[mask_at : mask_at + 4] * (size // 4 + 1))[:size]
    return (int.from_bytes(data[mask_at + 4 :]) ^ int.from_bytes(mask)).to_bytes(size)


class Standby:
    """Takes the place of the library's reading thread, and holds it back until it is needed."""

    __slots__ = ("is_reading", "name", "target")

    def __init__(self, target: Callable[[], None]) -> None:
        self.target = target
        self.name = ""
        self.is_reading = False

    def start(self) -> None:
        pass


def receive(server: Server) -> str | bytes:
    """The next message. Raises `ConnectionClosed`."""
    wire: Wire = server.sock
    standby: Standby = server.thread
    while not standby.is_reading:
        data = wire.recv(_READ_BYTES)
        if (message := lone_text(data)) is not None:
            return message
        if len(data) != 6 or not data.startswith(_EMPTY_PONG):
            wire.unread(data)
            standby.is_reading = True
            gevent.spawn(standby.target)
    handed: str | bytes | None = None
    while handed is None:
        handed = server.receive()
    return handed
