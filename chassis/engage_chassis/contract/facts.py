"""What hub tells the other services.

A fact is the whole of something at one `version`, so facts may arrive twice or out of order.
A message is one fact, or a JSON list of `ParticipantFact`.
"""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import View

ALL_FACTS = "engage.facts.>"
# Joins are most of the traffic, and a game learns a new participant from their token.
CHANGES = "engage.facts.change.>"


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
    approve_names: bool = False
    cloned_from: UUID | None = None
    epoch: int = 1
    """Rises each time the event is cleared. Whatever carries an earlier one is dropped."""
    rehearsal: bool = False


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
    epoch: int = 1
    """The event's, when this version was written."""
    origin: Literal["typed", "kiosk", "vouched", "roster"] = "typed"
    external_id: str | None = None
    """Their ID in the roster or in the client's own app."""
    team: str | None = None
    avatar: str | None = None
    """One emoji."""
    fields: dict[str, str] = Field(default_factory=dict)
    """Roster columns and private answers, by label. Only editors and above may read them."""
    identity: str | None = None
    """A digest that is equal for entries of one person, for attempt and prize limits."""


class ParticipantIds(View):
    ids: list[UUID]


class ParticipantFacts(View):
    """Hub's reply to `ParticipantIds`, without those whom it does not know."""

    participants: list[ParticipantFact]


class ParticipantErased(View):
    """Every service deletes what it holds of this person, and drops whatever comes later."""

    kind: Literal["participant_erased"] = "participant_erased"
    id: UUID
    event_id: UUID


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
    event_id: UUID | None = None
    """A participant's event."""
    epoch: int = 1
    """That event's, when this version was written."""


Fact = Annotated[
    EventFact | EventDeleted | ParticipantFact | ParticipantErased | KeyFact | AccessFact,
    Field(discriminator="kind"),
]


def event_of(fact: Fact) -> UUID | None:
    """The event whose deletion makes this fact moot."""
    if isinstance(fact, EventFact):
        return fact.id
    return None if isinstance(fact, EventDeleted) else fact.event_id


def subject_of(fact: Fact) -> str:
    joined = isinstance(fact, ParticipantFact) and fact.version == 1
    return f"engage.facts.{'join' if joined else 'change'}.{event_of(fact) or 'all'}"
