from uuid import UUID

from engage_chassis.contract.models import Input, View
from engage_chassis.runtime import db
from engage_chassis.runtime.api import Api, EventPath
from engage_hub import audit, events, kiosks
from engage_hub.entry import forms
from engage_hub.entry.form import EntryForm
from engage_hub.event_frames import Offer
from engage_hub.kiosks import Kiosk
from engage_hub.routes.joining import EntryLink, PublicEvent, public

api = Api("kiosks")


class KioskPath(EventPath):
    kiosk_id: UUID


class NewKiosk(Input):
    activity_id: UUID | None = None
    """A published activity. Without it, the whole event."""


class Kiosks(View):
    kiosks: list[Kiosk]
    offers: list[Offer]
    """The activities that a kiosk can be limited to."""


class KioskScreen(View):
    event: PublicEvent
    activity: Offer | None
    form: EntryForm | None


@api.get("/events/<uuid:event_id>/kiosks")
def list_kiosks(path: EventPath) -> Kiosks:
    """An event's kiosk links."""
    with db.transaction() as tx:
        events.require_staff(tx, "editor", path.event_id)
        return Kiosks(
            kiosks=kiosks.of_event(tx, path.event_id), offers=kiosks.offers(tx, path.event_id)
        )


@api.post("/events/<uuid:event_id>/kiosks")
def create_kiosk(path: EventPath, body: NewKiosk) -> Kiosk:
    """A link that puts any number of tablets in kiosk mode."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        kiosk = kiosks.create(tx, path.event_id, body.activity_id)
        title = kiosk.activity.title if kiosk.activity else events.find(tx, path.event_id).name
        audit.record(tx, staff, "kiosk.created", kiosk.id, title, event_id=path.event_id)
        return kiosk


@api.delete("/events/<uuid:event_id>/kiosks/<uuid:kiosk_id>")
def delete_kiosk(path: KioskPath) -> None:
    """Its tablets let nobody else in. Whoever is playing may finish."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        kiosks.delete(tx, path.event_id, path.kiosk_id)
        audit.record_on_event(tx, staff, "kiosk.deleted", path.event_id)


@api.post("/kiosk", public=True, replay=False)
def open_kiosk(body: EntryLink) -> KioskScreen:
    """What a kiosk offers, and asks of each visitor."""
    with db.transaction() as tx:
        kiosk = kiosks.opened_by(tx, body.secret)
        return KioskScreen(
            event=public(events.find(tx, kiosk.event_id)),
            activity=kiosk.activity,
            form=forms.asking(tx, kiosk.event_id).entry_form,
        )
