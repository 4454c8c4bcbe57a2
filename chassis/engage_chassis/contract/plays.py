"""What a game's rules take and return. Times are milliseconds since the epoch."""

from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, TypeVar

Settings_co = TypeVar("Settings_co", covariant=True)
State_co = TypeVar("State_co", covariant=True)

Ending = Literal["completed", "timed_out", "out_of_turns", "gave_up"]


@dataclass(frozen=True)
class Context(Generic[Settings_co]):
    settings: Settings_co
    """The revision that the play began with."""
    now: int
    random: Random
    started_at: int
    deadline: int | None = None


@dataclass(frozen=True)
class Award:
    name: str
    """Unique within a play, such as `pair:sun`."""
    points: int


@dataclass(frozen=True)
class Step(Generic[State_co]):
    state: State_co
    awards: tuple[Award, ...] = ()
    deadline: int | Literal["unchanged"] | None = "unchanged"
    """When the game's `expire` is called. None stops the clock."""
    ending: Ending | None = None
    starts_clock: bool = False
    """The play's time counts from this step: what came before, like choosing a level, is free."""
