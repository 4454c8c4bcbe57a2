"""An event's room that has not begun plays whatever its activity has published last."""

from uuid import UUID

from engage_chassis.engine import activities
from engage_chassis.runtime.db import Tx
from engage_trivia.live import listings, rooms
from engage_trivia.live.rooms import Stored
from engage_trivia.live.rules import Room
from engage_trivia.settings import Settings


def follow_publishing(tx: Tx, activity_id: UUID) -> None:
    """A room is opened early, for its code, and questions are mended until the last minute."""
    waiting = tx.all(
        "SELECT id FROM rooms WHERE activity_id = :id AND state->>'phase' = 'lobby' ORDER BY id",
        id=activity_id,
    )
    for row in waiting:
        stored = rooms.hold(tx, row.id, shared=False)
        if stored.room.phase == "lobby":
            lay_out(tx, stored, activity_id, removed=stored.room.removed)


def lay_out(tx: Tx, stored: Stored, activity_id: UUID, *, removed: frozenset[str]) -> None:
    """Make this held room a lobby for the published revision."""
    room_id = stored.heading.id
    settings = activities.published(tx, Settings, activities.find(tx, activity_id))
    rooms.store_questions(tx, room_id, [settings.dressed(each) for each in settings.questions])
    tx.run("UPDATE rooms SET title = :title WHERE id = :id", id=room_id, title=settings.title)
    lobby = Room(
        rules=settings.room_rules(),
        requires_login=settings.access.requires_login,
        removed=removed,
        rehearsal=stored.room.rehearsal,
        renamings=stored.room.renamings + 1,
    )
    rooms.change(tx, room_id, lambda _room, _now: lobby)
    listings.tell_hub(tx, room_id)
