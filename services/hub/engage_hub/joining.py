"""Who someone is when they come through a code: new, returning, or on another phone."""

from datetime import timedelta

from engage_chassis.contract.codes import SeatState
from engage_chassis.contract.models import Language
from engage_chassis.contract.principals import Participant, Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import name_key
from engage_chassis.contract.word_filter import is_offensive
from engage_chassis.runtime import clock, db, internal
from engage_chassis.runtime.throttle import Throttle
from engage_hub import participants
from engage_hub.codes import Asker, Door
from engage_hub.participants import Person

# Between getting a name here and sitting down in the room, the name is nobody else's.
_TIME_TO_SIT_DOWN = timedelta(seconds=20)
_RECOVERY_PER_DEVICE = Throttle("recovery-device", burst=8, seconds=10)
_RECOVERY_PER_ADDRESS = Throttle("recovery-address", burst=100, seconds=2)


def join(door: Door, name: str | None, caller: Principal | None, language: Language) -> Person:
    event = door.event
    if not event.active:
        raise Refused("event_closed", field="code")
    with db.transaction() as tx:
        if isinstance(caller, Participant) and caller.event_id == event.id:
            known = participants.find(tx, event.id, caller.id)
            own_names = (known.held_name or known.name, known.name, caller.name)
            if name is None or name_key(name) in map(name_key, own_names):
                return known
        if name is None:
            raise Refused("name_required", field="name")
        if is_offensive(name, blocked=event.blocked_words, allowed=event.allowed_words):
            raise Refused("name_not_allowed", field="name")
        person, is_new = participants.add(tx, event.id, name, language)
    if is_new or (event.organisation_id is None and _has_left_the_seat(door, person)):
        return person
    raise Refused("name_taken", field="name")


def _has_left_the_seat(door: Door, person: Person) -> bool:
    """In a quick room nothing is at stake, so a name is enough to return from any device."""
    path = f"/rooms/{door.target.id}/seats/{person.id}"
    reply = internal.call("GET", str(door.target.game), path)
    if reply is None:
        raise Refused("code_not_found", field="code")
    state = SeatState.model_validate_json(reply).state
    abandoned = state == "none" and clock.now() - person.joined_at > _TIME_TO_SIT_DOWN
    return state == "vacant" or abandoned


def recover(door: Door, recovery_code: str, asker: Asker) -> Person:
    tries = [(_RECOVERY_PER_DEVICE, f"{asker.address} {asker.device}")] if asker.device else []
    tries.append((_RECOVERY_PER_ADDRESS, asker.address))
    with db.transaction() as tx:
        for throttle, who in tries:
            throttle.spend(tx, who)
        if person := participants.move_to_new_phone(tx, door.event.id, recovery_code):
            for throttle, who in tries:
                throttle.refund(tx, who)
            return person
    raise Refused("wrong_recovery_code", field="recovery_code")
