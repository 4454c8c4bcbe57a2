"""What an event's live channel says, and how it is read from the database."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.runtime.db import Tx
from engage_hub import events, listings, stage
from engage_hub.stage import OnStage

Audience = Literal["participants", "event_stages", "room_stages", "staff"]


class Offer(View):
    id: UUID
    game: str
    target: Literal["activity", "room"]
    title: str
    subtitle: str


class EventFrame(View):
    type: Literal["event"] = "event"
    name: str
    code: str
    active: bool
    epoch: int
    """Rises each time the event is cleared."""
    open: list[Offer]
    """What can be played right now."""
    on_stage: OnStage


class BlankFrame(View):
    """For stages and staff."""

    type: Literal["blank"] = "blank"
    blank: bool


class RehearsalFrame(View):
    """For every screen."""

    type: Literal["rehearsal"] = "rehearsal"
    rehearsal: bool


class ProgrammeFrame(View):
    """For staff: all that can go on stage, whatever its hours."""

    type: Literal["programme"] = "programme"
    offers: list[Offer]


class NameFrame(View):
    """For a participant: what they are called now."""

    type: Literal["name"] = "name"
    name: str


@dataclass(frozen=True)
class Snapshot:
    frames: dict[Audience, tuple[View, ...]]
    names: dict[UUID, str]
    """Of those who changed after joining. Everyone else's name is the one in their token."""
    stale_at: datetime | None


def snapshot(tx: Tx, event_id: UUID, now: datetime) -> Snapshot:
    found = events.find(tx, event_id)
    listed = listings.listed(tx, event_id)
    staged = stage.read(tx, event_id)
    playable = [one for one in listed if found.active and listings.is_open(one, now)]
    event = EventFrame(
        name=found.name,
        code=found.code,
        active=found.active,
        epoch=found.epoch,
        open=list(map(Offer.model_validate, playable)),
        on_stage=staged.on_stage,
    )
    blank = BlankFrame(blank=staged.blank)
    rehearsal = RehearsalFrame(rehearsal=found.rehearsal)
    programme = ProgrammeFrame(offers=list(map(Offer.model_validate, listed)))
    changed = tx.all(
        "SELECT id, name FROM participants WHERE event_id = :id AND renamed", id=event_id
    )
    return Snapshot(
        frames={
            "participants": (rehearsal, event),
            "event_stages": (rehearsal, blank, event),
            "room_stages": (rehearsal, blank),
            "staff": (rehearsal, blank, event, programme),
        },
        names={row.id: row.name for row in changed},
        stale_at=listings.next_change(listed, now),
    )
