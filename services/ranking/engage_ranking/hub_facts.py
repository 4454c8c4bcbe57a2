"""Carry hub's changes to the boards: names, bans, and events renamed or deleted."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from engage_chassis.contract.awards import awards_subject
from engage_chassis.contract.facts import EventDeleted, EventFact, Fact, KeyFact, ParticipantFact
from engage_chassis.runtime import notices
from engage_chassis.runtime.db import Tx
from engage_ranking import boards


def apply(tx: Tx, facts: Sequence[Fact]) -> None:
    changed: defaultdict[UUID, set[UUID]] = defaultdict(set)
    for fact in facts:
        if isinstance(fact, ParticipantFact):
            changed[fact.event_id].add(fact.id)
        elif isinstance(fact, KeyFact):
            notices.announce(tx, boards.topic(fact.event_id))
        elif isinstance(fact, EventFact | EventDeleted):
            notices.announce(tx, boards.topic(fact.id))
        if isinstance(fact, EventDeleted):
            tx.run("DELETE FROM set_aside WHERE subject = :name", name=awards_subject(fact.id))
    # Locked even for those with no standing: their first award may be on its way in.
    for event_id in boards.lock(tx, changed):
        boards.refresh_people(tx, event_id, changed[event_id])
