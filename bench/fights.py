"""Many fights at once on one worker, through the gateway: `python -m bench.fights`.

Half are between two devices and half against the hardest bot. Every player has a real token and a
socket, and changes keys five times a second.
"""

import asyncio
import json
import time
from dataclasses import dataclass
from random import Random
from statistics import median
from typing import Any

import click
import httpx
from websockets.asyncio.client import ClientConnection, connect

from bench.report import Line, lost, table
from bench.usage import Meter
from engage_fighter.controls import HEAVY, JUMP, LEFT, QUICK, RIGHT, SHIELD
from engage_fighter.simulation import TICKS_PER_SECOND
from tests.support.fleet import Fleet

TARGET_FIGHTS = 50
# Long enough that no fight ends while it is measured.
_SETTINGS = {"rounds": "best_of_five", "round_seconds": 99, "health": 500}
_KEYS = (0, LEFT, RIGHT, RIGHT | JUMP, LEFT | JUMP, QUICK, HEAVY, SHIELD)
_KEY_SECONDS = 0.2
_WARM_UP_SECONDS = 3


@dataclass(frozen=True)
class Run:
    late_percent: float
    cpu_percent: float
    """The worker's, of one core."""
    cpu_ms: float
    """All the servers', over the whole run."""
    frames_per_second: float
    """As the player who got fewest saw them."""
    stalled: int
    """Players whose fight was not going on at the end."""


@dataclass
class Player:
    socket: ClientConnection
    frames: int = 0
    last: bytes = b"{}"

    async def read(self) -> None:
        while True:
            self.last = await self.socket.recv(decode=False)
            self.frames += 1

    async def press(self, random: Random) -> None:
        while True:
            await self.socket.send(json.dumps({"type": "keys", "held": [random.choice(_KEYS)] * 2}))
            await asyncio.sleep(_KEY_SECONDS * random.uniform(0.5, 1.5))

    @property
    def stalled(self) -> bool:
        frame = json.loads(self.last)
        return frame.get("type") != "tick" or frame["waiting"] is not None


def measure(runs: int, fights: int = TARGET_FIGHTS, seconds: int = 20) -> list[Line]:
    with Fleet(env={"ENGAGE_GAMES": "fighter"}) as fleet:
        done = [asyncio.run(_run(fleet, fights, seconds)) for _ in range(runs)]
    return [
        Line("Fights at once on one worker", fights, at_least=TARGET_FIGHTS),
        Line(
            "Their ticks that were late",
            median(run.late_percent for run in done),
            "%",
            cpu=median(run.cpu_ms for run in done),
            at_most=1,
            note=f"over {seconds} s; late is not sent when the next is due",
        ),
        Line(
            "Their worker's CPU", median(run.cpu_percent for run in done), "%", note="of one core"
        ),
        Line(
            "Frames a second, for the player who got fewest",
            median(run.frames_per_second for run in done),
            at_least=TICKS_PER_SECOND - 1,
        ),
        lost("Players whose fight stopped", sum(run.stalled for run in done)),
    ]


async def _run(fleet: Fleet, fights: int, seconds: int) -> Run:
    meter = Meter(fleet.running())
    async with httpx.AsyncClient(base_url=fleet.url, timeout=60, trust_env=False) as http:

        async def post(path: str, token: str = "", **body: object) -> Any:
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            reply = await http.post(f"/api/v1{path}", json=body, headers=headers)
            return reply.raise_for_status().json()

        async def ticks() -> dict[str, int]:
            headers = {"Authorization": f"Bearer {fleet.service_token}"}
            reply = await http.get(f"{fleet.internal_url}/internal/fighter/ticks", headers=headers)
            return dict(reply.raise_for_status().json())

        admin = (await post("/hub/login", email=fleet.admin_email, password=fleet.admin_password))[
            "token"
        ]
        event = await post("/hub/events", admin, name="Fights", timezone="UTC")
        made = await post("/fighter/activities", admin, event_id=event["id"], settings=_SETTINGS)
        activity = f"/fighter/activities/{made['id']}"
        await post(f"{activity}/publish", admin)
        players: list[Player] = []
        tasks: list[asyncio.Task[None]] = []

        async def seat(route: str, **body: object) -> tuple[str, Any]:
            name = f"Player {len(players)} {route} {len(body)}"
            token = (await post("/hub/join", code=event["code"], name=name))["token"]
            play = await post(f"{activity}/plays", token)
            return token, (await post(f"/fighter/plays/{play['id']}/{route}", token, **body))[
                "seat"
            ]

        for number in range(fights):
            if number % 2:
                lineup = [{"type": "human", "name": "Player"}, {"type": "bot", "level": "hard"}]
                seats = [await seat("fight", fighters=lineup)]
            else:
                seats = [await seat("challenge")]
                seats.append(await seat("challenge", code=seats[0][1]["code"]))
            for token, taken in seats:
                player = await _enter(fleet, taken["fight_id"], token)
                players.append(player)
                tasks += map(
                    asyncio.create_task, (player.read(), player.press(Random(len(players))))
                )

        await asyncio.sleep(_WARM_UP_SECONDS)
        before, used, began = await ticks(), meter.cpu_ms(), time.monotonic()
        for player in players:
            player.frames = 0
        await asyncio.sleep(seconds)
        fewest, took = min(player.frames for player in players), time.monotonic() - began
        used, after = meter.cpu_ms() - used, await ticks()
        stalled = sum(player.stalled for player in players)

        for player in players:
            await player.socket.send('{"type": "give_up"}')
        for task in tasks:
            task.cancel()
        await asyncio.gather(*(player.socket.close() for player in players))
    await meter.settle()
    late = 100 * (after["late"] - before["late"]) / (after["ticks"] - before["ticks"])
    return Run(late, used["fighter-0"] / took / 10, used.total(), fewest / took, stalled)


async def _enter(fleet: Fleet, fight_id: str, token: str) -> Player:
    address = f"ws{fleet.url.removeprefix('http')}/api/v1/fighter/fights/{fight_id}/socket"
    socket = await connect(
        address, proxy=None, compression=None, ping_interval=None, max_queue=None
    )
    await socket.send(json.dumps({"type": "hello", "token": token}))
    return Player(socket)


@click.command(context_settings={"show_default": True})
@click.option("--fights", default=TARGET_FIGHTS, type=click.IntRange(1, 500))
@click.option("--seconds", default=20, type=click.IntRange(1, 60))
@click.option("--runs", default=1, type=click.IntRange(1, 9))
def main(fights: int, seconds: int, runs: int) -> None:
    """Run fights at once on one worker, and report late ticks and CPU."""
    click.echo(table(measure(runs, fights, seconds)))


if __name__ == "__main__":
    main()
