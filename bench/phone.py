"""One player: a real join, a real token and a socket."""

import json
from dataclasses import dataclass, field
from typing import Any, Self

from websockets.asyncio.client import ClientConnection, connect

from bench.calls import Caller

Frame = dict[str, Any]


@dataclass
class Phone:
    id: str
    socket: ClientConnection
    latest: dict[str, Frame] = field(default_factory=dict)
    confirmed: dict[int, int] = field(default_factory=dict)
    """By question, the option that the server said it had stored."""

    @classmethod
    async def join(cls, gateway: Caller, room: Frame, name: str) -> Self:
        entry = await gateway.post("/hub/join", code=room["code"], name=name)
        address = f"ws{gateway.url.removeprefix('http')}/api/v1/trivia/rooms/{room['id']}/socket"
        socket = await connect(
            address,
            proxy=None,
            compression=None,
            ping_interval=None,
            open_timeout=None,
            max_queue=None,
        )
        await socket.send(json.dumps({"type": "hello", "token": entry["token"]}))
        phone = cls(entry["participant"]["id"], socket)
        await phone.see("lobby", -1)
        return phone

    async def see(self, phase: str, question: int) -> None:
        shown = self.latest.get("room")
        while shown is None or (shown["phase"], shown["index"]) != (phase, question):
            frame = await self._read()
            if frame["type"] == "error":
                raise RuntimeError(f"A player was refused: {frame['detail']}")
            shown = self.latest.get("room")

    async def catch_up(self) -> None:
        """Read all that was sent so far."""
        await self.socket.send('{"type": "ping"}')
        while (await self._read())["type"] != "clock":
            pass

    async def answer(self, question: int, value: int) -> None:
        await self.socket.send(json.dumps({"type": "answer", "question": question, "value": value}))
        while (frame := await self._read())["type"] not in ("receipt", "error"):
            pass
        if frame["type"] == "receipt":
            self.confirmed[question] = frame["value"]

    async def _read(self) -> Frame:
        frame: Frame = json.loads(await self.socket.recv(decode=False))
        self.latest[frame["type"]] = frame
        return frame
