"""Links that turn a shared tablet into a kiosk.

A kiosk's secret lets visitors in under names that are in use, and opens nothing else. So it can
stay on the tablet, and staff can see it again for the next one.
"""

import secrets
from datetime import datetime
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.db import AnyRow, Tx
from engage_hub import links, listings
from engage_hub.event_frames import Offer

_KIOSKS = """SELECT kiosks.*, game, target, title, subtitle
             FROM kiosks LEFT JOIN listings ON listings.id = listing_id
             WHERE NOT coalesce(deleted, false)"""


class Kiosk(View):
    id: UUID
    event_id: UUID
    activity: Offer | None
    """Without one, it offers the whole event."""
    url: str
    created_at: datetime


def offers(tx: Tx, event_id: UUID) -> list[Offer]:
    listed = listings.listed(tx, event_id)
    return [Offer.model_validate(each) for each in listed if each.target == "activity"]


def create(tx: Tx, event_id: UUID, activity_id: UUID | None) -> Kiosk:
    if activity_id and activity_id not in {offer.id for offer in offers(tx, event_id)}:
        raise Refused("not_for_kiosk", field="activity_id")
    secret = secrets.token_urlsafe(18)
    tx.run(
        "INSERT INTO kiosks (event_id, listing_id, secret) VALUES (:event_id, :listing, :secret)",
        event_id=event_id,
        listing=activity_id,
        secret=secret,
    )
    return opened_by(tx, secret)


def of_event(tx: Tx, event_id: UUID) -> list[Kiosk]:
    rows = tx.all(f"{_KIOSKS} AND kiosks.event_id = :id ORDER BY kiosks.created_at", id=event_id)
    return list(map(_kiosk, rows))


def opened_by(tx: Tx, secret: str, event_id: UUID | None = None) -> Kiosk:
    row = tx.first(f"{_KIOSKS} AND secret = :secret", secret=secret)
    if row is None or event_id not in (None, row.event_id):
        raise Refused("kiosk_not_found")
    return _kiosk(row)


def delete(tx: Tx, event_id: UUID, kiosk_id: UUID) -> None:
    gone = "DELETE FROM kiosks WHERE id = :id AND event_id = :event_id"
    if not tx.run(gone, id=kiosk_id, event_id=event_id):
        raise Refused("kiosk_not_found")


def _kiosk(row: AnyRow) -> Kiosk:
    activity = Offer.model_validate(row._asdict() | {"id": row.listing_id}) if row.game else None
    return Kiosk(
        id=row.id,
        event_id=row.event_id,
        activity=activity,
        url=f"{links.origin()}/kiosk#t={row.secret}",
        created_at=row.created_at,
    )
