"""One HTTP request on a connection of its own.

A pooling client costs more CPU per request than the server does.
"""

import asyncio
import json
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

Speaker = TypeVar("Speaker", bound=asyncio.Protocol)

_LENGTH = re.compile(rb"^content-length: *(\d+)", re.MULTILINE)


class Refusal(Exception):
    """The server said no, or hung up."""


class _Exchange(asyncio.Protocol):
    def __init__(self) -> None:
        self.reply: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        self._data = bytearray()

    def data_received(self, data: bytes) -> None:
        self._data += data
        if (end := self._data.find(b"\r\n\r\n")) < 0:
            return
        head = bytes(self._data[:end]).lower()
        length = _LENGTH.search(head) if b"connection: keep-alive" in head else None
        if length and len(self._data) >= end + 4 + int(length[1]):
            self.reply.set_result(bytes(self._data))

    def connection_lost(self, exc: Exception | None) -> None:
        if not self.reply.done():
            self.reply.set_result(bytes(self._data))


@dataclass(frozen=True)
class Caller:
    url: str
    token: str = ""

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    def holding(self, token: str) -> Self:
        return replace(self, token=token)

    async def get(self, path: str) -> Any:
        return await self.request("GET", path, b"")

    async def post(self, path: str, **body: object) -> Any:
        return await self.request("POST", path, json.dumps(body).encode())

    async def request(self, method: str, path: str, body: bytes) -> Any:
        return (await self.exchange(method, path, body, keep=False))[0]

    async def exchange(
        self, method: str, path: str, body: bytes, *, keep: bool
    ) -> tuple[Any, asyncio.Transport]:
        """The reply and its connection, which with `keep` stays open if the server lets it."""
        head = [
            f"{method} /api/v1{path} HTTP/1.0",
            f"Host: {self.host}",
            f"Connection: {'keep-alive' if keep else 'close'}",
            f"Content-Length: {len(body)}",
            f"Idempotency-Key: {os.urandom(16).hex()}",
            *([f"Authorization: Bearer {self.token}"] if self.token else []),
        ]
        transport, exchange = await self.connect(_Exchange)
        transport.write("\r\n".join([*head, "", ""]).encode() + body)
        reply = await exchange.reply
        content = reply.partition(b"\r\n\r\n")[2]
        if not reply.startswith(b"HTTP/1.1 20"):
            transport.close()
            said = content[:300].decode(errors="replace") or "no reply"
            raise Refusal(f"{method} {path}: {said}")
        return json.loads(content or b"null"), transport

    async def connect(self, speaker: Callable[[], Speaker]) -> tuple[asyncio.Transport, Speaker]:
        address = urlsplit(self.url)
        secure = address.scheme == "https"
        return await asyncio.get_running_loop().create_connection(
            speaker, address.hostname or "", address.port or (443 if secure else 80), ssl=secure
        )
