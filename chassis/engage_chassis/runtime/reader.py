"""Accept a socket and read its messages, at a fraction of the library's cost.

A phone sends one short text frame at a time, which takes a few lines to read. On anything else,
such as a fragment, a close frame or two frames at once, simple-websocket takes over for good.
"""

import struct
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import Any

from simple_websocket import ConnectionClosed, Server
from wsproto.connection import SERVER, Connection
from wsproto.utilities import LocalProtocolError, generate_accept_token

from engage_chassis.runtime.wire import Wire

_LARGEST_MESSAGE = 64 * 1024
_ACCEPTED = (
    b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Accept: %s\r\n\r\n"
)
_CLOSE = 0x88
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


class _Accepted(Server):  # type: ignore[misc]
    """The library's end of a socket whose handshake is over."""

    def handshake(self) -> None:
        self.ws = Connection(SERVER)
        self.connected = True


class Socket:
    """What flask-sock hands a route, in place of the library's `Server`.

    That one writes the request out again and parses it a second time, a fifth of a join's cost.
    """

    __slots__ = ("_library", "wire")
    mode = "gunicorn"

    def __init__(self, environ: dict[str, Any]) -> None:
        self.wire = Wire(environ["gunicorn.socket"])
        self._library: Server | None = None
        key = environ["HTTP_SEC_WEBSOCKET_KEY"].encode("latin-1")
        self.wire.sendall(_ACCEPTED % generate_accept_token(key))

    def receive(self) -> str | bytes:
        """The next message. Raises `ConnectionClosed`."""
        while self._library is None:
            data = self.wire.recv(_READ_BYTES)
            if not data:
                raise ConnectionClosed
            if (message := lone_text(data)) is not None:
                return message
            if len(data) != 6 or not data.startswith(_EMPTY_PONG):
                self.wire.unread(data)
                self._library = _Accepted(
                    {"gunicorn.socket": self.wire},
                    max_message_size=_LARGEST_MESSAGE,
                    thread_class=partial(Thread, daemon=True),
                )
        handed: str | bytes | None = None
        while handed is None:
            handed = self._library.receive()
        return handed

    def close(self, code: int = 1000) -> None:
        if self._library is None:
            self.wire.sendall(struct.pack("!BBH", _CLOSE, 2, code))
        else:
            with suppress(ConnectionClosed, LocalProtocolError):
                self._library.close(code)
        self.wire.close()
