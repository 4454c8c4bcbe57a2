"""Tell the other services what changed, in the transaction that changes it."""

from collections.abc import Sequence

from engage_chassis.contract.facts import (
    AccessFact,
    Fact,
    KeyFact,
    ParticipantFact,
    event_of,
    subject_of,
)
from engage_chassis.runtime import access, directory, outbox
from engage_chassis.runtime.db import Tx


def publish(tx: Tx, fact: Fact) -> None:
    outbox.add(tx, subject_of(fact), fact.model_dump_json(), event_id=event_of(fact))
    if isinstance(fact, AccessFact):
        access.store(tx, fact)
    elif isinstance(fact, KeyFact):
        # Hub checks keys against copies, as every service does, but does not read its own facts.
        directory.store(tx, [fact])


def publish_all(tx: Tx, people: Sequence[ParticipantFact]) -> None:
    """In one statement, for a whole roster."""
    outbox.add_all(tx, [(subject_of(f), f.model_dump_json(), f.event_id) for f in people])
