"""This service's copies of hub's events, participants and keys.

Facts from the stream keep them current, and a miss is fetched from hub. A service's own tables
refer to `known_events` with `ON DELETE CASCADE`, which is how deleting an event reaches them.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar
from uuid import UUID

from pydantic import TypeAdapter

from engage_chassis.contract.facts import (
    AccessFact,
    EventDeleted,
    EventFact,
    Fact,
    KeyFact,
    ParticipantErased,
    ParticipantFact,
    ParticipantFacts,
    ParticipantIds,
    event_of,
)
from engage_chassis.contract.principals import Participant
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import access, db, epochs, forgetting, internal
from engage_chassis.runtime.consumer import Consumer, Message
from engage_chassis.runtime.db import Tx

Copy = TypeVar("Copy", EventFact, ParticipantFact, KeyFact)
Dated = EventFact | ParticipantFact | AccessFact

_fact: TypeAdapter[Fact] = TypeAdapter(Fact)
_facts = TypeAdapter(Sequence[Fact])
_FETCHED_AT_ONCE = 500
_KINDS = {EventFact: "events", ParticipantFact: "participants", KeyFact: "keys"}


def follow(
    service: str, subject: str, reactions: Sequence[Callable[[Tx, Sequence[Fact]], None]]
) -> None:
    def handle(tx: Tx, messages: Sequence[Message]) -> None:
        facts = store(tx, [fact for message in messages for fact in _read(message.data)])
        for react in reactions:
            react(tx, facts)

    Consumer(f"{service}-facts", subject, handle).start()


def _read(data: bytes) -> Sequence[Fact]:
    return _facts.validate_json(data) if data.startswith(b"[") else [_fact.validate_json(data)]


def store(tx: Tx, facts: Sequence[Fact]) -> list[Fact]:
    """Returns them without those about people who have since been cleared or erased."""
    deleted = [fact.id for fact in facts if isinstance(fact, EventDeleted)]
    erased = [fact for fact in facts if isinstance(fact, ParticipantErased)]
    risen = _risen_epochs(tx, facts)
    # Shared among writers of copies, so that only a deletion has to wait for them.
    tx.lock("directory", shared=not (deleted or erased or risen))
    for event_id in deleted:
        _delete_event(tx, event_id)
    for event_id, epoch in risen.items():
        forgetting.clear(tx, event_id, epoch)
    for person in erased:
        forgetting.erase(tx, person.event_id, person.id)
    standing = _still_standing(tx, facts)
    for model, kind in _KINDS.items():
        if copies := [fact for fact in standing if isinstance(fact, model)]:
            _store_copies(tx, kind, copies)
    for fact in standing:
        if isinstance(fact, AccessFact):
            access.store(tx, fact)
    return standing


def _risen_epochs(tx: Tx, facts: Sequence[Fact]) -> dict[UUID, int]:
    """Facts come in any order, so a participant's may be the first to tell of a clearing."""
    told: dict[UUID, int] = {}
    for fact in facts:
        if isinstance(fact, Dated) and fact.epoch > 1 and (event_id := event_of(fact)):
            told[event_id] = max(fact.epoch, told.get(event_id, 1))
    return {each: epoch for each, epoch in told.items() if epoch > epochs.current(tx, each)}


def _still_standing(tx: Tx, facts: Sequence[Fact]) -> list[Fact]:
    rows = tx.all(
        """SELECT event_id AS id, epoch FROM epochs WHERE event_id = ANY(CAST(:events AS uuid[]))
           UNION ALL SELECT id, NULL FROM erased_participants WHERE id = ANY(:ids)""",
        events=list({event_of(fact) for fact in facts}),
        ids=[fact.id for fact in facts],
    )
    epoch_of: dict[UUID | None, int] = {row.id: row.epoch for row in rows if row.epoch}
    erased = {row.id for row in rows if not row.epoch}
    standing: list[Fact] = []
    for fact in facts:
        epoch = epoch_of.get(event_of(fact), 1)
        if isinstance(fact, EventFact):
            standing.append(fact.model_copy(update={"epoch": epoch}))
        elif not isinstance(fact, Dated) or (fact.epoch == epoch and fact.id not in erased):
            standing.append(fact)
    return standing


def _store_copies(tx: Tx, kind: str, facts: Sequence[Fact]) -> None:
    tx.run(
        f"""INSERT INTO known_{kind} AS known (fact)
            SELECT DISTINCT ON (fact->>'id') fact
            FROM jsonb_array_elements(CAST(:facts AS jsonb)) AS fact
            WHERE NOT EXISTS (
                SELECT FROM deleted_events
                WHERE id = CAST(coalesce(fact->>'event_id', fact->>'id') AS uuid))
            ORDER BY fact->>'id', fact->'version' DESC
            ON CONFLICT (id) DO UPDATE SET fact = excluded.fact
            WHERE known.fact->'version' < excluded.fact->'version'""",
        facts=_facts.dump_json(facts).decode(),
    )


def _delete_event(tx: Tx, event_id: UUID) -> None:
    tx.run("SET LOCAL statement_timeout = 0")
    tx.run("INSERT INTO deleted_events (id) VALUES (:id) ON CONFLICT DO NOTHING", id=event_id)
    tx.run("DELETE FROM known_events WHERE id = :id", id=event_id)
    for table in ("known_participants", "known_keys", "outbox", "epochs", "erased_participants"):
        tx.run(f"DELETE FROM {table} WHERE event_id = :id", id=event_id)


def find(model: type[Copy], wanted: UUID) -> Copy | None:
    """Our copy, or hub's if we have none yet. None if hub has none either."""
    kind = _KINDS[model]
    query = f"SELECT fact FROM known_{kind} WHERE id = :id"
    with db.transaction() as tx:
        stored = tx.value(query, id=wanted)
        if stored is None and tx.value("SELECT 1 FROM deleted_events WHERE id = :id", id=wanted):
            return None
    if stored is None and (fetched := internal.call("GET", "hub", f"/{kind}/{wanted}")):
        with db.transaction() as tx:
            store(tx, [model.model_validate_json(fetched)])
            stored = tx.value(query, id=wanted)
    return None if stored is None else model.model_validate(stored)


def fetch_participants(wanted: Sequence[UUID]) -> None:
    """Store hub's copies of these people."""
    for start in range(0, len(wanted), _FETCHED_AT_ONCE):
        some = ParticipantIds(ids=list(wanted[start : start + _FETCHED_AT_ONCE]))
        if fetched := internal.call("POST", "hub", "/participant-copies", some):
            with db.transaction() as tx:
                store(tx, ParticipantFacts.model_validate_json(fetched).participants)


def event(event_id: UUID) -> EventFact:
    found = find(EventFact, event_id)
    if found is None:
        raise Refused("event_not_found")
    return found


def name_of(tx: Tx, participant: Participant) -> str:
    """The name in the token, unless it has been changed since."""
    renamed = tx.value("SELECT name FROM known_participants WHERE id = :id", id=participant.id)
    return str(renamed or participant.name)
