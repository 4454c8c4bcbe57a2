"""Each event's entry form, and every wording of its consent boxes."""

from collections.abc import Mapping
from typing import get_args
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import background
from engage_chassis.runtime.db import Tx
from engage_hub.entry.form import (
    AVATARS,
    ConsentBox,
    ConsentDraft,
    EntryForm,
    FormDraft,
    FormField,
    Purpose,
    relabelled,
)
from engage_hub.entry.identity import identity_of
from engage_hub.participants import publish_people


class Asking(View):
    """The columns of an event's row that say what it asks."""

    entry_form: EntryForm | None
    identity_key: UUID


class SavedForm(EntryForm):
    version: int
    offered_avatars: tuple[str, ...] = AVATARS
    """Those that the form has when it offers any."""


def asking(tx: Tx, event_id: UUID) -> Asking:
    row = tx.one("SELECT entry_form, identity_key FROM events WHERE id = :id", id=event_id)
    return Asking.model_validate(row)


def read(tx: Tx, event_id: UUID) -> SavedForm:
    row = tx.one("SELECT entry_form, entry_form_version FROM events WHERE id = :id", id=event_id)
    return SavedForm(**row.entry_form or {}, version=row.entry_form_version)


def save(tx: Tx, event_id: UUID, draft: FormDraft) -> SavedForm:
    # Loading a roster reads the labels, and writes the same people and the same event.
    tx.lock(f"roster {event_id}")
    tx.run("SELECT FROM events WHERE id = :id FOR NO KEY UPDATE", id=event_id)
    before = read(tx, event_id)
    if draft.version not in (None, before.version):
        raise Refused("edit_conflict")
    wordings = {purpose: getattr(draft, purpose) for purpose in get_args(Purpose)}
    form = EntryForm(
        fields=tuple(map(FormField.of, draft.fields)),
        teams=tuple(draft.teams),
        avatars=AVATARS if draft.avatars else (),
        consents=tuple(_box(tx, event_id, *each) for each in wordings.items() if each[1]),
    )
    tx.run(
        """UPDATE events SET entry_form = :form, entry_form_version = entry_form_version + 1
           WHERE id = :id""",
        id=event_id,
        form=None if form.asks_nothing else form,
    )
    if labels := relabelled(before, form):
        _move_answers(tx, event_id, labels)
    if _identifying(before) != _identifying(form):
        identify_again(tx, event_id)
    return read(tx, event_id)


def copy(tx: Tx, source_id: UUID, event_id: UUID) -> None:
    tx.run(
        """WITH texts AS (
               INSERT INTO consent_texts SELECT :id, purpose, version, text, link
               FROM consent_texts WHERE event_id = :source_id)
           UPDATE events SET entry_form = (SELECT entry_form FROM events WHERE id = :source_id)
           WHERE id = :id""",
        id=event_id,
        source_id=source_id,
    )


def _box(tx: Tx, event_id: UUID, purpose: Purpose, wording: ConsentDraft) -> ConsentBox:
    latest = tx.first(
        """SELECT * FROM consent_texts WHERE event_id = :event_id AND purpose = :purpose
           ORDER BY version DESC LIMIT 1""",
        event_id=event_id,
        purpose=purpose,
    )
    if latest and (latest.text, latest.link) == (wording.text, wording.link):
        return ConsentBox.model_validate(latest)
    box = ConsentBox(purpose=purpose, version=latest.version + 1 if latest else 1, **dict(wording))
    tx.run(
        "INSERT INTO consent_texts VALUES (:event_id, :purpose, :version, :text, :link)",
        event_id=event_id,
        **dict(box),
    )
    return box


def _move_answers(tx: Tx, event_id: UUID, labels: Mapping[str, str]) -> None:
    # A removed field's answers stay, so a field that takes its label must come last to prevail.
    moved = """coalesce((
        SELECT jsonb_object_agg(coalesce(CAST(:labels AS jsonb)->>key, key), value
                                ORDER BY CAST(:labels AS jsonb)->key IS NOT NULL)
        FROM jsonb_each({})), '{{}}')"""
    rows = tx.all(
        f"""UPDATE participants SET version = version + 1,
                answers = {moved.format("answers")}, given_fields = {moved.format("given_fields")}
            WHERE event_id = :event_id AND fields ?| :old RETURNING *""",
        event_id=event_id,
        labels=to_json(labels).decode(),
        old=list(labels),
    )
    publish_people(tx, rows)


def _identifying(form: EntryForm) -> list[tuple[str, str]]:
    return [(field.label, field.kind) for field in form.fields if field.identity]


def identify_again(tx: Tx, event_id: UUID, among: list[UUID] | None = None) -> None:
    """For those who are in already, after the identity field or their answers to it changed."""
    asked = asking(tx, event_id)
    form, key = asked.entry_form or EntryForm(), asked.identity_key
    people = tx.all(
        """SELECT id, fields FROM participants
           WHERE event_id = :id AND entered_at IS NOT NULL
             AND (:everyone OR id = ANY(CAST(:among AS uuid[]))) FOR NO KEY UPDATE""",
        id=event_id,
        everyone=among is None,
        among=among or [],
    )
    identities = background.off_loop(lambda: [identity_of(form, key, p.fields) for p in people])
    rows = tx.all(
        """UPDATE participants SET version = version + 1, identity = found.identity
           FROM unnest(CAST(:ids AS uuid[]), CAST(:identities AS text[])) AS found (id, identity)
           WHERE participants.id = found.id
             AND participants.identity IS DISTINCT FROM found.identity
           RETURNING participants.*""",
        ids=[person.id for person in people],
        identities=identities,
    )
    publish_people(tx, rows)
