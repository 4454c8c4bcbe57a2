"""Rooms follow their event into and out of a rehearsal."""

from collections.abc import Sequence
from functools import partial

from engage_chassis.contract.facts import EventFact, Fact
from engage_chassis.runtime.db import Tx
from engage_trivia.live import rooms
from engage_trivia.live.rules import Room


def follow_changes(tx: Tx, facts: Sequence[Fact]) -> None:
    events = [fact.id for fact in facts if isinstance(fact, EventFact)]
    if not events:
        return
    behind = tx.all(
        """SELECT rooms.id, fact @> '{"rehearsal": true}' AS rehearsal
           FROM rooms JOIN known_events ON known_events.id = event_id
           WHERE event_id = ANY(:events) AND activity_id IS NOT NULL
             AND (fact @> '{"rehearsal": true}') <> (state @> '{"rehearsal": true}')
           ORDER BY rooms.id""",
        events=events,
    )
    for row in behind:
        rooms.change(tx, row.id, partial(_marked, rehearsal=row.rehearsal))


def _marked(room: Room, _now: int, *, rehearsal: bool) -> Room:
    return room.but(rehearsal=rehearsal)
