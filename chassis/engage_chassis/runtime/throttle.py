"""Slow down whoever keeps trying, across all replicas."""

import math
from dataclasses import dataclass

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db
from engage_chassis.runtime.db import Tx


@dataclass(frozen=True)
class Throttle:
    """`burst` tries at once, then one every `seconds`. A row holds when its debt is paid off."""

    name: str
    burst: int
    seconds: float

    def check(self, tx: Tx, who: str) -> None:
        """Refuse if no try is left, without using one."""
        debt = tx.value(
            "SELECT extract(epoch FROM clear_at - now()) FROM throttles WHERE id = md5(:id)",
            id=self._id(who),
        )
        self._refuse_past(float(debt or 0) + self.seconds)

    def spend(self, tx: Tx, who: str) -> None:
        """Use one try, or refuse."""
        debt = tx.value(
            """INSERT INTO throttles AS t VALUES (md5(:id), now() + make_interval(secs => :cost))
               ON CONFLICT (id) DO UPDATE
               SET clear_at = greatest(t.clear_at, now()) + make_interval(secs => :cost)
               RETURNING extract(epoch FROM clear_at - now())""",
            id=self._id(who),
            cost=self.seconds,
        )
        self._refuse_past(float(debt))

    def refund(self, tx: Tx, who: str) -> None:
        tx.run(
            """UPDATE throttles SET clear_at = clear_at - make_interval(secs => :cost)
               WHERE id = md5(:id)""",
            id=self._id(who),
            cost=self.seconds,
        )

    def _id(self, who: str) -> str:
        return f"{self.name} {who}"

    def _refuse_past(self, debt: float) -> None:
        wait = debt - self.burst * self.seconds
        if wait > 0.001:
            raise Refused("too_many_attempts", retry_after=math.ceil(wait))


def forget_cleared() -> None:
    with db.transaction() as tx:
        tx.run("DELETE FROM throttles WHERE clear_at < now()")
