"""What is left of each prize: its published starting stock, plus restocks, less the units held.

Whatever can lower that takes `lock` before counting. The order is always a row first (a play's
or the activity's), and then this lock.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time
from typing import Literal
from uuid import UUID
from zoneinfo import ZoneInfo

from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities
from engage_chassis.engine.activities import Activity
from engage_chassis.runtime import auth, clock, directory
from engage_chassis.runtime.db import Tx
from engage_wheel.prizes import Prize
from engage_wheel.settings import Settings


@dataclass(frozen=True)
class Count:
    prize: Prize
    restocked: int
    won: int
    reserved: int
    delivered: int
    today: int

    @property
    def left(self) -> int | None:
        starting = self.prize.stock
        return None if starting is None else starting + self.restocked - self.won - self.reserved

    @property
    def in_stock(self) -> bool:
        quota = self.prize.daily_quota
        return (self.left is None or self.left > 0) and (quota is None or self.today < quota)

    def after_taking(self, units: int) -> "Count":
        return replace(self, reserved=self.reserved + units, today=self.today + units)


def lock(tx: Tx, activity_id: UUID) -> None:
    tx.lock(f"stock {activity_id}", now=False)


def current_settings(tx: Tx, activity: Activity) -> Settings:
    if activity.revision is None:
        return activities.draft(tx, Settings, activity.id)
    return activities.published(tx, Settings, activity)


def counts(tx: Tx, activity: Activity, prizes: Sequence[Prize]) -> list[Count]:
    real = [prize for prize in prizes if not prize.no_prize]
    if not real:
        return []
    zone = ZoneInfo(directory.event(activity.event_id).timezone)
    rows = tx.all(
        """SELECT (SELECT CAST(coalesce(sum(units), 0) AS bigint) FROM stock_log
                   WHERE activity_id = :id AND prize_id = wanted AND kind = 'restock'), held.*
           FROM unnest(CAST(:prizes AS text[])) WITH ORDINALITY AS listed (wanted, place),
                LATERAL (SELECT count(code) AS won, count(*) - count(code) AS reserved,
                                count(delivered_at) AS delivered,
                                count(*) FILTER (WHERE taken_at >= :midnight) AS today
                         FROM spins WHERE activity_id = :id AND prize_id = wanted) AS held
           ORDER BY place""",
        id=activity.id,
        prizes=[prize.id for prize in real],
        midnight=datetime.combine(clock.now().astimezone(zone).date(), time(), zone),
    )
    return [Count(prize, *row) for prize, row in zip(real, rows, strict=True)]


def limited(tx: Tx, activity: Activity, settings: Settings) -> list[Count]:
    """A prize with no limit is not counted, so a busy wheel does not slow down."""
    prizes = [p for p in settings.prizes if (p.stock, p.daily_quota) != (None, None)]
    return counts(tx, activity, prizes)


def offered(settings: Settings, counted: Iterable[Count]) -> frozenset[str]:
    out = {count.prize.id for count in counted if not count.in_stock}
    return frozenset(prize.id for prize in settings.prizes if not prize.no_prize) - out


def in_stock(tx: Tx, activity: Activity, settings: Settings) -> frozenset[str]:
    return offered(settings, limited(tx, activity, settings))


def restock(tx: Tx, activity_id: UUID, prize_id: str, units: int, note: str) -> Prize:
    activity = activities.hold(tx, activity_id)
    lock(tx, activity.id)
    prizes = activities.published(tx, Settings, activity).prizes
    found = counts(tx, activity, [prize for prize in prizes if prize.id == prize_id])
    if not found:
        raise Refused("prize_not_found")
    prize, left = found[0].prize, found[0].left
    if left is None:
        raise Refused("stock_is_unlimited")
    if left + units < 0:
        raise Refused("not_that_many_left", field="units", left=left)
    _log(tx, activity, prize, "restock", units, note)
    return prize


def correct(tx: Tx, activity: Activity) -> None:
    """Publishing may change a starting stock. That is logged, and never leaves less than none."""
    if activity.revision is None:
        return
    lock(tx, activity.id)
    published = activities.published(tx, Settings, activity).prizes
    before = {prize.id: prize.stock for prize in published if not prize.no_prize}
    for count in counts(tx, activity, activities.draft(tx, Settings, activity.id).prizes):
        prize = count.prize
        if count.left is not None and count.left < 0:
            least = count.won + count.reserved - count.restocked
            raise Refused("stock_below_given", name=prize.name, least=least)
        if prize.id not in before or before[prize.id] != prize.stock:
            _log(tx, activity, prize, "correction", prize.stock, "")


def _log(
    tx: Tx,
    activity: Activity,
    prize: Prize,
    kind: Literal["restock", "correction"],
    units: int | None,
    note: str,
) -> None:
    tx.run(
        """INSERT INTO stock_log (activity_id, prize_id, prize_name, kind, units, note, member)
           VALUES (:id, :prize_id, :name, :kind, :units, :note, :member)""",
        id=activity.id,
        prize_id=prize.id,
        name=prize.name,
        kind=kind,
        units=units,
        note=note,
        member=auth.require_role("editor").email,
    )
