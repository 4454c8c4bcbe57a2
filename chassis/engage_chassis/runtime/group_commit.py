"""Many callers, one transaction.

Whatever arrives while a commit is under way goes into the next, so a lone caller waits for nobody
and a crowd costs a few statements.
"""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, cast

import gevent
from gevent.event import AsyncResult

from engage_chassis.contract.refusals import Refused

Item = TypeVar("Item")
Result = TypeVar("Result")

_LARGEST_GROUP = 5000


class GroupCommit(Generic[Item, Result]):
    def __init__(self, commit: Callable[[Sequence[Item]], Sequence[Result | Refused]]) -> None:
        """`commit` stores a group and returns each item's outcome, in order."""
        self._commit = commit
        self._waiting: list[tuple[Item, AsyncResult[Result | Exception]]] = []
        self._running = False

    def submit(self, item: Item) -> Result:
        """Returns only once the item has been committed."""
        pending: AsyncResult[Result | Exception] = AsyncResult()
        self._waiting.append((item, pending))
        if not self._running:
            self._running = True
            gevent.spawn(self._drain)
        outcome = pending.get()
        if isinstance(outcome, Refused):
            # One exception raised in thousands of greenlets would grow a traceback for each.
            raise Refused(outcome.code, field=outcome.field, **outcome.facts)
        if isinstance(outcome, Exception):
            raise RuntimeError("the group's commit failed") from outcome
        return cast(Result, outcome)

    def _drain(self) -> None:
        try:
            while self._waiting:
                group = self._waiting[:_LARGEST_GROUP]
                del self._waiting[:_LARGEST_GROUP]
                outcomes: Sequence[Result | Exception]
                try:
                    outcomes = self._commit([item for item, _ in group])
                except Exception as error:
                    outcomes = [error] * len(group)
                for (_, pending), outcome in zip(group, outcomes, strict=True):
                    pending.set(outcome)
        finally:
            self._running = False
