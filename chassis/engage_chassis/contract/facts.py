"""What hub tells the other services.

A fact is the whole of something at one `version`, so facts may arrive twice or out of order.
"""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import View

ALL_FACTS = "engage.hub.>"
# Joins are most of the traffic, and a game learns a new participant from their token.
CHANGES = "engage.hub.change.>"


class EventFact(View):
    kind: Literal["event"] = "event"
    id: UUID
    version: int
    organisation_id: UUID | None
    """A quick room's event belongs to nobody."""
    name: str
    code: str
    timezone: str
    active: bool
    blocked_words: tuple[str, ...]
    allowed_words: tuple[str, ...]
    cloned_from: UUID | None = None


class EventDeleted(View):
    kind: Literal["event_deleted"] = "event_deleted"
    id: UUID


class ParticipantFact(View):
    kind: Literal["participant"] = "participant"
    id: UUID
    version: int
    event_id: UUID
    name: str
    joined_at: datetime
    status: Literal["active", "removed", "banned"] = "active"


class KeyFact(View):
    kind: Literal["key"] = "key"
    id: UUID
    version: int
    event_id: UUID
    name: str
    digest: str
    revoked: bool


class AccessFact(View):
    """Which of a member's or participant's tokens no longer work."""

    kind: Literal["access"] = "access"
    id: UUID
    version: int
    generation: int
    """Tokens of an earlier generation are refused."""
    refusal: str | None = None
    """When set, every token is refused with this code."""


Fact = Annotated[
    EventFact | EventDeleted | ParticipantFact | KeyFact | AccessFact, Field(discriminator="kind")
]


def event_of(fact: Fact) -> UUID | None:
    """The event whose deletion makes this fact moot."""
    if isinstance(fact, EventFact):
        return fact.id
    return fact.event_id if isinstance(fact, ParticipantFact | KeyFact) else None


def subject_of(fact: Fact) -> str:
    joined = isinstance(fact, ParticipantFact) and fact.version == 1
    return f"engage.hub.{'join' if joined else 'change'}.{event_of(fact) or 'all'}"
