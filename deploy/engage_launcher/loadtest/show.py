"""Fill a room, play it and time each step, from the phones' side."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from engage_launcher.loadtest.phone import Phone, frame, hearing
from engage_launcher.loadtest.room import OPTIONS, POINTS

JOIN = "All join"
QUESTION = "A question reaches the last player"
ANSWERS = "All answer at once, to the last confirmation"
RESULTS = "Each player has their result and place"
STEPS = (QUESTION, ANSWERS, RESULTS, JOIN)

JOINING_AT_ONCE = 100
_PATIENCE = 600


class Stage(Protocol):
    """What a show needs of a server."""

    async def join(self, name: str) -> Phone: ...

    async def advance(self) -> None: ...

    def answer(self, question: int, value: int) -> str: ...


class Took(NamedTuple):
    ms: float
    cpu_ms: Counter[str]


async def _breathe() -> None:
    await asyncio.sleep(1)


@dataclass
class Show:
    stage: Stage
    rest: Callable[[], Awaitable[None]] = _breathe
    """Runs before each step."""
    cpu_ms: Callable[[], Counter[str]] = Counter
    phones: list[Phone] = field(default_factory=list)
    took: defaultdict[str, list[Took]] = field(default_factory=lambda: defaultdict(list))
    confirmed: list[dict[str, int]] = field(default_factory=list)
    """For each question, the option that each player was told had been stored."""
    earned: Counter[str] = field(default_factory=Counter)
    wrong_totals: int = 0

    async def fill(self, players: int, prefix: str = "P") -> None:
        numbers = iter(range(players))

        async def queue() -> None:
            for number in numbers:
                self.phones.append(await self.stage.join(f"{prefix}{number}"))

        async with self._timed(JOIN):
            await asyncio.gather(*(queue() for _ in range(min(players, JOINING_AT_ONCE))))

    async def play(self, questions: int) -> None:
        for _ in range(questions):
            await self.round()
        await self.finish()

    async def round(self) -> None:
        await self.ask()
        await self.answer()
        await self.reveal()

    async def ask(self) -> None:
        await self._advance(QUESTION, b'"phase":"question"')

    async def answer(self) -> None:
        question = len(self.confirmed)
        frames = [frame(self.stage.answer(question, value)) for value in range(OPTIONS)]
        chosen = Random(question).choices(frames, k=len(self.phones))
        heard = hearing(self.phones, b'"type":"receipt"')
        async with self._timed(ANSWERS):
            for phone, answer in zip(self.phones, chosen, strict=True):
                phone.send(answer)
            await heard
        self.confirmed.append({phone.id: phone.latest("receipt")["value"] for phone in self.phones})

    async def reveal(self) -> None:
        await self._advance(RESULTS, b'"phase":"reveal"')
        right = self.phones[0].latest("room")["reveal"]["key"]["right"]
        for phone in self.phones:
            self.earned[phone.id] += POINTS * (self.confirmed[-1][phone.id] in right)
            self.wrong_totals += phone.latest("me")["points"] != self.earned[phone.id]

    async def finish(self) -> None:
        heard = hearing(self.phones, b'"phase":"finished"')
        await asyncio.wait_for(asyncio.gather(self.stage.advance(), heard), _PATIENCE)

    def hang_up(self) -> None:
        for phone in self.phones:
            phone.transport.abort()

    async def _advance(self, step: str, mark: bytes) -> None:
        heard = hearing(self.phones, mark)
        async with self._timed(step):
            await asyncio.gather(self.stage.advance(), heard)

    @asynccontextmanager
    async def _timed(self, step: str) -> AsyncIterator[None]:
        await self.rest()
        used, began = self.cpu_ms(), time.perf_counter()
        async with asyncio.timeout(_PATIENCE):
            yield
        self.took[step].append(Took((time.perf_counter() - began) * 1000, self.cpu_ms() - used))
