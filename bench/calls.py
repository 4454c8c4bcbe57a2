"""One HTTP request on a connection of its own, as each new phone makes.

A pooling client costs more CPU per request than the server does, and would be what is measured.
"""

import asyncio
import json
from dataclasses import dataclass, replace
from typing import Any, Self
from urllib.parse import urlsplit
from uuid import uuid4


@dataclass(frozen=True)
class Caller:
    url: str
    token: str = ""

    def holding(self, token: str) -> Self:
        return replace(self, token=token)

    async def get(self, path: str) -> Any:
        return await self._request("GET", path, b"")

    async def post(self, path: str, **body: object) -> Any:
        return await self._request("POST", path, json.dumps(body).encode())

    async def _request(self, method: str, path: str, body: bytes) -> Any:
        address = urlsplit(self.url)
        head = [
            f"{method} /api/v1{path} HTTP/1.0",
            f"Host: {address.netloc}",
            f"Content-Length: {len(body)}",
            f"Idempotency-Key: {uuid4()}",
            *([f"Authorization: Bearer {self.token}"] if self.token else []),
        ]
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        try:
            writer.write("\r\n".join([*head, "", ""]).encode() + body)
            reply = await reader.read()
        finally:
            writer.close()
        if not reply.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{method} {path}: {reply[:40]!r} … {reply[-300:]!r}")
        return json.loads(reply.partition(b"\r\n\r\n")[2])
