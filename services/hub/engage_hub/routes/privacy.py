from datetime import datetime
from uuid import UUID

from engage_chassis.contract.awards import AwardId
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.outsiders import OutsideId, participant_id_of
from engage_chassis.contract.personal_data import Holdings
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import name_key
from engage_chassis.runtime import clock, db
from engage_chassis.runtime.api import Api, EventPath, Params
from engage_chassis.runtime.db import Tx
from engage_hub import audit, erasure, events, participants, personal_data
from engage_hub.erasure import OtherEntry
from engage_hub.routes.rehearsal import Confirmation

api = Api("privacy")


class Whose(Params):
    participant_id: UUID | None = None
    external_id: AwardId | None = None
    """In place of `participant_id`. It also finds someone whom only an outside game has named."""


class Erasure(Input):
    participant_id: UUID | None = None
    external_id: OutsideId | None = None
    """In place of `participant_id`. It also finds someone whom only an outside game has named."""
    confirmation: Confirmation = ""
    """The person's name, or else the `external_id` again."""


class Erased(View):
    other_entries: list[OtherEntry]
    """Entries that gave the same identity, such as an e-mail address. They were not erased."""


class PersonalData(View):
    event: str
    event_id: UUID
    participant_id: UUID
    gathered_at: datetime
    other_entries: list[UUID]
    """Entries that gave the same identity. Each has data of its own."""
    services: dict[str, Holdings]


def _find(tx: Tx, event_id: UUID, who: Whose | Erasure) -> tuple[UUID, str]:
    """The person's ID, which is sure to be of this event, and what to call them."""
    if who.participant_id and not who.external_id:
        person = participants.find(tx, event_id, who.participant_id)
        return person.id, person.held_name or person.name
    if who.external_id and not who.participant_id:
        return participant_id_of(event_id, who.external_id), who.external_id
    raise Refused("participant_required", field="participant_id")


def _gather(event_id: UUID, person_id: UUID) -> dict[str, Holdings]:
    services = personal_data.gather(event_id, person_id)
    if not any(held.root for held in services.values()):
        raise Refused("participant_not_found")
    return services


@api.get("/events/<uuid:event_id>/personal-data")
def export_personal_data(path: EventPath, query: Whose) -> PersonalData:
    """All that every service holds of one person. Refused while any service is down."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        event = events.find(tx, path.event_id)
        person_id, name = _find(tx, event.id, query)
    services = _gather(event.id, person_id)
    with db.transaction() as tx:
        audit.record(tx, staff, "participant.exported", person_id, name, event_id=event.id)
        others = erasure.other_entries(tx, event.id, person_id)
    return PersonalData(
        event=event.name,
        event_id=event.id,
        participant_id=person_id,
        gathered_at=clock.now(),
        other_entries=[other.id for other in others],
        services=services,
    )


@api.post("/events/<uuid:event_id>/erasures")
def erase_person(path: EventPath, body: Erasure) -> Erased:
    """Erase one person from every service, for good. One that is down does so when it is back."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "client", path.event_id)
        person_id, name = _find(tx, path.event_id, body)
        if name_key(body.confirmation) != name_key(name):
            raise Refused("confirm_erasure", field="confirmation", name=name)
        others = erasure.other_entries(tx, path.event_id, person_id)
        erasure.erase(tx, path.event_id, person_id)
        audit.record(tx, staff, "participant.erased", None, "", event_id=path.event_id)
    return Erased(other_entries=others)
