"""One big trivia room: the product beside servers that store nothing, behind the same nginx."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

import uvloop
from sqlalchemy import NullPool, create_engine, text

from bench import usage
from bench.baselines.standing_in import NODE_ROOM, PYTHON_ROOM, SocketIoRoom, instead_of
from bench.report import Line, figure, lost
from engage_launcher.loadtest.calls import Caller
from engage_launcher.loadtest.room import Room, sign_in
from engage_launcher.loadtest.show import ANSWERS, JOIN, QUESTION, RESULTS, STEPS, Show, Took
from tests.support.fleet import Fleet

SIZES = (1000, 2000, 10_000)
QUESTIONS = 3
TIMES_THE_BASELINE = {QUESTION: 0.5, ANSWERS: 1.0, RESULTS: 0.5, JOIN: 2.5}
MOST_MEGABYTES = {2000: 250, 10_000: 650}
MOST_CPU_FOR_TEN_TIMES_THE_PLAYERS = 12


@dataclass
class Runs:
    """One server at one size."""

    took: defaultdict[str, list[Took]] = field(default_factory=lambda: defaultdict(list))
    megabytes: list[float] = field(default_factory=list)

    def add(self, show: Show, pid: int) -> None:
        self.megabytes.append(usage.megabytes(pid, "VmHWM"))
        for step, took in show.took.items():
            self.took[step] += took

    def ms(self, step: str) -> float:
        return median(each.ms for each in self.took[step])

    def cpu(self, step: str) -> float:
        return median(each.cpu_ms.total() for each in self.took[step])

    def spent_on(self, step: str) -> str:
        total = sum((each.cpu_ms for each in self.took[step]), Counter[str]())
        shares = ((name, ms / total.total()) for name, ms in total.most_common(4))
        return ", ".join(
            f"{name.split('-')[0]} {share:.0%}" for name, share in shares if share > 0.1
        )


def measure(runs: int, sizes: Sequence[int] = SIZES) -> list[Line]:
    ours, python, node = ({size: Runs() for size in sizes} for _ in range(3))
    losses: Counter[str] = Counter()
    for _ in range(runs):
        with Fleet(env={"ENGAGE_GAMES": "trivia"}) as fleet:
            for size in sizes:
                # A new worker each time, so that its peak memory is this size's.
                fleet.start_process("trivia")
                fleet.wait_ready()
                losses.update(uvloop.run(_play_product(fleet, size, ours[size])))
                for command, record in ((PYTHON_ROOM, python), (NODE_ROOM, node)):
                    with instead_of(fleet, "trivia", command, str(QUESTIONS)) as pid:
                        uvloop.run(_play_baseline(fleet, pid, size, record[size]))
    lines = [line for n in sizes for line in _compare(n, ours[n], python[n], node[n])]
    if {1000, 10_000} <= set(sizes):
        lines += [
            Line(
                f"CPU at 10,000 against 1,000: {step.lower()}",
                ours[10_000].cpu(step) / ours[1000].cpu(step),
                "×",
                at_most=MOST_CPU_FOR_TEN_TIMES_THE_PLAYERS,
            )
            for step in STEPS
        ]
    return [*lines, *(lost(what, count) for what, count in losses.items())]


def _compare(size: int, ours: Runs, python: Runs, node: Runs) -> list[Line]:
    steps = [
        Line(
            f"{size:,}: {step.lower()}",
            ours.ms(step),
            "ms",
            cpu=ours.cpu(step),
            baseline=python.ms(step),
            at_most=TIMES_THE_BASELINE[step],
            note=f"Node {figure(node.ms(step), 'ms')}; CPU in {ours.spent_on(step)}",
        )
        for step in STEPS
    ]
    others = (figure(median(each.megabytes), "MB") for each in (python, node))
    memory = Line(
        f"{size:,}: the trivia worker's peak memory",
        median(ours.megabytes),
        "MB",
        at_most=MOST_MEGABYTES.get(size),
        note="Baseline {}, Node {}".format(*others),
    )
    return [*steps, memory]


async def open_room(fleet: Fleet, questions: int) -> Room:
    host = await sign_in(fleet.url, fleet.admin_email, fleet.admin_password)
    event = await host.post("/hub/events", name="Benchmark")
    return await Room.open(host, event["id"], questions)


async def _play_product(fleet: Fleet, players: int, runs: Runs) -> dict[str, int]:
    room = await open_room(fleet, QUESTIONS)
    meter = usage.Meter(fleet.running())
    show = Show(room, meter.settle, meter.cpu_ms)
    stage = await room.enter(room.host.token)
    await show.fill(players)
    await show.play(QUESTIONS)
    runs.add(show, fleet.worker_pid("trivia"))
    stage.transport.abort()
    show.hang_up()
    return await audit(fleet, room, show)


async def _play_baseline(fleet: Fleet, pid: int, players: int, runs: Runs) -> None:
    meter = usage.Meter({**fleet.running(), "baseline": pid})
    show = Show(SocketIoRoom(Caller(fleet.url)), meter.settle, meter.cpu_ms)
    await show.fill(players)
    await show.play(QUESTIONS)
    runs.add(show, pid)
    show.hang_up()
    if show.wrong_totals:
        raise RuntimeError("the baseline did not do the same work")


async def audit(fleet: Fleet, room: Room, show: Show) -> dict[str, int]:
    """Compare what the players were told with what the database and the ranking hold."""
    confirmed = {
        (player, question, value)
        for question, values in enumerate(show.confirmed)
        for player, value in values.items()
    }
    query = text("""SELECT CAST(participant_id AS text), question, value FROM answers
                    WHERE room_id = :id AND value IS NOT NULL""")
    with create_engine(fleet.database_url("trivia"), poolclass=NullPool).connect() as connection:
        stored = {tuple(row) for row in connection.execute(query, {"id": room.id})}
    return {
        "Answers confirmed but not stored, or the reverse": len(confirmed ^ stored),
        "Wrong totals on phones": show.wrong_totals,
        "Wrong totals in the ranking": await room.wrong_in_ranking(show.earned),
    }
