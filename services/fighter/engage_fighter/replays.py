"""Fights that nobody is playing, shown at their own pace: stored ones, and bots' exhibitions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat
from uuid import uuid4

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine.plays import RANDOM
from engage_chassis.runtime.sockets import Connection
from engage_fighter import matches, ticker, views
from engage_fighter.lineups import BOT_NAMES, CHARACTERS
from engage_fighter.matches import Setup
from engage_fighter.settings import Settings
from engage_fighter.simulation import Fight
from engage_fighter.views import Corner, FightFrame

# Each costs as much as a live fight, which they must not crowd out.
MOST_AT_ONCE = 40


@dataclass(frozen=True)
class Replay:
    frame: FightFrame
    ticks: Iterator[Fight]

    def __post_init__(self) -> None:
        if len(_showing) >= MOST_AT_ONCE:
            raise Refused("try_again")

    def frames(self) -> Sequence[View]:
        return [self.frame.model_copy(update={"status": "running"})]

    def subscribe(self, connection: Connection) -> None:
        _showing[connection] = self
        ticker.wake()

    def unsubscribe(self, connection: Connection) -> None:
        _showing.pop(connection, None)

    def receive(self, message: object) -> Sequence[View]:
        raise Refused("forbidden")


_showing: dict[Connection, Replay] = {}


def exhibition(settings: Settings, banner: str) -> Replay:
    setup = Setup(settings.terms, RANDOM.getrandbits(31), ("medium", "medium"))
    frame = FightFrame(
        id=uuid4(),
        status="void",
        corners=[
            Corner(name=name, character=character, bot="medium")
            for name, character in zip(BOT_NAMES, RANDOM.sample(CHARACTERS, 2), strict=True)
        ],
        rounds=setup.terms.rounds,
        health=setup.terms.health,
        banner_text=banner,
    )
    return Replay(frame, matches.play(setup, repeat((0, 0))))


def tick() -> int:
    showing = list(_showing.items())
    for connection, replay in showing:
        if fight := next(replay.ticks, None):
            connection.send(views.tick_frame(fight))
        else:
            connection.send(replay.frame)
            del _showing[connection]
    return len(showing)
