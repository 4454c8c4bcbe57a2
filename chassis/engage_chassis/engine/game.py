"""A game is a value: its settings, its pure rules, and what may be seen of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar
from uuid import UUID

from pydantic import BaseModel, TypeAdapter

from engage_chassis.contract.activities import ActivitySettings
from engage_chassis.contract.awards import Merits
from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language, View
from engage_chassis.contract.plays import Context, Step
from engage_chassis.contract.results import Column, Results
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.admission import HostedAttempts
from engage_chassis.engine.books import Books
from engage_chassis.runtime.db import Tx

if TYPE_CHECKING:
    from engage_chassis.runtime.exports.pdf import Drawing

Settings = TypeVar("Settings", bound=ActivitySettings)
State = TypeVar("State")


@dataclass(frozen=True)
class Table:
    name: str
    title: Words
    columns: Sequence[Column]
    sql: str
    """Ordered rows for `:activity_id`, with a column for each key. It may use `:language`."""
    private_fields: bool = False
    """Its spreadsheets also get the private fields of each row's `participant_id`."""


@dataclass(frozen=True)
class Report:
    results: Callable[[Tx, Activity, Language], Results]
    """Its return annotation documents the route."""
    tables: Sequence[Table]
    """The first is exported when none is named."""
    ranking: Sequence[Column] = ()
    """Which of a play's figures the activity's own ranking shows beside points and time."""
    drawing: "Callable[[Activity, Tx], Drawing | None] | None" = None
    """A picture of the game's own, which its PDF has after the figures."""


@dataclass(frozen=True)
class Game(Generic[Settings, State]):
    slug: str
    settings: type[Settings]
    """Validation, OpenAPI and the panel's form."""
    sample: Callable[[Language], dict[str, Any]]
    """What a new activity starts with, so that `{}` is playable."""
    state: type[State]
    action: Any
    """A model with a literal `type`, or a union of them."""
    start: Callable[[Context[Settings]], Step[State]]
    act: Callable[[State, Any, Context[Settings]], Step[State]]
    expire: Callable[[State, Context[Settings]], Step[State]]
    """Called with `ctx.now` at the deadline, however late the server gets to it."""
    view: Callable[[State, Context[Settings]], View]
    """The only way state leaves the server. Its return annotation documents the routes."""
    figures: Callable[[State, Context[Settings]], Mapping[str, int | str]]
    """A play in a few values, stored beside it for reports and sent with its last award."""
    bot: Callable[[State, Context[Settings]], BaseModel]
    """A fallible player's next action, for sample results and the conformance suite."""
    report: Report
    books: Books | None = None
    merits: Callable[[State], Merits] | None = None
    """For a game of questions, when a play ends."""
    hosted_attempts: HostedAttempts | None = None
    """For a game that is also played outside the engine. These use up attempts too."""
    check: Callable[[Settings], None] | None = None
    """Run on saving, for what takes I/O to know. A refusal's `field` is a path in the settings."""
    before_publishing: Callable[[Tx, Activity], None] | None = None
    """With the activity held. It may refuse a draft that the game's own tables contradict."""
    after_publishing: Callable[[Tx, UUID], None] | None = None
    """For a game whose own tables follow the published settings."""
    before_deleting: Callable[[Tx, UUID], None] | None = None
    """For a game with more to withdraw than its rows, which go with the activity by cascade."""
    format: int = 1
    """Stored with each state. Raise it in the change whose migration reshapes them."""

    @cached_property
    def states(self) -> TypeAdapter[State]:
        return TypeAdapter(self.state)


AnyGame = Game[Any, Any]
