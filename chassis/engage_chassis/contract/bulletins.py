"""What the other services tell hub: their activities, and what staff did in them."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.awards import Repeats
from engage_chassis.contract.models import View

ALL_BULLETINS = "engage.bulletins.>"


class Listing(View):
    """Something that participants can open. The whole of it, at one `version`."""

    kind: Literal["listing"] = "listing"
    id: UUID
    version: int
    event_id: UUID
    game: str
    target: Literal["activity", "room"]
    title: str
    subtitle: str = ""
    listed: bool
    """Whether it belongs on the event's page, within its hours."""
    published: bool = False
    """An activity that is published and active, whether self-paced or hosted."""
    repeats: Repeats = "sum"
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    media: tuple[str, ...] = ()
    """Digests of the library's files that its draft or published settings use."""
    deleted: bool = False
    created_at: datetime


class Holding(View):
    """The library's files that something outside any event uses, at one `version` of it."""

    kind: Literal["holding"] = "holding"
    id: UUID
    version: int
    event_id: None = None
    media: tuple[str, ...]


class AuditEntry(View):
    kind: Literal["audit"] = "audit"
    id: UUID
    at: datetime
    member_id: UUID
    member_email: str
    organisation_id: UUID
    event_id: UUID | None
    service: str
    action: str
    """`thing.verb`, such as `activity.published`."""
    subject_id: UUID | None
    subject: str
    """What it was called at the time."""
    changes: tuple[str, ...] = ()
    """The names of the fields that changed."""


Bulletin = Annotated[Listing | Holding | AuditEntry, Field(discriminator="kind")]


def bulletin_subject(event_id: UUID | None) -> str:
    return f"engage.bulletins.{event_id or 'all'}"
