"""The people in an event, as hub stores them."""

from datetime import datetime
from random import SystemRandom
from typing import Literal
from uuid import UUID

from engage_chassis.contract.facts import AccessFact, ParticipantFact
from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language, View
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import name_key
from engage_chassis.runtime.db import Tx
from engage_hub import spelling
from engage_hub.publishing import publish

Status = Literal["active", "removed", "banned"]
Origin = Literal["typed", "kiosk", "vouched", "roster"]
Group = Status | Literal["held"]

_PLACEHOLDER = Words("Participante {}", "Participant {}")
_HELD = "(held_name IS NOT NULL AND status = 'active')"


class Person(View):
    id: UUID
    event_id: UUID
    version: int
    generation: int
    epoch: int
    name: str
    """What every screen shows: a placeholder, while the typed name awaits approval."""
    held_name: str | None
    origin: Origin
    identified: bool
    external_id: str | None
    team: str | None
    avatar: str | None
    fields: dict[str, str]
    identity: str | None
    status: Status
    recovery_code: str
    joined_at: datetime
    entered_at: datetime | None


def _recovery_code() -> str:
    return spelling.draw(SystemRandom(), spelling.RECOVERY_LENGTH)


def find(tx: Tx, event_id: UUID, participant_id: UUID, *, lock: bool = False) -> Person:
    row = tx.first(
        f"""SELECT * FROM participants WHERE id = :id AND event_id = :event_id
            {"FOR NO KEY UPDATE" if lock else ""}""",
        id=participant_id,
        event_id=event_id,
    )
    if row is None:
        raise Refused("participant_not_found")
    return Person.model_validate(row)


def add(tx: Tx, event_id: UUID, name: str, language: Language) -> tuple[Person, bool]:
    """The holder of this name, and whether that is a new participant."""
    values = {"event_id": event_id, "key": name_key(name)}
    holder = """SELECT * FROM participants
                WHERE event_id = :event_id AND name_key = :key AND status <> 'removed'"""
    number = tx.value(
        """UPDATE events SET placeholders = placeholders + 1
           WHERE id = :id AND approve_names RETURNING placeholders""",
        id=event_id,
    )
    while True:
        row = tx.first(
            f"""INSERT INTO participants (event_id, name, held_name, name_key, recovery_code)
                SELECT id, :name, :held_name, :key, :recovery_code FROM events
                WHERE id = :event_id AND NOT EXISTS ({holder})
                ON CONFLICT DO NOTHING RETURNING *""",
            name=_PLACEHOLDER.say(language).format(number) if number else name,
            held_name=name if number else None,
            recovery_code=_recovery_code(),
            **values,
        )
        if row is not None:
            publish(tx, ParticipantFact.model_validate(row))
            return Person.model_validate(row), True
        row = tx.first(holder, **values)
        if row is not None:
            return Person.model_validate(row), False
        # Either the recovery code clashed, or the event has just been deleted.
        if not tx.value("SELECT 1 FROM events WHERE id = :id", id=event_id):
            raise Refused("code_not_found", field="code")


def add_identified(
    tx: Tx, event_id: UUID, participant_id: UUID, name: str, origin: Origin
) -> Person:
    """The person with this ID, new or not. Namesakes are welcome: the ID tells them apart."""
    while True:
        row = tx.first(
            """INSERT INTO participants (id, event_id, name, name_key, recovery_code, origin)
               VALUES (:id, :event_id, :name, :key, :recovery_code, :origin)
               ON CONFLICT DO NOTHING RETURNING *""",
            id=participant_id,
            event_id=event_id,
            name=name,
            key=name_key(name),
            recovery_code=_recovery_code(),
            origin=origin,
        )
        if row is not None:
            publish(tx, ParticipantFact.model_validate(row))
            return Person.model_validate(row)
        if tx.value("SELECT 1 FROM participants WHERE id = :id", id=participant_id):
            return find(tx, event_id, participant_id, lock=True)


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


def count_held(tx: Tx, event_id: UUID) -> int:
    held = f"SELECT count(*) FROM participants WHERE event_id = :id AND {_HELD}"
    return int(tx.value(held, id=event_id))


def search(
    tx: Tx, event_id: UUID, text: str, group: Group | None, limit: int, offset: int
) -> tuple[int, list[Person]]:
    """Someone whose name is held is found by their placeholder too: it is all the stage shows."""
    matching = f"""FROM participants WHERE event_id = :event_id
        AND (strpos(name_key, :key) > 0 OR {_HELD} AND strpos(lower(name), lower(:text)) > 0)
        AND (:group IS NULL OR status = :group OR :group = 'held' AND {_HELD})"""
    values = {"event_id": event_id, "key": name_key(text), "text": text.strip(), "group": group}
    rows = tx.all(
        f"SELECT * {matching} ORDER BY joined_at DESC, id LIMIT :limit OFFSET :offset",
        limit=limit,
        offset=offset,
        **values,
    )
    total = tx.value(f"SELECT count(*) {matching}", **values)
    return total, [Person.model_validate(row) for row in rows]
