"""A room on python-socketio that stores nothing: `python -m … HOST:PORT QUESTIONS`.

It has every advantage that the library offers: aiohttp's C parser, uvloop, no compression, one
message per player at a reveal, and the product's own garbage-collector settings.
"""

import sys
import time
from dataclasses import dataclass
from typing import Any

import socketio
import uvloop
from aiohttp import web

from engage_chassis.runtime.gunicorn_config import calm_collector
from engage_launcher.loadtest.room import OPTIONS, POINTS

ROOM = "/api/v1/trivia/rooms/baseline"


@dataclass(slots=True)
class Player:
    name: str
    points: int = 0
    time_ms: float = 0
    value: int | None = None


server = socketio.AsyncServer(async_mode="aiohttp", async_handlers=False, ping_interval=3600)
players: dict[str, Player] = {}
opened_at = 0.0


async def connect(sid: str, _environ: object, auth: dict[str, str]) -> None:
    players[sid] = Player(auth["name"])


async def disconnect(sid: str, _reason: str) -> None:
    del players[sid]


async def answer(sid: str, message: dict[str, int]) -> dict[str, Any]:
    player = players[sid]
    if player.value is None:
        player.value = message["value"]
        player.time_ms += (time.monotonic() - opened_at) * 1000
    return {"type": "receipt", "question": message["question"], "value": player.value}


async def advance(request: web.Request) -> web.Response:
    global opened_at
    step = (await request.json())["step"]
    if step == 2 * int(sys.argv[2]):
        await server.emit("frame", {"type": "room", "phase": "finished"})
    elif step % 2:
        await reveal()
    else:
        opened_at = time.monotonic()
        options = [{"text": f"Option {at}"} for at in range(OPTIONS)]
        question = {"text": f"Question {step // 2}", "options": options}
        await server.emit("frame", {"type": "room", "phase": "question", "question": question})
    return web.json_response({})


async def reveal() -> None:
    for player in players.values():
        player.points += POINTS * (player.value == 0)
        player.value = None
    ranked = sorted(players.items(), key=lambda seat: (-seat[1].points, seat[1].time_ms))
    leaders = [{"name": player.name, "points": player.points} for _, player in ranked[:5]]
    room = {
        "type": "room",
        "phase": "reveal",
        "reveal": {"key": {"right": [0]}},
        "leaders": leaders,
    }
    for place, (sid, player) in enumerate(ranked, start=1):
        own = {"type": "me", "points": player.points, "place": place}
        await server.emit("frame", (own, room), to=sid)


if __name__ == "__main__":
    for handler in (connect, disconnect, answer):
        server.on(handler.__name__, handler)
    app = web.Application()
    app.router.add_get(f"{ROOM}/socket", server.handle_request)
    app.router.add_post(f"{ROOM}/commands", advance)
    host, port = sys.argv[1].split(":")
    calm_collector()
    web.run_app(
        app, host=host, port=int(port), backlog=8192, loop=uvloop.new_event_loop(), print=None
    )
