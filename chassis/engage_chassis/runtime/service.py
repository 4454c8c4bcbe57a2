"""A service is a value: its routes, and the work it does beside them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from uuid import UUID

from engage_chassis.contract.facts import CHANGES, Fact
from engage_chassis.runtime.api import Api
from engage_chassis.runtime.db import AnyRow, Tx

ClearHook = Callable[[Tx, UUID], None]
EraseHook = Callable[[Tx, UUID, UUID], None]
Records = Mapping[str, Sequence[AnyRow]]


@dataclass(frozen=True)
class Service:
    name: str
    summary: str
    apis: Sequence[Api]
    start: Sequence[Callable[[], object]] = ()
    """Called once in each worker, to check settings and begin background work."""
    facts: str | None = CHANGES
    """Which of hub's facts to keep copies of. Hub itself needs none."""
    on_facts: Sequence[Callable[[Tx, Sequence[Fact]], None]] = ()
    """Called in the transaction that stores those copies."""
    on_clear: Sequence[ClearHook] = ()
    """Given an event whose epoch has risen, delete all that was played in it."""
    on_erase: Sequence[EraseHook] = ()
    """Given an event and a participant, delete all that is held of that person."""
    personal_data: Sequence[Callable[[Tx, UUID, UUID], Records]] = ()
    """Given the same, the rows that are held of that person, under the name of what they are."""
    uses: Sequence[str] = ()
    """Other packages that bring `migrations` or a `refusals.toml` into this service."""
    seed: Callable[[Tx], list[str]] | None = None
    """Runs after every migration, and returns lines for the operator."""

    @property
    def package(self) -> str:
        return f"engage_{self.name}"


def load_service(name: str) -> Service:
    service: Service = import_module(f"engage_{name}.service").service
    return service
