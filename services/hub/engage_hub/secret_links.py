"""Links that let their holder in: as a member choosing a password, or as a participant.

The secret travels in the URL's fragment, which reaches no log, and only its digest is stored.
Someone has one link at a time, so a new one ends the one before.
"""

import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Annotated, Literal
from uuid import UUID

from pydantic import StringConstraints

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import clock, tokens
from engage_chassis.runtime.db import Tx
from engage_hub import links

Secret = Annotated[str, StringConstraints(max_length=200)]


@dataclass(frozen=True)
class Kind:
    name: str
    page: str
    owner: Literal["member_id", "participant_id"]
    life: timedelta | None
    """A link that expires also works only once."""


INVITATION = Kind("password", "welcome", "member_id", timedelta(days=7))
RESET = Kind("password", "welcome", "member_id", timedelta(days=1))
PERSONAL = Kind("personal", "enter", "participant_id", None)
VOUCHED = Kind("vouched", "enter", "participant_id", timedelta(minutes=10))


class Link(View):
    url: str
    """Shown once."""
    expires_at: datetime | None


def issue(tx: Tx, kind: Kind, owner_id: UUID, issued_by: UUID | None = None) -> Link:
    secret = secrets.token_urlsafe(24)
    expires_at = clock.now() + kind.life if kind.life else None
    tx.run(
        f"""INSERT INTO secret_links (digest, kind, {kind.owner}, issued_by, expires_at)
            VALUES (:digest, :kind, :owner_id, :issued_by, :expires_at)
            ON CONFLICT ({kind.owner}, kind) DO UPDATE SET
                digest = excluded.digest,
                issued_by = excluded.issued_by,
                expires_at = excluded.expires_at""",
        digest=tokens.key_digest(secret),
        kind=kind.name,
        owner_id=owner_id,
        issued_by=issued_by,
        expires_at=expires_at,
    )
    return Link(url=f"{links.origin()}/{kind.page}#t={secret}", expires_at=expires_at)


def owner_of(tx: Tx, owner: Literal["member_id", "participant_id"], secret: str) -> UUID:
    found: UUID | None = tx.value(
        f"""SELECT {owner} FROM secret_links
            WHERE digest = :digest AND coalesce(expires_at > now(), true) FOR UPDATE""",
        digest=tokens.key_digest(secret),
    )
    if found is None:
        raise Refused("link_not_valid")
    return found


def use(tx: Tx, owner: Literal["member_id", "participant_id"], secret: str) -> UUID:
    found = owner_of(tx, owner, secret)
    tx.run(
        "DELETE FROM secret_links WHERE digest = :digest AND expires_at IS NOT NULL",
        digest=tokens.key_digest(secret),
    )
    return found


def withdraw(tx: Tx, issued_by: UUID) -> None:
    """End the unused links that one member or key gave out, and may have kept."""
    tx.run("DELETE FROM secret_links WHERE issued_by = :id", id=issued_by)
