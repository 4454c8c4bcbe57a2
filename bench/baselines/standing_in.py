"""Put a baseline behind the fleet's own nginx, at the port of a service that is stopped."""

import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx

from engage_launcher.loadtest.calls import Caller
from engage_launcher.loadtest.phone import Phone
from tests.support.fleet import Fleet
from tests.support.waiting import until

ROOT = Path(__file__).parents[2]
PYTHON_ROOM = (sys.executable, "-m", "bench.baselines.socketio_room")
NODE_ROOM = ("node", "bench/baselines/socketio_room.mjs")


@contextmanager
def instead_of(
    fleet: Fleet, service: str, command: Sequence[str], *arguments: str
) -> Iterator[int]:
    """Runs `command HOST:PORT arguments…`, and gives its process ID. The service stays stopped."""
    address = fleet.replica_url(service).removeprefix("http://")
    fleet.stop_process(service)

    def answers() -> bool:
        """With anything at all: gunicorn listens long before its worker has started."""
        with suppress(httpx.TransportError):
            return bool(httpx.get(f"http://{address}/", trust_env=False))
        return False

    with subprocess.Popen([*command, address, *arguments], cwd=ROOT) as process:
        try:
            until(answers, 60)
            yield process.pid
        finally:
            process.terminate()


@dataclass
class SocketIoRoom:
    """Joining is one socket, with a name that nobody checks."""

    gateway: Caller
    step: int = 0

    async def join(self, name: str) -> Phone:
        path = "/trivia/rooms/baseline/socket?EIO=4&transport=websocket"
        phone = await Phone.dial(self.gateway, path)
        phone.id = name
        await phone.ask(f"40{json.dumps({'name': name})}", b'40{"sid"')
        return phone

    async def advance(self) -> None:
        await self.gateway.post("/trivia/rooms/baseline/commands", step=self.step)
        self.step += 1

    def answer(self, question: int, value: int) -> str:
        return f"42{question}{json.dumps(['answer', {'question': question, 'value': value}])}"
