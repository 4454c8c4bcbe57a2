"""Votes, words and spins per second, with screens watching, beside a bare Flask route."""

import asyncio
import json
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import Any, TypeVar

import uvloop
from sqlalchemy import NullPool, create_engine, text

from bench.baselines.standing_in import instead_of
from bench.report import Line, lost
from bench.usage import Meter
from engage_launcher.loadtest.calls import Caller
from engage_launcher.loadtest.phone import Phone
from engage_launcher.loadtest.room import sign_in
from tests.support.fleet import Fleet

T = TypeVar("T")

AT_ONCE = 50
SCREENS = 20
SHARE_OF_THE_BASELINE = 0.7
_BARE = (sys.executable, "-m", "bench.baselines.bare_writes")


@dataclass(frozen=True)
class Game:
    label: str
    settings: dict[str, Any]
    action: Callable[[int], dict[str, Any]]
    counted: str
    """SQL for how many moves the activity's screens and stock go by."""
    channel: str


GAMES = {
    "polls": Game(
        "Poll votes",
        {
            "questions": [
                {"id": "q", "text": "Which?", "options": [{"id": o, "text": o} for o in "abcd"]}
            ]
        },
        lambda n: {"type": "vote", "question": "q", "options": ["abcd"[n % 4]]},
        "SELECT sum(votes) FROM tallies WHERE activity_id = :id AND key = 'participants'",
        "/polls/activities/{activity}/socket",
    ),
    "wordcloud": Game(
        "Cloud entries",
        {},
        lambda n: {"type": "submit", "words": [f"word{n * n % 397}"]},
        "SELECT sum(count) FROM words WHERE activity_id = :id",
        "/wordcloud/activities/{activity}/socket",
    ),
    "wheel": Game(
        "Spins",
        {"prizes": [{"name": "Tablet", "weight": 1, "stock": 20}, {"name": "Pen", "weight": 30}]},
        lambda n: {"type": "spin"},
        "SELECT count(*) FROM spins WHERE activity_id = :id",
        "/ranking/events/{event}/activities/{activity}/socket",
    ),
}


async def in_crowd(calls: Iterable[Callable[[], Awaitable[T]]]) -> list[T]:
    waiting, done = iter(calls), []

    async def queue() -> None:
        done.extend([await call() for call in waiting])

    await asyncio.gather(*(queue() for _ in range(AT_ONCE)))
    return done


def measure(runs: int, people: int = 1500) -> list[Line]:
    with Fleet(env={"ENGAGE_GAMES": ",".join(GAMES)}) as fleet:
        return uvloop.run(_measure(fleet, runs, people))


async def _measure(fleet: Fleet, runs: int, people: int) -> list[Line]:
    host = await sign_in(fleet.url, fleet.admin_email, fleet.admin_password)
    event = await host.post("/hub/events", name="Benchmark")
    entries = await in_crowd(
        partial(host.holding("").post, "/hub/join", code=event["code"], name=f"P{n}")
        for n in range(people)
    )
    crowd = [host.holding(entry["token"]) for entry in entries]
    lines, uncounted = [], 0
    for slug, game in GAMES.items():
        figures = defaultdict(list)
        rounds = [await _Round.prepare(host, event["id"], slug, crowd) for _ in range(runs * 2)]
        for each in rounds[:runs]:
            channel = game.channel.format(event=event["id"], activity=each.activity)
            screens = [await _watch(person, channel) for person in crowd[:SCREENS]]
            figures["ours"].append(await each.play(Meter(fleet.running())))
            uncounted += abs(people - _count(fleet, slug, each.activity))
            for screen in screens:
                screen.transport.abort()
        url = fleet.database_url(slug).replace("+psycopg2", "")
        with instead_of(fleet, slug, _BARE, slug, url) as pid:
            for each in rounds[runs:]:
                figures["bare"].append(await each.play(Meter({**fleet.running(), "bare": pid})))
        ours, bare = (median(rate for rate, _ in figures[who]) for who in ("ours", "bare"))
        begun = median(each.begun_per_second for each in rounds)
        lines.append(
            Line(
                f"{game.label}, {people:,} people",
                ours,
                "/s",
                cpu=median(cpu for _, cpu in figures["ours"]),
                baseline=bare,
                at_least=SHARE_OF_THE_BASELINE,
                note=f"Plays begin at {begun:,.0f}/s",
            )
        )
    return [*lines, lost("Votes, words and spins miscounted", uncounted)]


@dataclass(frozen=True)
class _Round:
    """A new activity, with everyone's play already begun."""

    slug: str
    activity: str
    plays: list[tuple[Caller, str]]
    begun_per_second: float

    @classmethod
    async def prepare(cls, host: Caller, event_id: str, slug: str, crowd: list[Caller]) -> "_Round":
        settings = GAMES[slug].settings
        made = (await host.post(f"/{slug}/activities", event_id=event_id, settings=settings))["id"]
        await host.post(f"/{slug}/activities/{made}/publish")

        async def begin(person: Caller) -> tuple[Caller, str]:
            return person, (await person.post(f"/{slug}/activities/{made}/plays"))["id"]

        began = time.perf_counter()
        plays = await in_crowd(partial(begin, person) for person in crowd)
        return cls(slug, made, plays, len(plays) / (time.perf_counter() - began))

    async def play(self, meter: Meter) -> tuple[float, float]:
        """Moves per second, and the milliseconds of CPU that they all took."""
        action = GAMES[self.slug].action
        await meter.settle()
        used, began = meter.cpu_ms(), time.perf_counter()
        await in_crowd(
            partial(person.post, f"/{self.slug}/plays/{play}/actions", **action(number))
            for number, (person, play) in enumerate(self.plays)
        )
        return len(self.plays) / (time.perf_counter() - began), (meter.cpu_ms() - used).total()


async def _watch(person: Caller, channel: str) -> Phone:
    phone = await Phone.dial(person, channel)
    await phone.ask(json.dumps({"type": "hello", "token": person.token}), b'"type":"clock"')
    return phone


def _count(fleet: Fleet, slug: str, activity: str) -> int:
    with create_engine(fleet.database_url(slug), poolclass=NullPool).connect() as connection:
        return int(connection.scalar(text(GAMES[slug].counted), {"id": activity}) or 0)
