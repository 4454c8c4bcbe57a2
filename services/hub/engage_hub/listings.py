"""Hub's copies of what the games offer in each event: their activities and rooms."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from pydantic import TypeAdapter

from engage_chassis.contract.bulletins import Listing
from engage_chassis.runtime import notices
from engage_chassis.runtime.db import Tx

_listings = TypeAdapter(Sequence[Listing])


def store(tx: Tx, listings: Sequence[Listing]) -> None:
    """Listings may come twice, out of order or after their event is gone. A deletion is final."""
    if not listings:
        return
    changed = tx.all(
        """INSERT INTO listings AS known
           SELECT DISTINCT ON (id) * FROM jsonb_populate_recordset(NULL::listings, :listings) told
           WHERE EXISTS (SELECT FROM events WHERE id = told.event_id FOR KEY SHARE)
           ORDER BY id, deleted DESC, version DESC
           ON CONFLICT (id) DO UPDATE SET
               (version, title, subtitle, listed, opens_at, closes_at, media, deleted) =
               (excluded.version, excluded.title, excluded.subtitle, excluded.listed,
                excluded.opens_at, excluded.closes_at, excluded.media, excluded.deleted)
           WHERE NOT known.deleted AND (known.version < excluded.version OR excluded.deleted)
           RETURNING event_id""",
        listings=_listings.dump_json(listings).decode(),
    )
    for event_id in {row.event_id for row in changed}:
        announce(tx, event_id)


def listed(tx: Tx, event_id: UUID) -> list[Listing]:
    """What belongs on the event's page at some hour: rooms first, then in order of creation."""
    rows = tx.all(
        """SELECT * FROM listings WHERE event_id = :event_id AND listed AND NOT deleted
           ORDER BY target DESC, created_at, id""",
        event_id=event_id,
    )
    return [Listing.model_validate(row) for row in rows]


def is_open(listing: Listing, now: datetime) -> bool:
    begun = listing.opens_at is None or listing.opens_at <= now
    return begun and (listing.closes_at is None or now < listing.closes_at)


def next_change(listings: Sequence[Listing], now: datetime) -> datetime | None:
    """When one of them next opens or closes."""
    hours = (hour for listing in listings for hour in (listing.opens_at, listing.closes_at))
    return min((hour for hour in hours if hour and hour > now), default=None)


def topic(event_id: UUID) -> str:
    return f"event.{event_id}"


def announce(tx: Tx, event_id: UUID) -> None:
    """Once `tx` commits, bring every screen that follows this event up to date."""
    notices.announce(tx, topic(event_id))
