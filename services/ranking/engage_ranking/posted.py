"""An award as an outside game writes it, and the rules that it must meet."""

import hashlib
import json
from collections.abc import Collection
from datetime import UTC, datetime, timedelta
from typing import Annotated
from uuid import UUID

from pydantic import AwareDatetime, Field, StrictBool

from engage_chassis.contract.awards import LONGEST_PLAY_MS, MOST_POINTS
from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.outsiders import OutsideId, participant_id_of
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import Name, fold
from engage_chassis.contract.word_filter import is_offensive
from engage_ranking.entries import Entry
from engage_ranking.scoring.days import micros

CLOCK_SLACK = timedelta(seconds=30)
OLDEST = timedelta(days=1)


class PostedAward(Input):
    id: OutsideId
    """Unique for this key. Send the same one when retrying."""
    game: Name
    """Shown as written in each participant's breakdown. Not a built-in game."""
    points: Annotated[int, Field(strict=True, ge=-MOST_POINTS, le=MOST_POINTS)]
    participant_id: UUID | None = None
    """Someone in this event. Give this or `external_id`."""
    external_id: OutsideId | None = None
    """Your own ID for the person. It needs `name`."""
    name: Name | None = None
    occurred_at: AwareDatetime | None = None
    """Within the last day. Without it, the time of arrival."""
    duration_ms: Annotated[int, Field(strict=True, ge=0, le=LONGEST_PLAY_MS)] | None = None
    completed: StrictBool = False
    answered_all: StrictBool = False
    """The player answered all of the game's questions, which may earn a bonus."""
    reverses: OutsideId | None = None
    """An earlier award of this key to take back, with its participant, game and negated points."""


class Receipt(View):
    id: str
    event_id: UUID
    participant_id: UUID
    game: str
    points: int
    duration_ms: int | None
    completed: bool
    reverses: str | None
    occurred_at: datetime
    recorded_at: datetime


def receipt(entry: Entry) -> Receipt:
    shown = {name: getattr(entry, name) for name in Receipt.model_fields if name != "id"}
    return Receipt(id=entry.award_id, **shown)


def digest(award: PostedAward) -> str:
    """Defaults are left out, so that a field added later changes no old digest."""
    content = award.model_dump(exclude_defaults=True)
    return hashlib.sha256(json.dumps(content, default=_plain, sort_keys=True).encode()).hexdigest()


def _plain(value: object) -> int | str:
    # One instant is the same content in any time zone.
    return micros(value) if isinstance(value, datetime) else str(value)


def earner(event_id: UUID, award: PostedAward) -> UUID:
    """Whose points these are. An outside ID is the same person for every key of the event."""
    if award.external_id is None:
        if award.participant_id is None:
            raise Refused("participant_required", field="participant_id")
        return award.participant_id
    if award.participant_id is not None:
        raise Refused("participant_named_twice", field="external_id")
    if award.name is None:
        raise Refused("name_required", field="name")
    return participant_id_of(event_id, award.external_id)


def check_words(award: PostedAward, event: EventFact, services: Collection[str]) -> None:
    if _letters(award.game) in map(_letters, services):
        raise Refused("built_in_game", field="game")
    shown = {"game": award.game, "name": award.name if award.external_id else None}
    for field, text in shown.items():
        if text and is_offensive(text, blocked=event.blocked_words, allowed=event.allowed_words):
            raise Refused("name_not_allowed", field=field)


def _letters(game: str) -> str:
    return "".join(filter(str.isalnum, fold(game)))


def entry(event_id: UUID, source: str, award: PostedAward, now: datetime) -> Entry:
    occurred_at = award.occurred_at or now
    if occurred_at > now + CLOCK_SLACK:
        raise Refused("award_in_future", field="occurred_at")
    if occurred_at < now - OLDEST:
        raise Refused("award_too_old", field="occurred_at")
    return Entry(
        event_id=event_id,
        source=source,
        award_id=award.id,
        participant_id=earner(event_id, award),
        game=award.game,
        points=award.points,
        duration_ms=award.duration_ms,
        completed=award.completed,
        answered_all=award.answered_all,
        reverses=award.reverses,
        occurred_at=occurred_at.astimezone(UTC),
        recorded_at=now,
        digest=digest(award),
    )


def check_reversal(reversal: Entry, original: Entry | None, *, already_reversed: bool) -> None:
    if original is None or original.reverses is not None:
        raise Refused("nothing_to_reverse", field="reverses")
    if already_reversed:
        raise Refused("already_reversed", field="reverses")
    mirrored = (original.participant_id, original.game, -original.points)
    if (reversal.participant_id, reversal.game, reversal.points) != mirrored:
        raise Refused("reversal_differs", field="reverses", points=-original.points)
