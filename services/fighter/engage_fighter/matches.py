"""A fight with its bots, and the tape from which it can be played again."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, repeat
from typing import NamedTuple

from engage_fighter import bots, simulation
from engage_fighter.bots import Level
from engage_fighter.simulation import Fight, Terms

EDITION = 2
"""Of the simulation and the bots. A tape tells the truth only under the one that recorded it."""

Keys = tuple[int, int]
Tape = tuple[tuple[int, int, int], ...]
"""What people pressed, in runs: each side's keys, and for how many ticks."""


class Setup(NamedTuple):
    terms: Terms
    seed: int
    bots: tuple[Level | None, Level | None]
    """None where a person plays."""
    edition: int = EDITION


class Match(NamedTuple):
    setup: Setup
    past: tuple[Fight, ...]
    """The last few ticks, for the bots to look back on."""

    @property
    def fight(self) -> Fight:
        return self.past[-1]


def begin(setup: Setup) -> Match:
    return Match(setup, (simulation.begin(setup.terms),))


def advance(match: Match, pressed: Keys) -> Match:
    """One tick. Whatever is pressed for a bot's side is ignored."""
    (_, seed, (first, second), _), past = match
    inputs = (
        bots.keys(first, 0, seed, past) if first else pressed[0],
        bots.keys(second, 1, seed, past) if second else pressed[1],
    )
    return Match(match.setup, (*past[1 - bots.MEMORY :], simulation.step(past[-1], inputs)))


def record(pressed: Sequence[Keys]) -> Tape:
    return tuple((*keys, len(list(run))) for keys, run in groupby(pressed))


def unwind(tape: Tape) -> Iterator[Keys]:
    return chain.from_iterable(repeat((first, second), ticks) for first, second, ticks in tape)


def play(setup: Setup, pressed: Iterator[Keys]) -> Iterator[Fight]:
    """Each tick, until the fight or the keys run out."""
    match = begin(setup)
    yield match.fight
    for keys in pressed:
        match = advance(match, keys)
        yield match.fight
        if match.fight.phase == "over":
            return
