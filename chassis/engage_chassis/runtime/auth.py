"""Who sent this request, and whether they may."""

import hmac
from uuid import UUID

from flask import g, request

from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.principals import Grant, Key, Participant, Principal, Role, Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import directory, tokens
from engage_chassis.runtime.config import config


def credential() -> str | None:
    scheme, _, value = str(request.environ.get("HTTP_AUTHORIZATION", "")).partition(" ")
    return (value.strip() or None) if scheme.lower() == "bearer" else None


def caller() -> Principal:
    if "caller" not in g:
        given = credential()
        if given is None:
            raise Refused("unauthenticated")
        g.caller = tokens.identify(given)
    principal: Principal = g.caller
    return principal


def address() -> str:
    """The client's address. Only the gateway reaches a service, and it sets this header."""
    return str(request.environ.get("HTTP_X_FORWARDED_FOR") or request.remote_addr or "")


def require_service() -> None:
    expected = config().service_token.get_secret_value()
    if not hmac.compare_digest((credential() or "").encode(), expected.encode()):
        raise Refused("unauthenticated")


def require_role(role: Role) -> Staff:
    """Staff with at least this role, for something that belongs to no event."""
    principal = caller()
    if not isinstance(principal, Staff) or not principal.holds(role):
        raise Refused("forbidden")
    return principal


def require_staff(role: Role, event_id: UUID) -> Staff:
    """Staff with at least this role in this event."""
    return check_staff(caller(), role, event_id)


def require_participant(event_id: UUID) -> Participant:
    principal = caller()
    if not isinstance(principal, Participant) or principal.event_id != event_id:
        raise Refused("forbidden")
    return principal


def require_key(event_id: UUID) -> Key:
    principal = caller()
    if not isinstance(principal, Key) or principal.event_id != event_id:
        raise Refused("forbidden")
    return principal


def check_staff(principal: Principal, role: Role, event_id: UUID) -> Staff:
    if not isinstance(principal, Staff):
        raise Refused("forbidden")
    return check_staff_of(principal, role, directory.event(event_id))


def check_staff_of(staff: Staff, role: Role, event: EventFact) -> Staff:
    # Another organisation's event is not even confirmed to exist.
    if event.organisation_id is None or not staff.sees(event.organisation_id, event.id):
        raise Refused("event_not_found")
    if not staff.holds(role):
        raise Refused("forbidden")
    return staff


def check_onlooker(principal: Principal, event_id: UUID, resource_id: UUID | None = None) -> None:
    """Anyone who may watch the event, or that one thing in it: its people, staff and screens."""
    if isinstance(principal, Staff):
        check_staff(principal, "viewer", event_id)
    elif isinstance(principal, Grant):
        if not principal.opens(resource_id or event_id, event_id):
            raise Refused("forbidden")
    elif principal.event_id != event_id:
        raise Refused("forbidden")
