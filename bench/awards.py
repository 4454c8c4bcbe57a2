"""Awards from NATS into the standings, reading a large board, and a change of weights under play.

Participants are written straight into ranking's copy of them, since joining is not what is
measured. Awards come in messages as large as a live room's, each for someone chosen at random.
"""

import asyncio
import json
import random
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import count
from statistics import median
from typing import Any
from uuid import UUID, uuid4

import click
import httpx
import nats
from pydantic_core import to_json
from sqlalchemy import Engine, create_engine, text

from bench.report import Line, lost, table
from bench.usage import Meter
from engage_chassis.contract.awards import awards_subject
from engage_chassis.runtime.outbox import AWARDS_PER_MESSAGE
from tests.support.fleet import Fleet

_BARE_BATCH = 2500
_READS = 200
_PAGE = 10_000
_LONGEST_RUN = 600

Award = dict[str, Any]


class Event:
    """An event of `size` people, with the points that each of them should have."""

    def __init__(self, fleet: Fleet, staff: httpx.Client, database: Engine, size: int) -> None:
        self.fleet, self.staff = fleet, staff
        self.id = self.call("POST", "/hub/events", json={"name": "Bench", "timezone": "UTC"})["id"]
        self.path = f"/ranking/events/{self.id}"
        self.key = self.call("POST", f"/hub/events/{self.id}/keys", json={"name": "Bench"})["key"]
        self.people = [str(uuid4()) for _ in range(size)]
        self.sent: Counter[str] = Counter()
        self.posted: Counter[str] = Counter()
        shared = {"event_id": self.id, "version": 1, "status": "active", "joined_at": _now()}
        facts = [shared | {"id": each, "name": f"P{n}"} for n, each in enumerate(self.people)]
        insert = "INSERT INTO known_participants (fact) SELECT jsonb_array_elements(:facts)"
        with database.begin() as connection:
            connection.execute(text(insert), {"facts": json.dumps(facts)})
        self.call("GET", self.path)
        self.deliver(_awards(self.id, self.people))

    def call(self, method: str, path: str, **options: Any) -> Any:
        return self.staff.request(method, path, **options).raise_for_status().json()

    def as_key(self, method: str, route: str, **options: Any) -> float:
        """Milliseconds that the call took."""
        began = time.perf_counter()
        bearer = {"Authorization": f"Bearer {self.key}"}
        self.call(method, self.path + route, headers=bearer, **options)
        return (time.perf_counter() - began) * 1000

    def deliver(self, awards: Sequence[Award]) -> float:
        """Seconds from the first publication until the standings hold them all."""
        messages = [to_json(batch) for batch in _batches(awards, AWARDS_PER_MESSAGE)]
        for award in awards:
            self.sent[award["participant_id"]] += award["points"]
        began = time.perf_counter()
        asyncio.run(asyncio.wait_for(self._publish(messages), _LONGEST_RUN))
        self.call("GET", f"{self.path}/standings")
        return time.perf_counter() - began

    async def _publish(self, messages: Sequence[bytes]) -> None:
        client = await nats.connect(self.fleet.nats_url)
        stream, subject = client.jetstream(timeout=60), awards_subject(UUID(self.id))
        for message in messages:
            await stream.publish(subject, message)
        while True:
            info = await stream.consumer_info("ENGAGE", "ranking-awards")
            if not info.num_pending and not info.num_ack_pending:
                break
            await asyncio.sleep(0.02)
        await client.close()

    def miscounted(self, weight: int) -> int:
        shown: dict[str, int] = {}
        for offset in range(0, len(self.people), _PAGE):
            query = {"limit": _PAGE, "offset": offset}
            rows = self.call("GET", f"{self.path}/standings", params=query)["rows"]
            shown |= {row["participant_id"]: row["total_points"] for row in rows}
        expected = {each: self.sent[each] * weight + self.posted[each] for each in self.people}
        return sum(shown.get(each) != points for each, points in expected.items())


def _now() -> str:
    return datetime.now(UTC).isoformat()


def _batches(awards: Sequence[Award], size: int) -> Iterator[Sequence[Award]]:
    return (awards[start : start + size] for start in range(0, len(awards), size))


def _awards(event_id: str, earners: Sequence[str]) -> list[Award]:
    play = {"activity_id": event_id, "play_id": str(uuid4()), "occurred_at": _now()}
    shared = {"event_id": event_id, "game": "quiz", **play}
    return [
        shared
        | {"id": f"{play['play_id']}:{n}", "participant_id": each, "points": random.randint(1, 999)}
        for n, each in enumerate(earners)
    ]


def _insert_bare(database: Engine, awards: Sequence[Award]) -> float:
    """Seconds to put the same rows in the same table, and do nothing else."""
    flags = dict.fromkeys(("completed", "answered_all", "perfect"), False)
    rest = {"source": "games", "recorded_at": _now(), **flags}
    rows = [award | rest | {"award_id": award["id"]} for award in awards]
    insert = """INSERT INTO ledger
                SELECT * FROM json_populate_recordset(CAST(NULL AS ledger), :rows)
                ON CONFLICT DO NOTHING"""
    with database.connect() as connection:
        began = time.perf_counter()
        for batch in _batches(rows, _BARE_BATCH):
            connection.execute(text(insert), {"rows": to_json(batch).decode()})
            connection.commit()
        return time.perf_counter() - began


def _intake(event: Event, database: Engine, runs: int, awards: int) -> Line:
    meter = Meter(event.fleet.running())
    strangers = [str(uuid4()) for _ in event.people]
    bare, ours, cpu, bare_cpu = [], [], [], []
    for _ in range(runs):
        before = meter.cpu_ms()
        bare.append(
            _insert_bare(database, _awards(str(uuid4()), random.choices(strangers, k=awards)))
        )
        between = meter.cpu_ms()
        ours.append(event.deliver(_awards(event.id, random.choices(event.people, k=awards))))
        bare_cpu.append((between - before).total())
        cpu.append(meter.cpu_ms() - between)
    own, stored = (median(each[name] for each in cpu) for name in ("ranking-0", "postgres"))
    return Line(
        f"Awards from NATS into the standings, {len(event.people):,} participants",
        awards / median(ours),
        "/s",
        cpu=median(each.total() for each in cpu),
        baseline=awards / median(bare),
        at_least=0.5,
        note=f"{awards:,} a run. CPU: ranking {own:,.0f}, PostgreSQL {stored:,.0f};"
        f" the bare INSERT's {median(bare_cpu):,.0f}",
    )


def _reads(large: Event, small: Event, runs: int) -> Iterator[Line]:
    routes = {"Top 20": "/standings", "Own place": "/standings/{}"}
    for work, route in routes.items():
        times: dict[Event, list[float]] = {large: [], small: []}
        for _ in range(runs * _READS):
            for event, taken in times.items():
                taken.append(event.as_key("GET", route.format(random.choice(event.people))))
        yield Line(
            f"{work}, {len(large.people):,} participants",
            median(times[large]),
            "ms",
            baseline=median(times[small]),
            at_most=2,
            note=f"Beside {len(small.people):,} participants",
        )


def _reweigh(event: Event, weight: int) -> Iterator[Line]:
    """One player scores and looks at the standings without a pause, until the new rule is in."""
    numbers, posts, reads = count(), list[float](), list[float]()

    def play() -> None:
        while not change.done() or event.call("GET", event.path)["recomputing"]:
            person = random.choice(event.people)
            award = {"id": next(numbers), "game": "darts", "points": 1, "participant_id": person}
            posts.append(event.as_key("POST", "/points", json=award))
            event.posted[person] += 1
            reads.append(event.as_key("GET", "/standings"))

    body = {"settings": {"games": [{"game": "quiz", "weight": weight * 100}]}}
    began = time.perf_counter()
    with ThreadPoolExecutor(1) as thread:
        change = thread.submit(event.call, "PUT", f"{event.path}/settings", json=body)
        play()
    change.result()
    yield Line("A change of weights is in force after", time.perf_counter() - began, "s")
    for work, taken in (("Posting points", posts), ("Reading the top 20", reads)):
        note = f"{len(taken)} calls, the slowest {max(taken):,.0f} ms"
        yield Line(f"{work} meanwhile", median(taken), "ms", at_most=1000, note=note)


def measure(
    runs: int, *, participants: int = 100_000, few: int = 1000, awards: int = 100_000
) -> list[Line]:
    with (
        Fleet(env={"ENGAGE_GAMES": "trivia"}) as fleet,
        httpx.Client(base_url=f"{fleet.url}/api/v1", timeout=120, trust_env=False) as staff,
    ):
        login = {"email": fleet.admin_email, "password": fleet.admin_password}
        token = staff.post("/hub/login", json=login).raise_for_status().json()["token"]
        staff.headers["Authorization"] = f"Bearer {token}"
        # Its connection stays open, so that the meter can read what its backend used.
        database = create_engine(fleet.database_url("ranking"), pool_size=1)
        small, large = (Event(fleet, staff, database, size) for size in (few, participants))
        return [
            _intake(large, database, runs, awards),
            lost("Participants with a wrong total", large.miscounted(weight=1)),
            *_reads(large, small, runs),
            *_reweigh(large, weight=2),
            lost("Participants with a wrong total after it", large.miscounted(weight=2)),
        ]


@click.command(context_settings={"show_default": True})
@click.option("--runs", default=3, type=click.IntRange(1, 20))
@click.option("--participants", default=100_000, type=click.IntRange(1, 1_000_000))
@click.option("--awards", default=100_000, type=click.IntRange(1, 1_000_000), help="In each run.")
def main(runs: int, participants: int, awards: int) -> None:
    """Measure the ranking, on a fleet with one worker per service."""
    click.echo(table(measure(runs, participants=participants, awards=awards)))


if __name__ == "__main__":
    main()
