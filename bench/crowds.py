"""Live rooms in other shapes: many small ones, one over two replicas, a crash, and a long day."""

import asyncio
import time
from collections import Counter
from functools import partial
from random import Random
from statistics import mean, median

import uvloop

from bench import usage
from bench.moves import in_crowd
from bench.report import Line, figure, lost
from bench.room import QUESTIONS, audit, open_room
from engage_launcher.loadtest.calls import Refusal
from engage_launcher.loadtest.phone import Phone
from engage_launcher.loadtest.room import Room
from engage_launcher.loadtest.show import ANSWERS, QUESTION, RESULTS, STEPS, Show
from tests.support.fleet import Fleet

ONLY_TRIVIA = {"ENGAGE_GAMES": "trivia"}
RECOVERY_AIM_SECONDS = 5
MOST_GROWTH = 1.1


def many_rooms(runs: int, rooms: int = 200, players: int = 30) -> list[Line]:
    """Each run is one question in every room, at moments spread over a few seconds."""

    async def play(fleet: Fleet) -> list[Line]:
        first = await open_room(fleet, runs)
        opened = [
            first,
            *[await Room.open(first.host, first.event_id, runs) for _ in range(1, rooms)],
        ]
        random = Random(0)
        shows = [Show(room, lambda: asyncio.sleep(random.uniform(0, 5))) for room in opened]
        for number, show in enumerate(shows):
            show.phones = await in_crowd(
                partial(show.stage.join, f"R{number}P{n}") for n in range(players)
            )
        await asyncio.gather(*(show.play(runs) for show in shows))
        lines = []
        for step in (QUESTION, ANSWERS, RESULTS):
            times = [each.ms for show in shows for each in show.took[step]]
            slowest = f"Slowest {figure(max(times), 'ms')}"
            work = f"{rooms} rooms of {players}: {step.lower()}"
            lines.append(Line(work, median(times), "ms", note=slowest))
        # The rooms share an event, so its ranking is read once.
        everyone = {player: points for show in shows for player, points in show.earned.items()}
        wrong = sum(show.wrong_totals for show in shows) + await first.wrong_in_ranking(everyone)
        for show in shows:
            show.hang_up()
        return [*lines, lost(f"{rooms} rooms: wrong totals", wrong)]

    with Fleet(env=ONLY_TRIVIA) as fleet:
        return uvloop.run(play(fleet))


def two_replicas(runs: int, players: int = 2000) -> list[Line]:
    """One room on two replicas. Then each run kills one of them during a question."""

    async def play(fleet: Fleet) -> list[Line]:
        room = await open_room(fleet, QUESTIONS + runs)
        meter = usage.Meter(fleet.running())
        show = Show(room, meter.settle, meter.cpu_ms)
        await show.fill(players)
        for _ in range(QUESTIONS):
            await show.round()
        lines = [
            Line(
                f"{players:,} on two replicas: {step.lower()}",
                median(each.ms for each in show.took[step]),
                "ms",
                cpu=median(each.cpu_ms.total() for each in show.took[step]),
            )
            for step in STEPS
        ]
        recoveries = []
        for run in range(runs):
            await show.ask()
            await asyncio.to_thread(fleet.wait_ready)
            # After the first crash everyone is on the survivor, so that one goes next.
            recoveries.append(await _crash(fleet, room, show, run % 2))
            await show.answer()
            await show.reveal()
        await show.finish()
        show.hang_up()
        return [
            *lines,
            Line(
                f"{players:,}: all are back after kill -9 of a replica",
                median(seconds for seconds, _ in recoveries),
                "s",
                at_most=RECOVERY_AIM_SECONDS,
                note=f"Phones dropped: {', '.join(f'{count:,}' for _, count in recoveries)}",
            ),
            lost(
                "Two replicas: answers or points lost",
                sum((await audit(fleet, room, show)).values()),
            ),
        ]

    with Fleet(env=ONLY_TRIVIA, scale={"trivia": 2}) as fleet:
        return uvloop.run(play(fleet))


async def _crash(fleet: Fleet, room: Room, show: Show, replica: int) -> tuple[float, int]:
    """Seconds until every phone shows the question again, and how many had to come back."""
    began = time.perf_counter()
    await asyncio.to_thread(fleet.kill, "trivia", replica)

    async def check(place: int, phone: Phone) -> bool:
        try:
            await phone.ask('{"type": "ping"}', b'"type":"clock"')
        except Refusal:
            show.phones[place] = await room.enter(phone.token, phone.id)
            return True
        return False

    dropped = await asyncio.gather(*(check(*each) for each in enumerate(show.phones)))
    return time.perf_counter() - began, sum(dropped)


def soak(minutes: float = 15, players: int = 1000) -> list[Line]:
    """Room after room, each with new people. Memory is compared after it has had time to fill."""

    async def play(fleet: Fleet) -> list[Line]:
        workers = {name: fleet.worker_pid(name) for name in fleet.services}
        samples: list[dict[str, float]] = []
        losses: Counter[str] = Counter()
        ends = time.monotonic() + minutes * 60
        while time.monotonic() < ends or len(samples) < 3:
            room = await open_room(fleet, 10)
            show = Show(room)
            await show.fill(players)
            await show.play(10)
            samples.append({name: usage.megabytes(pid, "VmRSS") for name, pid in workers.items()})
            show.hang_up()
            losses.update(await audit(fleet, room, show))
        third = len(samples) // 3
        lines = [
            Line(
                f"Soak: {name}'s memory in the last third, against the middle one",
                mean(sample[name] for sample in samples[-third:]),
                "MB",
                baseline=mean(sample[name] for sample in samples[third:-third]),
                at_most=MOST_GROWTH,
                note=f"{len(samples)} rooms of {players:,} in {minutes:g} minutes",
            )
            for name in workers
        ]
        return [*lines, lost("Soak: answers or points lost", losses.total())]

    with Fleet(env=ONLY_TRIVIA) as fleet:
        return uvloop.run(play(fleet))
