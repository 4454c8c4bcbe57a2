"""Move overdue rooms on, and delete expired quick rooms. Every worker does both."""

from functools import partial
from uuid import UUID

from gevent.pool import Pool

from engage_chassis.contract.facts import EventDeleted
from engage_chassis.runtime import background, clock, db, directory, internal
from engage_trivia.live import gate, leases, rooms, rules

# The worker that sets a deadline wakes for it. The others look this often, in case it has died.
_LOOK_EVERY = 1.0


def start() -> None:
    background.every(leases.RENEW_SECONDS, leases.renew)
    background.every(0, _advance_overdue)
    background.every(5, _delete_expired)


def _advance_overdue() -> None:
    leases.ensure()
    rooms.deadlines_changed.clear()
    with db.transaction() as tx:
        soonest = tx.all(
            """SELECT id, due_at FROM rooms
               WHERE due_at IS NOT NULL AND (expires_at IS NULL OR expires_at > now())
               ORDER BY due_at LIMIT 100"""
        )
    now = clock.now_ms()
    overdue = [partial(_advance, row.id) for row in soonest if row.due_at <= now]
    if not all(Pool(4).map(background.attempt, overdue)) or not overdue:
        waits = [(row.due_at - now) / 1000 for row in soonest if row.due_at > now]
        rooms.deadlines_changed.wait(min([_LOOK_EVERY, *waits]))


def _advance(room_id: UUID) -> None:
    with db.transaction() as tx:
        stored = rooms.hold(tx, room_id, shared=False)
        # The open question runs out as usual, but no other is asked.
        held = stored.room.phase == "reveal" and gate.switched_off(tx, stored.heading)
        rooms.change(tx, room_id, rules.pause if held else rules.tick)


def _delete_expired() -> None:
    with db.transaction() as tx:
        expired = tx.all("SELECT event_id FROM rooms WHERE expires_at <= now() LIMIT 100")
    for row in expired:
        internal.call("DELETE", "hub", f"/quick-events/{row.event_id}")
        with db.transaction() as tx:
            directory.store(tx, [EventDeleted(id=row.event_id)])
