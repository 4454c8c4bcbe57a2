"""Links that let their holder in: as a member choosing a password, or as a participant.

The secret travels in the URL's fragment, which reaches no log. Someone has one link of a kind at a
time, so a new one ends the one before. Of a link that works once, only a digest is stored. A
personal link is kept whole, like a recovery code, because staff export it.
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
    life: timedelta


INVITATION = Kind("password", "welcome", "member_id", timedelta(days=7))
RESET = Kind("password", "welcome", "member_id", timedelta(days=1))
VOUCHED = Kind("vouched", "enter", "participant_id", timedelta(minutes=10))


class Link(View):
    url: str
    """Shown once, if it expires."""
    expires_at: datetime | None


def issue(tx: Tx, kind: Kind, owner_id: UUID, issued_by: UUID | None = None) -> Link:
    secret = secrets.token_urlsafe(24)
    expires_at = clock.now() + kind.life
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
            WHERE digest = :digest AND expires_at > now() FOR UPDATE""",
        digest=tokens.key_digest(secret),
    )
    if found is None:
        raise Refused("invalid_link")
    return found


def use(tx: Tx, owner: Literal["member_id", "participant_id"], secret: str) -> UUID:
    found = owner_of(tx, owner, secret)
    tx.run("DELETE FROM secret_links WHERE digest = :digest", digest=tokens.key_digest(secret))
    return found


def withdraw(tx: Tx, issued_by: UUID) -> None:
    """End the unused links that one member or key gave out, and may have kept."""
    tx.run("DELETE FROM secret_links WHERE issued_by = :id", id=issued_by)


def personal_secret() -> str:
    return secrets.token_urlsafe(18)


def personal_link(secret: str) -> Link:
    return Link(url=f"{links.origin()}/enter#t={secret}", expires_at=None)


def reissue_personal(tx: Tx, participant_id: UUID) -> Link:
    secret = personal_secret()
    tx.run(
        "UPDATE participants SET link_secret = :new WHERE id = :id", id=participant_id, new=secret
    )
    return personal_link(secret)
