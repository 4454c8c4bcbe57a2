from engage_chassis.runtime import db
from engage_chassis.runtime.api import Api, EventPath
from engage_hub import audit, events
from engage_hub.entry import forms
from engage_hub.entry.form import FormDraft
from engage_hub.entry.forms import SavedForm

api = Api("entry form")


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
