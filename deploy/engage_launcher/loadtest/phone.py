"""One WebSocket, which looks for a few bytes in each message and parses it only when asked."""

import asyncio
import base64
import json
import os
import struct
from collections import deque
from collections.abc import Sequence
from typing import Any, Self, cast

from engage_launcher.loadtest.calls import Caller, Refusal

_TEXT, _PING = 0x81, 0x89
_PONG = b"\x8a\x80\0\0\0\0"
_ERROR = b'{"type":"error"'


def frame(message: str) -> bytes:
    """A mask of zeros leaves the text as it is. The server unmasks it all the same."""
    data = message.encode()
    if len(data) < 126:
        return struct.pack("!BBI", _TEXT, 0x80 | len(data), 0) + data
    return struct.pack("!BBHI", _TEXT, 0x80 | 126, len(data), 0) + data


class Latch:
    """Opens when that many phones have heard what they were waiting for."""

    def __init__(self, count: int) -> None:
        self.open: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.left = count

    def count_down(self) -> None:
        self.left -= 1
        if not self.left and not self.open.done():
            self.open.set_result(None)

    def fail(self, why: str) -> None:
        if not self.open.done():
            self.open.set_exception(Refusal(why))


class Phone(asyncio.Protocol):
    def __init__(self) -> None:
        self.id = ""
        self.token = ""
        self.is_open = True
        self.recent: deque[bytes] = deque(maxlen=4)
        self._pending = b""
        self._upgraded = False
        self._mark = b""
        self._latch: Latch | None = None

    @classmethod
    async def dial(cls, gateway: Caller, path: str, over: asyncio.Transport | None = None) -> Self:
        """`over` is a connection to use, if it is still open."""
        if over is None or over.is_closing():
            transport, phone = await gateway.connect(cls)
        else:
            transport, phone = over, cls()
            transport.set_protocol(phone)
            phone.connection_made(transport)
        key = base64.b64encode(os.urandom(16)).decode()
        upgraded = hearing([phone], b"")
        transport.write(
            f"GET /api/v1{path} HTTP/1.1\r\nHost: {gateway.host}\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {key}\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        await upgraded
        return phone

    def expect(self, mark: bytes, latch: Latch) -> None:
        self._mark, self._latch = mark, latch
        if not self.is_open:
            latch.fail("a phone's socket was closed")

    def send(self, data: bytes) -> None:
        """On a closed socket it does nothing: whoever waits for the reply is told."""
        if not self.transport.is_closing():
            self.transport.write(data)

    async def ask(self, message: str, mark: bytes) -> None:
        heard = hearing([self], mark)
        self.send(frame(message))
        await heard

    def latest(self, kind: str) -> Any:
        """The last message of this type, if it is among the recent ones."""
        mark = f'{{"type":"{kind}"'.encode()
        for message in reversed(self.recent):
            if (at := message.find(mark)) >= 0:
                return json.JSONDecoder().raw_decode(message[at:].decode())[0]
        return None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False
        if self._latch:
            self._latch.fail("a phone's socket was closed")

    def data_received(self, data: bytes) -> None:
        if self._pending:
            data = self._pending + data
        at, end = 0 if self._upgraded else self._read_upgrade(data), len(data)
        while self._upgraded and end - at >= 2:
            size, start = data[at + 1], at + 2
            if size > 125:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > end:
                break
            if data[at] == _TEXT:
                self._hear(data[start : start + size])
            elif data[at] == _PING:
                self.send(_PONG)
            at = start + size
        self._pending = data[at:]

    def _read_upgrade(self, data: bytes) -> int:
        head, blank, _ = data.partition(b"\r\n\r\n")
        if not blank or self._latch is None:
            return 0
        self._upgraded = head.startswith(b"HTTP/1.1 101")
        if not self._upgraded:
            self._latch.fail(f"a socket was refused: {head.splitlines()[0].decode()}")
            self.transport.close()
        self._latch.count_down()
        self._latch = None
        return len(head) + len(blank)

    def _hear(self, message: bytes) -> None:
        self.recent.append(message)
        if self._latch is None:
            return
        if self._mark in message:
            self._latch.count_down()
            self._latch = None
        elif message.startswith(_ERROR):
            self._latch.fail(f"a phone was refused: {json.loads(message)['detail']}")


def hearing(phones: Sequence[Phone], mark: bytes) -> asyncio.Future[None]:
    """Done when each of them has had a message with `mark` in it, from now on."""
    latch = Latch(len(phones))
    for phone in phones:
        phone.expect(mark, latch)
    return latch.open
