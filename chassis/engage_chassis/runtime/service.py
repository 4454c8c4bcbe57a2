"""A service is a value: its routes, and the work it does beside them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module

from engage_chassis.contract.facts import CHANGES, Fact
from engage_chassis.runtime.api import Api
from engage_chassis.runtime.db import Tx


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
