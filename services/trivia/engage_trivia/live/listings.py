"""Keep an event's page in step with its rooms."""

from uuid import UUID

from engage_chassis.contract.bulletins import Listing
from engage_chassis.contract.media import digests_in
from engage_chassis.runtime import bulletins
from engage_chassis.runtime.db import Tx


def tell_hub(tx: Tx, room_id: UUID, *, deleted: bool = False) -> None:
    """A room is listed, and holds on to its media, until it ends. A quick room has no page."""
    row = tx.first(
        """SELECT id, event_id, version, title, created_at, state->>'phase' AS phase,
                  CAST(questions AS text)
           FROM rooms WHERE id = :id AND activity_id IS NOT NULL""",
        id=room_id,
    )
    if row is None:
        return
    running = row.phase != "finished" and not deleted
    listing = Listing(
        id=row.id,
        version=row.version + deleted,
        event_id=row.event_id,
        game="trivia",
        target="room",
        title=row.title,
        listed=running,
        media=sorted(digests_in(row.questions)) if running else (),
        deleted=deleted,
        created_at=row.created_at,
    )
    bulletins.send(tx, listing)


def withdraw_rooms_of(tx: Tx, activity_id: UUID) -> None:
    for row in tx.all("SELECT id FROM rooms WHERE activity_id = :id FOR UPDATE", id=activity_id):
        tell_hub(tx, row.id, deleted=True)
