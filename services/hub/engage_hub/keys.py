"""An event's API keys. Only a digest is stored, so a key is shown once."""

import secrets
from datetime import datetime
from uuid import UUID, uuid4

from engage_chassis.contract.facts import KeyFact
from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import tokens
from engage_chassis.runtime.db import Tx
from engage_hub import secret_links
from engage_hub.publishing import publish


class ListedKey(View):
    id: UUID
    name: str
    may_vouch: bool
    revoked: bool
    created_at: datetime


class IssuedKey(ListedKey):
    key: str


def issue(tx: Tx, event_id: UUID, name: str, *, may_vouch: bool) -> IssuedKey:
    key_id = uuid4()
    text = tokens.key_text(key_id, secrets.token_urlsafe(24))
    row = tx.one(
        """INSERT INTO keys (id, event_id, name, digest, may_vouch)
           VALUES (:id, :event_id, :name, :digest, :may_vouch) RETURNING *""",
        id=key_id,
        event_id=event_id,
        name=name,
        may_vouch=may_vouch,
        digest=tokens.key_digest(text),
    )
    publish(tx, KeyFact.model_validate(row))
    return IssuedKey(key=text, **ListedKey.model_validate(row).model_dump())


def of_event(tx: Tx, event_id: UUID) -> list[ListedKey]:
    rows = tx.all("SELECT * FROM keys WHERE event_id = :id ORDER BY created_at", id=event_id)
    return [ListedKey.model_validate(row) for row in rows]


def revoke(tx: Tx, event_id: UUID, key_id: UUID) -> ListedKey:
    row = tx.first(
        """UPDATE keys SET revoked = true, version = version + 1
           WHERE id = :id AND event_id = :event_id RETURNING *""",
        id=key_id,
        event_id=event_id,
    )
    if row is None:
        raise Refused("key_not_found")
    publish(tx, KeyFact.model_validate(row))
    secret_links.withdraw(tx, issued_by=key_id)
    return ListedKey.model_validate(row)


def require_vouching(tx: Tx, key_id: UUID) -> None:
    if not tx.value("SELECT may_vouch AND NOT revoked FROM keys WHERE id = :id", id=key_id):
        raise Refused("key_may_not_vouch")
