"""Put an event's entry form to a newcomer, or to someone whom hub already knows."""

from uuid import UUID

from pydantic import ValidationError
from pydantic_core import to_json

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.problems import InvalidInput
from engage_hub.entry import consents, forms
from engage_hub.entry.answers import Answers, Known, checked, pending
from engage_hub.entry.form import EntryForm
from engage_hub.entry.forms import Asking
from engage_hub.entry.identity import identity_of
from engage_hub.participants import Details, Person, publish_people


def newcomer(tx: Tx, event_id: UUID, asking: Asking, answers: Answers | None) -> Details:
    """An identity only limits: an entry that repeats one is a new participant all the same."""
    if asking.entry_form is None:
        return Details()
    kept = _accepted(asking.entry_form, answers)
    identity = identity_of(asking.entry_form, asking.identity_key, kept.fields)
    _refuse_banned(tx, event_id, identity)
    return Details(kept, identity)


def form_for(tx: Tx, person: Person) -> EntryForm:
    return _pending(tx, forms.asking(tx, person.event_id), person)


def admit(tx: Tx, person: Person, answers: Answers | None) -> Person:
    """Ask only what is missing. `person` is locked by the caller."""
    asking = forms.asking(tx, person.event_id)
    form = _pending(tx, asking, person)
    kept = Answers() if form.asks_nothing else _accepted(form, answers)
    whole = asking.entry_form or EntryForm()
    identity = identity_of(whole, asking.identity_key, kept.fields | person.fields)
    _refuse_banned(tx, person.event_id, identity)
    news = bool(kept.fields or kept.team or kept.avatar) or identity != person.identity
    consents.record(tx, person.id, kept.consents)
    if person.entered_at and not news:
        return person
    row = tx.one(
        """UPDATE participants SET
               version = version + :news, entered_at = coalesce(entered_at, now()),
               answers = answers || CAST(:answers AS jsonb), identity = :identity,
               chosen_team = coalesce(:team, chosen_team), avatar = coalesce(:avatar, avatar)
           WHERE id = :id RETURNING *""",
        id=person.id,
        news=int(news),
        answers=to_json(kept.fields).decode(),
        identity=identity,
        team=kept.team or None,
        avatar=kept.avatar or None,
    )
    publish_people(tx, [row] if news else [])
    return Person.model_validate(row)


def _pending(tx: Tx, asking: Asking, person: Person) -> EntryForm:
    if asking.entry_form is None:
        return EntryForm()
    decided = {(c.purpose, c.version) for c in consents.of_person(tx, person.event_id, person.id)}
    known = Known(person.fields, person.team, decided, person.entered_at is not None)
    return pending(asking.entry_form, known)


def _accepted(form: EntryForm, answers: Answers | None) -> Answers:
    try:
        return checked(form, answers)
    except ValidationError as error:
        raise InvalidInput(error, within="answers") from error


def _refuse_banned(tx: Tx, event_id: UUID, identity: str | None) -> None:
    if identity and tx.value(
        """SELECT 1 FROM participants
           WHERE event_id = :event_id AND identity = :identity AND status = 'banned'""",
        event_id=event_id,
        identity=identity,
    ):
        raise Refused("participant_banned")
