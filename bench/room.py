"""Play the room and time each step, from the clients' side."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass, field
from random import Random

from bench.calls import Caller
from bench.phone import Frame, Phone

JOINING_AT_ONCE = 100
OPTIONS = 4
POINTS = 5
_PATIENCE = 600


@dataclass
class Game:
    host: Caller
    room: Frame
    phones: list[Phone] = field(default_factory=list)
    keys: list[int] = field(default_factory=list)
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    async def command(self, kind: str, **fields: object) -> None:
        await self.host.post(f"/trivia/rooms/{self.room['id']}/commands", type=kind, **fields)

    async def timed(self, step: str, work: Iterable[Awaitable[object]]) -> None:
        began = time.perf_counter()
        await asyncio.wait_for(asyncio.gather(*work), _PATIENCE)
        self.seconds[step].append(time.perf_counter() - began)

    def seeing(self, phase: str, question: int) -> list[Awaitable[None]]:
        return [phone.see(phase, question) for phone in self.phones]

    def next(self) -> Awaitable[None]:
        return self.command("next", step=self.phones[0].latest["room"]["step"])


async def open_room(host: Caller, questions: int) -> Game:
    options = [{"text": f"Option {at}", "right": at == 0} for at in range(OPTIONS)]
    settings = {
        "questions": [{"text": f"Question {at}", "options": options} for at in range(questions)],
        "points": POINTS,
        "seconds": _PATIENCE,
        "live": {"pace": "manual", "close_when_all_answered": False},
    }
    event = await host.post("/hub/events", name="Benchmark")
    activity = await host.post("/trivia/activities", event_id=event["id"], settings=settings)
    await host.post(f"/trivia/activities/{activity['id']}/publish")
    return Game(host, await host.post(f"/trivia/activities/{activity['id']}/rooms"))


async def fill(game: Game, players: int) -> None:
    numbers = iter(range(players))

    async def queue() -> None:
        for number in numbers:
            game.phones.append(await Phone.join(game.host.holding(""), game.room, f"P{number}"))

    await game.timed("Everyone joins", (queue() for _ in range(JOINING_AT_ONCE)))
    # Unread news of the lobby would be charged to the first question.
    await asyncio.wait_for(asyncio.gather(*(phone.catch_up() for phone in game.phones)), _PATIENCE)


async def play(game: Game, questions: int) -> None:
    random = Random(0)
    for at in range(questions):
        opening = game.next() if at else game.command("start")
        await game.timed(
            "A question reaches the last player", [opening, *game.seeing("question", at)]
        )
        await game.timed(
            "All answer at once, to the last confirmation",
            (phone.answer(at, random.randrange(OPTIONS)) for phone in game.phones),
        )
        await game.timed(
            "Closing a question, to the last result", [game.next(), *game.seeing("reveal", at)]
        )
        game.keys += game.phones[0].latest["room"]["reveal"]["key"]["right"]
    await game.timed(
        "The podium reaches the last player", [game.next(), *game.seeing("finished", questions - 1)]
    )
