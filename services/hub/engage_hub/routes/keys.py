from uuid import UUID

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.text import Title
from engage_chassis.runtime import db
from engage_chassis.runtime.api import Api, EventPath
from engage_hub import audit, events, keys
from engage_hub.keys import IssuedKey, ListedKey

api = Api("keys")


class KeyPath(EventPath):
    key_id: UUID


class NewKey(Input):
    name: Title
    may_vouch: bool = False
    """Whether it may also ask for entry links, which identify people."""


class Keys(View):
    keys: list[ListedKey]


@api.post("/events/<uuid:event_id>/keys")
def issue_key(path: EventPath, body: NewKey) -> IssuedKey:
    """Make a key with which an outside game posts points and reads standings. Shown once."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "client", path.event_id)
        key = keys.issue(tx, path.event_id, body.name, may_vouch=body.may_vouch)
        audit.record(tx, staff, "key.created", key.id, key.name, event_id=path.event_id)
        return key


@api.get("/events/<uuid:event_id>/keys")
def list_keys(path: EventPath) -> Keys:
    """An event's keys, without their secrets."""
    with db.transaction() as tx:
        events.require_staff(tx, "client", path.event_id)
        return Keys(keys=keys.of_event(tx, path.event_id))


@api.delete("/events/<uuid:event_id>/keys/<uuid:key_id>")
def revoke_key(path: KeyPath) -> None:
    """Revoke a key. The points that it posted stay."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "client", path.event_id)
        key = keys.revoke(tx, path.event_id, path.key_id)
        audit.record(tx, staff, "key.revoked", key.id, key.name, event_id=path.event_id)
