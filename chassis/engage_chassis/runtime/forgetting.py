"""Clear an event, or erase one person, in this service's schema.

The service's hooks run first, and wait for the rows that they delete. The chassis's own copies go
afterwards, so they include whatever a write under way has just added.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from uuid import UUID

from engage_chassis.contract.awards import awards_subject
from engage_chassis.contract.bulletins import bulletin_subject
from engage_chassis.runtime import access, epochs, outbox, recalls
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.service import ClearHook, EraseHook, Service


@dataclass
class _Hooks:
    on_clear: Sequence[ClearHook] = ()
    on_erase: Sequence[EraseHook] = ()


_hooks = _Hooks()


def use_hooks_of(service: Service) -> None:
    _hooks.on_clear, _hooks.on_erase = service.on_clear, service.on_erase


def _begin(tx: Tx, event_id: UUID) -> None:
    tx.run("SET LOCAL statement_timeout = 0")
    tx.lock("directory")
    epochs.hold(tx, event_id, shared=False)


def clear(tx: Tx, event_id: UUID, epoch: int) -> None:
    """Drop all that is of an earlier epoch than this. Does nothing if that was done already."""
    if epochs.current(tx, event_id) >= epoch:
        return
    _begin(tx, event_id)
    if epochs.current(tx, event_id) >= epoch:
        return
    tx.run(
        """UPDATE known_events SET fact = jsonb_set(fact, '{epoch}', to_jsonb(:epoch))
           WHERE id = :id""",
        id=event_id,
        epoch=epoch,
    )
    for hook in _hooks.on_clear:
        hook(tx, event_id)
    known = tx.all("DELETE FROM known_participants WHERE event_id = :id RETURNING id", id=event_id)
    drop_mentions(tx, event_id, [row.id for row in known])
    recalls.withdraw(
        tx,
        event_id,
        """subject = :awards OR starts_with(body, '[')
           OR CAST(body AS json)->>'kind' IN ('participant', 'access')""",
        awards=awards_subject(event_id),
    )
    tx.run("DELETE FROM replies WHERE event_id = :id", id=event_id)
    tx.run("DELETE FROM set_aside WHERE subject LIKE :ending", ending=f"%.{event_id}")
    access.end_epochs_before(tx, event_id, epoch)


def erase(tx: Tx, event_id: UUID, participant_id: UUID) -> None:
    """Leave nothing of this person but a tombstone. Does nothing if there is one already."""
    _begin(tx, event_id)
    if tx.value("SELECT 1 FROM erased_participants WHERE id = :id", id=participant_id):
        return
    for hook in _hooks.on_erase:
        hook(tx, event_id, participant_id)
    tx.run("DELETE FROM known_participants WHERE id = :id", id=participant_id)
    drop_mentions(tx, event_id, [participant_id])
    who = str(participant_id)
    for message in recalls.withdraw(tx, event_id, "strpos(body, :who) > 0", who=who):
        # The others' awards or facts in this message may not have been read yet.
        listed = json.loads(message.body) if message.body.startswith("[") else []
        if others := [each for each in listed if each.get("participant_id", each["id"]) != who]:
            outbox.add(tx, message.subject, json.dumps(others), event_id=event_id)
    tx.run("DELETE FROM set_aside WHERE position(:who IN body) > 0", who=who.encode())
    access.end_for_good(tx, event_id, participant_id)


def drop_mentions(tx: Tx, event_id: UUID, people: Collection[UUID]) -> None:
    """Delete stored replies about these people, and take their names out of audit entries."""
    tx.run(
        """DELETE FROM replies WHERE id IN (
               SELECT id FROM replies, unnest(mentions) AS mention
               JOIN unnest(CAST(:people AS uuid[])) AS person ON person = mention)""",
        people=list(people),
    )
    for message in recalls.withdraw(
        tx,
        event_id,
        "subject = :bulletins AND CAST(body AS json)->>'subject_id' = ANY(:people)",
        bulletins=bulletin_subject(event_id),
        people=[str(person) for person in people],
    ):
        nameless = json.loads(message.body) | {"subject_id": None, "subject": ""}
        outbox.add(tx, message.subject, json.dumps(nameless), event_id=event_id)
