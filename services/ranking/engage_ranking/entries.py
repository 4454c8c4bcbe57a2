"""A line of the ledger."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from uuid import UUID

from engage_chassis.contract.awards import AwardRecord

GAMES = "games"
"""The source of all that comes on the stream. An outside game's source is its key's ID."""

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

Reference = tuple[str, str]
"""A source and an award's ID: unique within an event."""


@dataclass(frozen=True, slots=True)
class Entry:
    event_id: UUID
    source: str
    award_id: str
    participant_id: UUID
    game: str
    activity_id: UUID | None
    play_id: UUID | None
    points: int
    duration_ms: int | None
    completed: bool
    reverses: str | None
    occurred_at: datetime
    recorded_at: datetime
    digest: str
    figures: Mapping[str, int | str] | None = None

    @property
    def reference(self) -> Reference:
        return self.source, self.award_id


def digest_of(content: Mapping[str, object]) -> str:
    """Leave defaults out of `content`, so that a field added later changes no old digest."""
    return hashlib.sha256(
        json.dumps(sorted(content.items()), default=_plain, sort_keys=True).encode()
    ).hexdigest()


def _plain(value: object) -> int | str:
    # One instant is the same content in any time zone.
    if isinstance(value, datetime):
        return (value - EPOCH) // timedelta(microseconds=1)
    return str(value)


def from_stream(award: AwardRecord, now: datetime) -> Entry:
    return Entry(
        event_id=award.event_id,
        source=GAMES,
        award_id=award.id,
        participant_id=award.participant_id,
        game=award.game,
        activity_id=award.activity_id,
        play_id=award.play_id,
        points=award.points,
        duration_ms=award.duration_ms,
        completed=award.completed,
        reverses=award.reverses,
        occurred_at=award.occurred_at.astimezone(UTC),
        recorded_at=now,
        digest=digest_of(award.model_dump(exclude_defaults=True)),
        figures=award.figures,
    )
