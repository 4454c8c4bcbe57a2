"""A line of the ledger."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from uuid import UUID

from engage_chassis.contract.awards import AwardRecord

GAMES = "games"
"""The source of all that comes on the stream. An outside game's source is its key's ID."""
STAFF = "staff"

Reference = tuple[str, str]
"""A source and an award's ID: unique within an event."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    event_id: UUID
    source: str
    award_id: str
    participant_id: UUID | None
    team: str | None = None
    """Instead of a participant, for points that staff give."""
    game: str
    activity_id: UUID | None = None
    play_id: UUID | None = None
    points: int
    duration_ms: int | None = None
    completed: bool = False
    answered_all: bool = False
    perfect: bool = False
    reverses: str | None = None
    figures: Mapping[str, int | str] | None = None
    reason: str | None = None
    occurred_at: datetime
    recorded_at: datetime
    digest: str | None = None

    @property
    def reference(self) -> Reference:
        return self.source, self.award_id


def is_repeat(award: AwardRecord, kept: Entry) -> bool:
    """Whether it has the same content as the entry with its ID."""
    told = award.model_dump(exclude={"id", "occurred_at", "epoch"})
    return kept == replace(kept, occurred_at=award.occurred_at.astimezone(UTC), **told)
