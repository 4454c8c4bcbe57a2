"""What an event's projectors show, and whether they are blank."""

from typing import Literal
from uuid import UUID

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.principals import Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.db import Tx
from engage_hub import audit, events, listings


class OnStage(View):
    kind: Literal["welcome", "ranking", "activity", "room"] = "welcome"
    id: UUID | None = None
    game: str | None = None
    title: str | None = None
    cue: int = 0
    """Rises each time that staff put something on stage. A phone follows each cue once."""


class Stage(View):
    on_stage: OnStage = OnStage()
    blank: bool = False


class StageChanges(Input):
    """Fields left out stay as they are."""

    show: str | None = None
    """`welcome`, `ranking`, or the ID of one of the event's published activities or open rooms."""
    blank: bool | None = None


def read(tx: Tx, event_id: UUID) -> Stage:
    """A room stays on stage after its end, for its podium. What is deleted gives way."""
    row = tx.first(
        """SELECT coalesce(target, screen) AS kind, listings.id, game, title, cue, blank
           FROM stages LEFT JOIN listings ON listings.id = listing_id AND NOT deleted
           WHERE stages.event_id = :event_id""",
        event_id=event_id,
    )
    return Stage(on_stage=OnStage.model_validate(row), blank=row.blank) if row else Stage()


def change(tx: Tx, staff: Staff, event_id: UUID, changes: StageChanges) -> Stage:
    event = events.find(tx, event_id)
    tx.run("INSERT INTO stages (event_id) VALUES (:id) ON CONFLICT DO NOTHING", id=event_id)
    if changes.show is not None:
        shown = _show(tx, event_id, changes.show)
        action = "stage.showed" if shown.id else f"stage.showed_{shown.kind}"
        audit.record(tx, staff, action, shown.id, shown.title or event.name, event_id=event_id)
    if changes.blank is not None and tx.run(
        "UPDATE stages SET blank = :blank WHERE event_id = :id AND blank <> :blank",
        id=event_id,
        blank=changes.blank,
    ):
        action = "stage.blanked" if changes.blank else "stage.restored"
        audit.record(tx, staff, action, event_id, event.name, event_id=event_id)
    listings.announce(tx, event_id)
    return read(tx, event_id)


def _show(tx: Tx, event_id: UUID, wanted: str) -> OnStage:
    offered = {str(listing.id) for listing in listings.listed(tx, event_id)}
    if wanted not in {"welcome", "ranking", *offered}:
        raise Refused("not_for_stage", field="show")
    tx.run(
        """UPDATE stages SET screen = :screen, listing_id = :listing_id, cue = cue + 1
           WHERE event_id = :id""",
        id=event_id,
        screen="welcome" if wanted in offered else wanted,
        listing_id=wanted if wanted in offered else None,
    )
    return read(tx, event_id).on_stage
