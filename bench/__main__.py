import asyncio
import gc
import re
from pathlib import Path
from statistics import median

import click

from bench import audit, room
from bench.calls import Caller
from engage_launcher.serving import raise_open_files
from tests.support.fleet import Fleet


@click.command(context_settings={"show_default": True})
@click.option("--players", default=2000, type=click.IntRange(1, 15_000))
@click.option("--questions", default=5, type=click.IntRange(1, 100))
@click.option("--check", is_flag=True, help="Fail if any answer or point is lost.")
def bench(players: int, questions: int, check: bool) -> None:
    """Play one trivia room through the gateway, on a fleet with one worker per service."""
    raise_open_files()
    # A collection in this process would be counted as the server's time.
    gc.disable()
    with Fleet() as fleet:
        lost = asyncio.run(_run(fleet, players, questions))
    if check and lost:
        raise click.ClickException("Answers or points were lost.")


async def _run(fleet: Fleet, players: int, questions: int) -> bool:
    gateway = Caller(fleet.url)
    login = await gateway.post("/hub/login", email=fleet.admin_email, password=fleet.admin_password)
    game = await room.open_room(gateway.holding(login["token"]), questions)
    idle = _megabytes(fleet, "VmRSS")
    click.echo(f"{players} players, {questions} questions; median (slowest)")
    await room.fill(game, players)
    await room.play(game, questions)
    for step, seconds in game.seconds.items():
        _show(step, f"{median(seconds) * 1000:.0f} ms ({max(seconds) * 1000:.0f})")
    _show("Trivia worker's memory, idle and peak", f"{idle} MB, {_megabytes(fleet, 'VmHWM')} MB")
    losses = await audit.losses(game, fleet.database_url("trivia"))
    for kind, count in losses.items():
        _show(kind, str(count))
    await asyncio.gather(*(phone.socket.close() for phone in game.phones))
    return any(losses.values())


def _megabytes(fleet: Fleet, measure: str) -> int:
    status = Path(f"/proc/{fleet.worker_pid('trivia')}/status").read_text()
    return int(re.findall(rf"{measure}:\s+(\d+)", status)[0]) // 1024


def _show(label: str, figure: str) -> None:
    click.echo(f"{label:<48}{figure}")


bench(prog_name="bin/bench")
