"""Who someone is when they come through a code: new, returning, or on another phone."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import TypeVar

from engage_chassis.contract.codes import SeatState
from engage_chassis.contract.models import Language
from engage_chassis.contract.principals import Participant, Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import name_key
from engage_chassis.contract.word_filter import is_offensive
from engage_chassis.runtime import clock, db, internal
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.throttle import Throttle
from engage_hub import kiosks, participants
from engage_hub.codes import Asker, Door
from engage_hub.entry import admitting, consents
from engage_hub.entry.answers import Answers
from engage_hub.entry.form import EntryForm
from engage_hub.participants import Person

T = TypeVar("T")

# Between getting a name here and sitting down in the room, the name is nobody else's.
_TIME_TO_SIT_DOWN = timedelta(seconds=20)
_RECOVERY_PER_DEVICE = Throttle("recovery-device", burst=8, seconds=10)
_RECOVERY_PER_ADDRESS = Throttle("recovery-address", burst=100, seconds=2)


@dataclass(frozen=True)
class Arrival:
    """What someone brings besides a name or a code."""

    answers: Answers | None
    kiosk: str | None
    """The secret of the kiosk at which they stand."""


def join(
    door: Door, name: str | None, arrival: Arrival, caller: Principal | None, language: Language
) -> Person:
    event = door.event
    if not event.active:
        raise Refused("event_closed", field="code")
    with db.transaction() as tx:
        at_kiosk = _at_kiosk(tx, door, arrival)
        if not at_kiosk and isinstance(caller, Participant) and caller.event_id == event.id:
            known = participants.find(tx, event.id, caller.id)
            own_names = (known.held_name or known.name, known.name, caller.name)
            if name is None or name_key(name) in map(name_key, own_names):
                return known
        if name is None:
            raise Refused("name_required", field="name")
        if is_offensive(name, blocked=event.blocked_words, allowed=event.allowed_words):
            raise Refused("name_not_allowed", field="name")
        details = admitting.newcomer(tx, event.id, door.asking, arrival.answers)
        person, is_new = participants.add(tx, event.id, name, language, details, at_kiosk=at_kiosk)
        if is_new:
            consents.record(tx, person.id, details.answers.consents)
    if is_new or (event.organisation_id is None and _has_left_the_seat(door, person)):
        return person
    # Told only to pick another name, someone on the roster would play without their team.
    invited = (person.origin, person.status) == ("roster", "active")
    raise Refused("name_on_roster" if invited else "name_taken", field="name")


def _at_kiosk(tx: Tx, door: Door, arrival: Arrival) -> bool:
    if arrival.kiosk is not None:
        kiosks.opened_by(tx, arrival.kiosk, door.event.id)
    return arrival.kiosk is not None


def _has_left_the_seat(door: Door, person: Person) -> bool:
    """In a quick room nothing is at stake, so a name is enough to return from any device."""
    path = f"/rooms/{door.target.id}/seats/{person.id}"
    reply = internal.call("GET", str(door.target.game), path)
    if reply is None:
        raise Refused("code_not_found", field="code")
    state = SeatState.model_validate_json(reply).state
    abandoned = state == "none" and clock.now() - person.joined_at > _TIME_TO_SIT_DOWN
    return state == "vacant" or abandoned


def recover(door: Door, recovery_code: str, arrival: Arrival, asker: Asker) -> Person:
    """A turn at a kiosk does not sign their own phone out."""

    def admit(tx: Tx, person: Person) -> Person:
        if not _at_kiosk(tx, door, arrival) and person.entered_at:
            person = participants.move_to_new_phone(tx, person)
        return admitting.admit(tx, person, arrival.answers)

    return _as_owner_of(door, recovery_code, asker, admit)


def form_for_recovery(door: Door, recovery_code: str, asker: Asker) -> tuple[Person, EntryForm]:
    return _as_owner_of(
        door, recovery_code, asker, lambda tx, person: (person, admitting.form_for(tx, person))
    )


def _as_owner_of(door: Door, code: str, asker: Asker, act: Callable[[Tx, Person], T]) -> T:
    """Only a wrong code counts as a guess."""
    tries = [(_RECOVERY_PER_DEVICE, f"{asker.address} {asker.device}")] if asker.device else []
    tries.append((_RECOVERY_PER_ADDRESS, asker.address))
    with db.transaction() as tx:
        for throttle, who in tries:
            throttle.spend(tx, who)
        if person := participants.with_recovery_code(tx, door.event.id, code):
            for throttle, who in tries:
                throttle.refund(tx, who)
            return act(tx, person)
    raise Refused("wrong_recovery_code", field="recovery_code")
