"""The people in an event, as hub stores them."""

from datetime import datetime
from random import SystemRandom
from typing import Literal
from uuid import UUID

from engage_chassis.contract.facts import AccessFact, ParticipantFact
from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import name_key
from engage_chassis.runtime.db import Tx
from engage_hub import spelling
from engage_hub.publishing import publish


class Person(View):
    id: UUID
    event_id: UUID
    version: int
    generation: int
    name: str
    status: Literal["active", "removed", "banned"]
    recovery_code: str
    joined_at: datetime


def _recovery_code() -> str:
    return spelling.draw(SystemRandom(), spelling.RECOVERY_LENGTH)


def find(tx: Tx, event_id: UUID, participant_id: UUID) -> Person:
    row = tx.first(
        "SELECT * FROM participants WHERE id = :id AND event_id = :event_id",
        id=participant_id,
        event_id=event_id,
    )
    if row is None:
        raise Refused("participant_not_found")
    return Person.model_validate(row)


def add(tx: Tx, event_id: UUID, name: str) -> tuple[Person, bool]:
    """The holder of this name, and whether that is a new participant."""
    values = {"event_id": event_id, "key": name_key(name)}
    while True:
        row = tx.first(
            """INSERT INTO participants (event_id, name, name_key, recovery_code)
               SELECT id, :name, :key, :recovery_code FROM events WHERE id = :event_id
               ON CONFLICT DO NOTHING RETURNING *""",
            name=name,
            recovery_code=_recovery_code(),
            **values,
        )
        if row is not None:
            publish(tx, ParticipantFact.model_validate(row))
            return Person.model_validate(row), True
        row = tx.first(
            """SELECT * FROM participants
               WHERE event_id = :event_id AND name_key = :key AND status <> 'removed'""",
            **values,
        )
        if row is not None:
            return Person.model_validate(row), False
        # Either the recovery code clashed, or the event has just been deleted.
        if not tx.value("SELECT 1 FROM events WHERE id = :id", id=event_id):
            raise Refused("code_not_found", field="code")


def move_to_new_phone(tx: Tx, event_id: UUID, recovery_code: str) -> Person | None:
    """End the tokens that this recovery code's owner has had so far."""
    row = tx.first(
        """UPDATE participants SET generation = generation + 1, version = version + 1
           WHERE event_id = :event_id AND recovery_code = :code AND status = 'active'
           RETURNING *""",
        event_id=event_id,
        code=spelling.normalise(recovery_code),
    )
    if row is None:
        return None
    publish(tx, AccessFact.model_validate(row))
    return Person.model_validate(row)


def reissue_recovery_code(tx: Tx, person: Person) -> str:
    while True:
        code = _recovery_code()
        if tx.run(
            """UPDATE participants SET recovery_code = :code
               WHERE id = :id AND NOT EXISTS (
                   SELECT FROM participants
                   WHERE event_id = :event_id AND recovery_code = :code)""",
            id=person.id,
            event_id=person.event_id,
            code=code,
        ):
            return code
        find(tx, person.event_id, person.id)


def search(tx: Tx, event_id: UUID, text: str, limit: int, offset: int) -> tuple[int, list[Person]]:
    matching = "FROM participants WHERE event_id = :event_id AND strpos(name_key, :key) > 0"
    values = {"event_id": event_id, "key": name_key(text)}
    rows = tx.all(
        f"SELECT * {matching} ORDER BY joined_at DESC, id LIMIT :limit OFFSET :offset",
        limit=limit,
        offset=offset,
        **values,
    )
    total = tx.value(f"SELECT count(*) {matching}", **values)
    return total, [Person.model_validate(row) for row in rows]
