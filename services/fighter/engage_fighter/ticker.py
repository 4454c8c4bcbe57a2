"""The worker's one clock for all its fights."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import gevent
from gevent.event import Event

from engage_chassis.runtime import background
from engage_fighter.simulation import TICKS_PER_SECOND

PERIOD = 1 / TICKS_PER_SECOND
# After a longer stall, time is dropped: nobody could answer a fight that raced to catch up.
_MOST_BEHIND = 6 * PERIOD


@dataclass
class Tally:
    """Of fights' ticks since the worker started."""

    ticks: int = 0
    late: int = 0
    """Not yet sent when the next was due, or dropped."""


tally = Tally()
_wanted = Event()


def wake() -> None:
    _wanted.set()


def start(tick: Callable[[], int]) -> None:
    """`tick` returns how many fights it moved. With none, the clock rests until `wake`."""

    def run() -> None:
        _wanted.wait()
        due = time.monotonic()
        while moved := tick():
            due += PERIOD
            behind = time.monotonic() - due
            dropped = int(behind / PERIOD) if behind > _MOST_BEHIND else 0
            due += dropped * PERIOD
            tally.ticks += moved * (1 + dropped)
            tally.late += moved * ((behind > 0) + dropped)
            # Never zero, so that sockets are read between ticks however late they are.
            gevent.sleep(max(0.001, due - time.monotonic()))
        _wanted.clear()

    background.every(0, run)
