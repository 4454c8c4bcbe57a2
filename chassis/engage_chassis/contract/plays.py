"""What a game's rules take and return. Times are milliseconds since the epoch."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, TypeVar
from uuid import UUID

from engage_chassis.contract.activities import ActivitySettings

T = TypeVar("T")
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
    attempt: int = 1
    """Which of this participant's plays of the activity this is."""
    shared: object = None

    def given(self, kind: type[T]) -> T:
        """What the game's `Books` read for this action, such as the prizes in stock."""
        if not isinstance(self.shared, kind):
            raise TypeError(f"no {kind.__name__} was read for this step")
        return self.shared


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
    free_ms: int = 0
    """A pause that has just ended, and is left out of the play's time."""


@dataclass(frozen=True)
class Owner:
    activity_id: UUID
    revision: int
    event_id: UUID
    participant_id: UUID
    name: str
    preview: bool
    attempt: int = 1
    identity: str | None = None
    """Shared with the same person's other entries, which count towards the same limits."""


@dataclass(frozen=True)
class Play:
    """A play as the engine holds it. Rules see only its state and a context."""

    id: UUID
    owner: Owner
    settings: ActivitySettings
    started_at: int
    state: Any = None
    version: int = 0
    points: int = 0
    deadline: int | None = None
    ended_at: int | None = None
    ending: Ending | None = None
    earned: Mapping[str, int] = field(default_factory=dict)
    unsent: tuple[tuple[Award, int], ...] = ()
    """Awards earned since the play was loaded, each with its time."""

    def context(self, now: int, random: Random, shared: object = None) -> Context[Any]:
        """The clock stops with the play."""
        now, attempt = self.ended_at or now, self.owner.attempt
        return Context(self.settings, now, random, self.started_at, self.deadline, attempt, shared)
