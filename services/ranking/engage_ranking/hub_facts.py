"""Carry hub's changes to the boards: names, teams, bans, and events edited, cloned or deleted."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from uuid import UUID

from engage_chassis.contract.awards import awards_subject
from engage_chassis.contract.facts import EventDeleted, EventFact, Fact, KeyFact, ParticipantFact
from engage_chassis.runtime import notices
from engage_chassis.runtime.db import Tx
from engage_ranking import books, generations, setup


def apply(tx: Tx, facts: Sequence[Fact]) -> None:
    changed: defaultdict[UUID, set[UUID]] = defaultdict(set)
    events: defaultdict[UUID, list[EventFact]] = defaultdict(list)
    for fact in facts:
        if isinstance(fact, ParticipantFact):
            changed[fact.event_id].add(fact.id)
        elif isinstance(fact, EventFact):
            events[fact.id].append(fact)
        elif isinstance(fact, KeyFact):
            notices.announce(tx, books.topic(fact.event_id))
        elif isinstance(fact, EventDeleted):
            tx.lock(books.topic(fact.id))
            tx.run("DELETE FROM activities WHERE event_id = :id", id=fact.id)
            tx.run("DELETE FROM set_aside WHERE subject = :name", name=awards_subject(fact.id))
            notices.announce(tx, books.topic(fact.id))
    # Locked even for those with no points: their first award may be on its way in.
    for event_id in books.lock(tx, {*changed, *events}):
        if event_id in events:
            _follow_event(tx, event_id, events[event_id])
        if event_id in changed:
            _follow_people(tx, event_id, changed[event_id])


def _follow_event(tx: Tx, event_id: UUID, facts: Sequence[EventFact]) -> None:
    book = books.hold(tx, event_id)
    generations.follow(tx, book)
    books.announce(tx, event_id)
    just_made = any(fact.version == 1 for fact in facts) and not book.settings_version
    source = (
        books.read(tx, book.event.cloned_from) if just_made and book.event.cloned_from else None
    )
    if source and source.settings_version:
        setup.inherit(tx, book, source)


def _follow_people(tx: Tx, event_id: UUID, people: Collection[UUID]) -> None:
    rows = tx.all(
        """SELECT person FROM unnest(:people) AS person
           WHERE EXISTS (SELECT FROM ledger WHERE participant_id = person OFFSET 0)""",
        people=list(people),
    )
    if rows:
        books.touch(tx, event_id, [row.person for row in rows])
