"""The people in an event, as hub stores them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import SystemRandom
from typing import Literal
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.contract.facts import AccessFact, ParticipantFact
from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language, View
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import name_key
from engage_chassis.runtime.db import AnyRow, Tx
from engage_hub import secret_links, spelling
from engage_hub.entry.answers import Answers
from engage_hub.publishing import publish, publish_all

Status = Literal["active", "removed", "banned"]
Origin = Literal["typed", "kiosk", "vouched", "roster"]

_PLACEHOLDER = Words("Participante {}", "Participant {}")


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
    link_secret: str | None
    joined_at: datetime
    entered_at: datetime | None


@dataclass(frozen=True)
class Details:
    """What a newcomer gave besides a name."""

    answers: Answers = field(default_factory=Answers)
    identity: str | None = None


def _recovery_code() -> str:
    return spelling.draw(SystemRandom(), spelling.RECOVERY_LENGTH)


def _named(row: AnyRow) -> dict[str, object]:
    """A model reads this several times as fast as it reads a row, which tells in a crowd."""
    return dict(zip(row._fields, row, strict=True))


def publish_people(tx: Tx, rows: Sequence[AnyRow]) -> None:
    if rows:
        publish_all(tx, [ParticipantFact.model_validate(_named(row)) for row in rows])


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


def add(
    tx: Tx, event_id: UUID, name: str, language: Language, details: Details, *, at_kiosk: bool
) -> tuple[Person, bool]:
    """The holder of this name, and whether that is a new participant.

    At a kiosk, only someone who was banned holds a name against a namesake.
    """
    values = {"event_id": event_id, "key": name_key(name)}
    holder = f"""SELECT * FROM participants WHERE event_id = :event_id AND name_key = :key
                 AND status {"= 'banned'" if at_kiosk else "<> 'removed'"}"""
    number = tx.value(
        """UPDATE events SET placeholders = placeholders + 1
           WHERE id = :id AND approve_names RETURNING placeholders""",
        id=event_id,
    )
    while True:
        row = tx.first(
            f"""INSERT INTO participants (event_id, name, held_name, name_key, recovery_code,
                                          origin, answers, chosen_team, avatar, identity)
                SELECT id, :name, :held_name, :key, :recovery_code,
                       :origin, :answers, :team, :avatar, :identity
                FROM events WHERE id = :event_id AND NOT EXISTS ({holder})
                ON CONFLICT DO NOTHING RETURNING *""",
            name=_PLACEHOLDER.say(language).format(number) if number else name,
            held_name=name if number else None,
            recovery_code=_recovery_code(),
            origin="kiosk" if at_kiosk else "typed",
            answers=to_json(details.answers.fields).decode(),
            team=details.answers.team or None,
            avatar=details.answers.avatar or None,
            identity=details.identity,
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


def add_all(tx: Tx, event_id: UUID, names: dict[str, str]) -> dict[str, Person]:
    """Those whose name is free and needs no approval. Both are by `name_key`.

    Nobody, while the event is being cleared: a group holds other events' people too.
    """
    # In one order everywhere, so that two replicas given the same names cannot deadlock.
    keys = sorted(names)
    rows = tx.all(
        """INSERT INTO participants (event_id, name, name_key, recovery_code)
           SELECT :event_id, name, key, code
           FROM unnest(CAST(:names AS text[]), CAST(:keys AS text[]), CAST(:codes AS text[]))
               AS newcomer (name, key, code)
           WHERE EXISTS (
                   SELECT FROM events WHERE id = :event_id AND NOT approve_names
                   FOR KEY SHARE SKIP LOCKED)
             AND NOT EXISTS (
                   SELECT FROM participants WHERE event_id = :event_id AND name_key = key
                   AND status <> 'removed' OFFSET 0)
           ON CONFLICT DO NOTHING RETURNING *""",
        event_id=event_id,
        names=[names[key] for key in keys],
        keys=keys,
        codes=[_recovery_code() for _ in keys],
    )
    publish_people(tx, rows)
    return {row.name_key: Person.model_validate(_named(row)) for row in rows}


def add_identified(
    tx: Tx, event_id: UUID, participant_id: UUID, name: str, external_id: str | None
) -> Person:
    """The person with this ID, new or not. Namesakes are welcome: the ID tells them apart.

    With an `external_id` the client's app vouches for them. Without one, staff add them by hand.
    """
    while True:
        row = tx.first(
            """INSERT INTO participants (id, event_id, name, name_key, recovery_code, origin,
                                         external_id, link_secret, entered_at)
               VALUES (:id, :event_id, :name, :key, :recovery_code, :origin,
                       :external_id, :link_secret, NULL)
               ON CONFLICT DO NOTHING RETURNING *""",
            id=participant_id,
            event_id=event_id,
            name=name,
            key=name_key(name),
            recovery_code=_recovery_code(),
            origin="vouched" if external_id else "roster",
            external_id=external_id,
            link_secret=None if external_id else secret_links.personal_secret(),
        )
        if row is not None:
            publish(tx, ParticipantFact.model_validate(row))
            return Person.model_validate(row)
        if tx.value("SELECT 1 FROM participants WHERE id = :id", id=participant_id):
            return find(tx, event_id, participant_id, lock=True)


def erased(tx: Tx, event_id: UUID, among: Sequence[UUID] | None = None) -> set[UUID]:
    """Every service drops what comes under these IDs, so they cannot be used again.

    Until `tx` ends nobody else is erased, and the event is not cleared.
    """
    tx.run("SELECT FROM events WHERE id = :id FOR KEY SHARE", id=event_id)
    rows = tx.all(
        """SELECT id FROM erased_participants
           WHERE event_id = :event_id AND (:all OR id = ANY(CAST(:among AS uuid[])))""",
        event_id=event_id,
        all=among is None,
        among=list(among or ()),
    )
    return {row.id for row in rows}


def with_recovery_code(tx: Tx, event_id: UUID, recovery_code: str) -> Person | None:
    row = tx.first(
        """SELECT * FROM participants
           WHERE event_id = :event_id AND recovery_code = :code AND status = 'active'
           FOR NO KEY UPDATE""",
        event_id=event_id,
        code=spelling.normalise(recovery_code),
    )
    return Person.model_validate(row) if row else None


def move_to_new_phone(tx: Tx, person: Person) -> Person:
    """End the tokens that they have had so far."""
    row = tx.one(
        """UPDATE participants SET generation = generation + 1, version = version + 1
           WHERE id = :id RETURNING *""",
        id=person.id,
    )
    publish(tx, AccessFact.model_validate(row))
    return Person.model_validate(row)


def unused_recovery_codes(tx: Tx, event_id: UUID, count: int) -> set[str]:
    codes: set[str] = set()
    while len(codes) < count:
        drawn = {_recovery_code() for _ in range(count - len(codes))}
        taken = tx.all(
            """SELECT recovery_code FROM participants
               WHERE event_id = :event_id AND recovery_code = ANY(:drawn)""",
            event_id=event_id,
            drawn=list(drawn),
        )
        codes |= drawn - {row.recovery_code for row in taken}
    return codes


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
