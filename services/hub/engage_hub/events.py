"""Events: an organisation's, and the short-lived one behind each quick room."""

from datetime import datetime
from functools import cache
from typing import Annotated
from uuid import UUID
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field

from engage_chassis.contract.codes import Target
from engage_chassis.contract.facts import EventDeleted, EventFact
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.principals import Role, Staff
from engage_chassis.contract.refusals import Refused, invalid
from engage_chassis.contract.text import Title
from engage_chassis.runtime import auth, background, db, stream
from engage_chassis.runtime.bus import bus
from engage_chassis.runtime.db import Tx
from engage_hub import codes, listings
from engage_hub.entry import forms
from engage_hub.publishing import publish

_timezones = cache(available_timezones)


def _known_timezone(name: str) -> str:
    if name not in _timezones():
        raise invalid("unknown_timezone")
    return name


Timezone = Annotated[str, AfterValidator(_known_timezone)]
Words = Annotated[list[Title], Field(max_length=2000)]


class NewEvent(Input):
    name: Title
    timezone: Timezone = "UTC"
    organisation_id: UUID | None = None
    """The caller's, unless a SuperAdmin names another."""


class EventChanges(Input):
    """Fields left out stay as they are."""

    version: int | None = None
    """The version that was edited. If it is no longer the latest, nothing is changed."""
    name: Title | None = None
    timezone: Timezone | None = None
    active: bool | None = None
    blocked_words: Words | None = None
    allowed_words: Words | None = None
    approve_names: bool | None = None
    """Hold the names that people type until staff approve them."""


class Event(View):
    id: UUID
    version: int
    organisation_id: UUID
    name: str
    code: str
    timezone: str
    active: bool
    blocked_words: list[str]
    allowed_words: list[str]
    approve_names: bool
    rehearsal: bool
    only_rehearsed: bool
    """Nobody had come in when the rehearsal began, so clearing it needs no typed confirmation."""
    epoch: int
    """Rises each time the event is cleared."""
    created_at: datetime


def find(tx: Tx, event_id: UUID) -> EventFact:
    row = tx.first("SELECT * FROM events WHERE id = :id", id=event_id)
    if row is None:
        raise Refused("event_not_found")
    return EventFact.model_validate(row)


def require_staff(tx: Tx, role: Role, event_id: UUID) -> Staff:
    """As `auth.require_staff`, against the original rather than a copy."""
    return auth.check_staff_of(auth.require_role("viewer"), role, find(tx, event_id))


def read(tx: Tx, event_id: UUID) -> Event:
    return Event.model_validate(tx.one("SELECT * FROM events WHERE id = :id", id=event_id))


def seen_by(tx: Tx, staff: Staff) -> list[Event]:
    rows = tx.all(
        """SELECT * FROM events
           WHERE organisation_id = :own OR (:everywhere AND organisation_id IS NOT NULL)
           ORDER BY created_at DESC""",
        own=staff.organisation_id,
        everywhere=staff.holds("superadmin"),
    )
    return [Event.model_validate(row) for row in rows if staff.sees(row.organisation_id, row.id)]


def create(tx: Tx, organisation_id: UUID, wanted: NewEvent) -> Event:
    event_id = tx.value(
        """INSERT INTO events (organisation_id, name, timezone)
           VALUES (:organisation_id, :name, :timezone) RETURNING id""",
        organisation_id=organisation_id,
        name=wanted.name,
        timezone=wanted.timezone,
    )
    _give_code(tx, event_id, Target(kind="event", id=event_id))
    return read(tx, event_id)


def clone(tx: Tx, source_id: UUID, name: str) -> Event:
    """The games copy their activities when they see `cloned_from`. People and keys stay behind."""
    settings = "organisation_id, brand_id, timezone, blocked_words, allowed_words, approve_names"
    event_id = tx.value(
        f"""INSERT INTO events (name, cloned_from, {settings})
            SELECT :name, id, {settings} FROM events WHERE id = :id RETURNING id""",
        id=source_id,
        name=name,
    )
    if event_id is None:
        raise Refused("event_not_found")
    forms.copy(tx, source_id, event_id)
    _give_code(tx, event_id, Target(kind="event", id=event_id))
    return read(tx, event_id)


def create_quick(tx: Tx, room: Target) -> EventFact:
    event_id = tx.value("INSERT INTO events (name, timezone) VALUES ('', 'UTC') RETURNING id")
    return _give_code(tx, event_id, room)


def _give_code(tx: Tx, event_id: UUID, target: Target) -> EventFact:
    code = codes.issue(tx, event_id, target)
    row = tx.one(
        "UPDATE events SET code = :code WHERE id = :id RETURNING *", id=event_id, code=code
    )
    event = EventFact.model_validate(row)
    publish(tx, event)
    return event


def change(tx: Tx, event_id: UUID, changes: EventChanges) -> Event:
    row = tx.first(
        """UPDATE events SET
               version = version + 1,
               name = coalesce(:name, name),
               timezone = coalesce(:timezone, timezone),
               active = coalesce(:active, active),
               approve_names = coalesce(:approve_names, approve_names),
               blocked_words = coalesce(:blocked_words, blocked_words),
               allowed_words = coalesce(:allowed_words, allowed_words)
           WHERE id = :id AND version = coalesce(:version, version) RETURNING *""",
        id=event_id,
        **changes.model_dump(),
    )
    if row is None:
        raise Refused("edit_conflict")
    publish(tx, EventFact.model_validate(row))
    listings.announce(tx, event_id)
    return Event.model_validate(row)


def delete(tx: Tx, event_id: UUID) -> None:
    if not tx.run("DELETE FROM events WHERE id = :id", id=event_id):
        return
    for table in ("outbox", "known_keys", "epochs", "erased_participants"):
        tx.run(f"DELETE FROM {table} WHERE event_id = :id", id=event_id)
    # Here the table lists the events whose messages are still to be purged from the stream.
    tx.run("INSERT INTO deleted_events (id) VALUES (:id)", id=event_id)
    publish(tx, EventDeleted(id=event_id))
    listings.announce(tx, event_id)


def start_sweeping() -> None:
    background.every(30, _delete_abandoned)
    background.every(30, _purge_deleted)


def _delete_abandoned() -> None:
    """A game deletes its quick rooms. This catches one that it never got to store."""
    with db.transaction() as tx:
        for row in tx.all(
            """SELECT id FROM events
               WHERE organisation_id IS NULL AND created_at < now() - interval '2 days'"""
        ):
            delete(tx, row.id)


def _purge_deleted() -> None:
    with db.transaction() as tx:
        for row in tx.all("SELECT id FROM deleted_events LIMIT 200 FOR UPDATE SKIP LOCKED"):
            bus.call(stream.purge_event(row.id))
            tx.run("DELETE FROM deleted_events WHERE id = :id", id=row.id)
