from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Participant
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api, EventPath
from engage_chassis.runtime.db import Tx
from engage_hub import audit, events, participants
from engage_hub.entry import consents, forms, marketing
from engage_hub.entry.answers import Decision
from engage_hub.entry.consents import Consent
from engage_hub.entry.form import FormDraft
from engage_hub.entry.forms import SavedForm
from engage_hub.entry.marketing import Marketing
from engage_hub.participants import Person

api = Api("entry form")


class PersonPath(EventPath):
    participant_id: UUID


class Consents(View):
    consents: list[Consent]


@api.get("/events/<uuid:event_id>/entry-form")
def read_entry_form(path: EventPath) -> SavedForm:
    """What the event asks of those who come in, besides a name."""
    with db.transaction() as tx:
        events.require_staff(tx, "viewer", path.event_id)
        return forms.read(tx, path.event_id)


@api.put("/events/<uuid:event_id>/entry-form")
def save_entry_form(path: EventPath, body: FormDraft) -> SavedForm:
    """Replace the form. Answers and consents already given are kept."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        audit.record_on_event(tx, staff, "entry_form.edited", path.event_id)
        return forms.save(tx, path.event_id, body)


@api.get("/me/marketing")
def read_own_marketing() -> Marketing:
    """Whether the caller lets the organiser send them marketing."""
    with db.transaction() as tx:
        return marketing.standing(tx, _caller(tx))


@api.put("/me/marketing")
def decide_on_marketing(body: Decision) -> Marketing:
    """Give that permission, or withdraw it. A withdrawal holds whatever its `version`."""
    with db.transaction() as tx:
        person = _caller(tx, lock=True)
        if body.accepted:
            marketing.grant(tx, person, body.version)
        else:
            marketing.withdraw(tx, person, by_staff=False)
        return marketing.standing(tx, person)


@api.delete("/events/<uuid:event_id>/participants/<uuid:participant_id>/marketing")
def withdraw_marketing(path: PersonPath) -> Consents:
    """Withdraw someone's permission to send them marketing, at their request."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        person = participants.find(tx, path.event_id, path.participant_id, lock=True)
        if marketing.withdraw(tx, person, by_staff=True):
            action = "participant.marketing_withdrawn"
            audit.record(tx, staff, action, person.id, person.name, event_id=person.event_id)
        return Consents(consents=consents.of_person(tx, person.event_id, person.id))


def _caller(tx: Tx, *, lock: bool = False) -> Person:
    caller = auth.caller()
    if not isinstance(caller, Participant):
        raise Refused("forbidden")
    return participants.find(tx, caller.event_id, caller.id, lock=lock)
