"""Tell the other services what changed, in the transaction that changes it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from uuid import UUID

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

_CHARACTERS_PER_MESSAGE = 60_000


def publish(tx: Tx, fact: Fact) -> None:
    outbox.add(tx, subject_of(fact), fact.model_dump_json(), event_id=event_of(fact))
    if isinstance(fact, AccessFact):
        access.store(tx, fact)
    elif isinstance(fact, KeyFact):
        # Hub checks keys against copies, as every service does, but does not read its own facts.
        directory.store(tx, [fact])


def publish_all(tx: Tx, people: Sequence[ParticipantFact]) -> None:
    """Many to a message, for a crowd that is arriving or a whole roster."""
    bodies: defaultdict[tuple[str, UUID], list[str]] = defaultdict(list)
    for person in people:
        bodies[subject_of(person), person.event_id].append(person.model_dump_json())
    for (subject, event_id), facts in bodies.items():
        for part in _parts(facts):
            outbox.add(tx, subject, f"[{','.join(part)}]", event_id=event_id)


def _parts(facts: list[str]) -> Iterator[list[str]]:
    at_once = max(1, _CHARACTERS_PER_MESSAGE // max(map(len, facts)))
    return (facts[start : start + at_once] for start in range(0, len(facts), at_once))
