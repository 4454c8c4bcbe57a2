"""Record what outside games post."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID
from weakref import WeakValueDictionary

from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.principals import Key
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db, directory, epochs
from engage_chassis.runtime.catalog import installed
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.group_commit import GroupCommit
from engage_ranking import books, ledger, people, posted
from engage_ranking.entries import Entry, Reference
from engage_ranking.people import Outsider
from engage_ranking.posted import PostedAward

Outcome = Entry | Refused


@dataclass(frozen=True)
class _Offer:
    source: str
    award: PostedAward
    epoch: int
    """The event's, when its participant was looked up."""
    objection: Refused | None
    """Why it cannot be taken as new. A repeat gets its receipt all the same."""


# Posts that meet on one event share a commit, instead of each holding a connection while it
# waits for the event's lock.
_queues: WeakValueDictionary[UUID, GroupCommit[list[_Offer], list[Outcome]]] = WeakValueDictionary()


def post(key: Key, awards: Sequence[PostedAward]) -> list[Outcome]:
    """Each award's entry in the ledger, new or old, or why it has none."""
    event = directory.event(key.event_id)
    names = people.look_up(event.id, {a.participant_id for a in awards if a.participant_id})
    offers = [
        _Offer(str(key.id), award, event.epoch, _objection(event, award, names)) for award in awards
    ]
    queue = _queues.setdefault(event.id, GroupCommit(partial(_commit, event.id)))
    return queue.submit(offers)


def _objection(
    event: EventFact, award: PostedAward, names: Mapping[UUID, str | Refused]
) -> Refused | None:
    try:
        earner = posted.earner(event.id, award)
        posted.check_words(award, event, installed())
    except Refused as refusal:
        return refusal
    if not event.active:
        return Refused("event_closed")
    name = names.get(earner) if award.participant_id else None
    return name if isinstance(name, Refused) else None


def _commit(event_id: UUID, requests: Sequence[list[_Offer]]) -> list[list[Outcome]]:
    with db.transaction() as tx:
        if not books.lock(tx, [event_id]):
            raise Refused("event_not_found")
        draft = _open_draft(tx, event_id, [offer for offers in requests for offer in offers])
        outcomes = [[draft.consider(offer) for offer in offers] for offers in requests]
        if draft.added:
            ledger.append(tx, event_id, draft.added)
            _note_new_names(tx, event_id, draft.outsiders)
            people.name_outsiders(tx, draft.outsiders)
    return outcomes


def _note_new_names(tx: Tx, event_id: UUID, outsiders: Sequence[people.Outsider]) -> None:
    """Points alone do not make a board read someone's name again."""
    if not outsiders:
        return
    renamed = tx.tuples(
        """SELECT id FROM unnest(:ids, :names) AS given (id, name)
           WHERE name <> (SELECT name FROM outsiders WHERE id = given.id)""",
        ids=[each.id for each in outsiders],
        names=[each.name for each in outsiders],
    )
    if renamed:
        books.touch(tx, event_id, {person for (person,) in renamed})


@dataclass
class _Draft:
    """The part of the ledger that a group of offers touches, as each of them leaves it."""

    event_id: UUID
    epoch: int
    now: datetime
    cleared_at: datetime | None
    cleared: Collection[tuple[str, str]]
    """The sources and digests of those that went with a clearing."""
    erased: Collection[UUID]
    held: dict[Reference, Entry]
    reversed: set[Reference]
    added: list[Entry] = field(default_factory=list)
    outsiders: list[Outsider] = field(default_factory=list)

    def consider(self, offer: _Offer) -> Outcome:
        if first := self.held.get((offer.source, offer.award.id)):
            repeated = first.digest == posted.digest(offer.award)
            return first if repeated else Refused("award_conflict", field="id")
        if offer.epoch < self.epoch:
            return Refused("award_cleared", field="id")
        try:
            return offer.objection or self._add(offer.source, offer.award)
        except Refused as refusal:
            return refusal

    def _add(self, source: str, award: PostedAward) -> Entry:
        # A microsecond apart, so that the earlier award of a batch reached its score first.
        now = self.now + timedelta(microseconds=len(self.added))
        entry = posted.entry(self.event_id, source, award, now)
        earner = posted.earner(self.event_id, award)
        if earner in self.erased:
            raise Refused("person_erased", field="external_id")
        if (source, entry.digest) in self.cleared or (
            self.cleared_at and entry.occurred_at < self.cleared_at
        ):
            raise Refused("award_cleared", field="id")
        if award.reverses is not None:
            target = (source, award.reverses)
            undone = target in self.reversed
            posted.check_reversal(entry, self.held.get(target), already_reversed=undone)
            self.reversed.add(target)
        if award.external_id and award.name:
            person = (earner, self.event_id, award.external_id, award.name)
            self.outsiders.append(Outsider(*person, named_at=entry.occurred_at))
        self.held[entry.reference] = entry
        self.added.append(entry)
        return entry


def _open_draft(tx: Tx, event_id: UUID, offers: Sequence[_Offer]) -> _Draft:
    targets = {(offer.source, offer.award.reverses) for offer in offers if offer.award.reverses}
    query = "SELECT cleared_at, clock_timestamp() FROM books WHERE event_id = :id"
    cleared_at, now = tx.one(query, id=event_id)
    earners = [posted.earner(event_id, offer.award) for offer in offers if not offer.objection]
    return _Draft(
        event_id,
        epochs.current(tx, event_id),
        now,
        cleared_at,
        cleared=_cleared(tx, event_id, offers) if cleared_at else (),
        erased=people.erased(tx, earners),
        held=ledger.find(tx, event_id, {(o.source, o.award.id) for o in offers} | targets),
        reversed=ledger.reversals_of(tx, event_id, targets),
    )


def _cleared(tx: Tx, event_id: UUID, offers: Sequence[_Offer]) -> set[tuple[str, str]]:
    rows = tx.all(
        "SELECT source, digest FROM cleared_awards WHERE digest = ANY(:digests) AND event_id = :id",
        digests=[posted.digest(offer.award) for offer in offers],
        id=event_id,
    )
    return {(source, digest) for source, digest in rows}
