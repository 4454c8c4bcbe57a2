"""An organisation's brand kits. An event wears one of them, or the default look."""

from datetime import datetime
from uuid import UUID

from engage_chassis.contract.brand import Brand
from engage_chassis.contract.media import digests_in
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.principals import Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import Title
from engage_chassis.runtime.db import AnyRow, Tx
from engage_hub import audit, events
from engage_hub.assets import library


class NewKit(Input):
    name: Title
    brand: Brand = Brand()
    organisation_id: UUID | None = None
    """The caller's own, unless given."""


class KitChanges(Input):
    version: int
    """The version that was edited. If it is no longer the latest, nothing is changed."""
    name: Title
    brand: Brand


class Wearer(View):
    id: UUID
    name: str


class Kit(View):
    id: UUID
    version: int
    organisation_id: UUID
    name: str
    brand: Brand
    events: list[Wearer]
    """Those that wear it, of the events that the caller may see."""
    editable: bool
    """False when it also dresses events that the caller may not see."""
    updated_at: datetime


def _kit(tx: Tx, staff: Staff, row: AnyRow) -> Kit:
    wearers = tx.all("SELECT id, name FROM events WHERE brand_id = :id ORDER BY name", id=row.id)
    seen = [Wearer.model_validate(e) for e in wearers if staff.sees(row.organisation_id, e.id)]
    return Kit(**row._asdict(), events=seen, editable=len(seen) == len(wearers))


def of_organisation(tx: Tx, staff: Staff, organisation_id: UUID) -> list[Kit]:
    rows = tx.all(
        "SELECT * FROM brands WHERE organisation_id = :id ORDER BY lower(name), id",
        id=organisation_id,
    )
    return [_kit(tx, staff, row) for row in rows]


def _take(tx: Tx, staff: Staff, kit_id: UUID) -> Kit:
    row = tx.first("SELECT * FROM brands WHERE id = :id FOR UPDATE", id=kit_id)
    if row is None or not staff.belongs_to(row.organisation_id):
        raise Refused("brand_not_found")
    kit = _kit(tx, staff, row)
    if not kit.editable:
        raise Refused("brand_shared")
    return kit


def _stored(tx: Tx, organisation_id: UUID, brand: Brand) -> str:
    for part, value in brand:
        if not all(library.pin(tx, organisation_id, digest) for digest in digests_in(str(value))):
            raise Refused("asset_not_in_library", field=f"brand.{part}")
    return brand.model_dump_json(exclude_none=True)


def create(tx: Tx, staff: Staff, organisation_id: UUID, wanted: NewKit) -> Kit:
    row = tx.one(
        "INSERT INTO brands (organisation_id, name, brand) VALUES (:id, :name, :brand) RETURNING *",
        id=organisation_id,
        name=wanted.name,
        brand=_stored(tx, organisation_id, wanted.brand),
    )
    audit.record(tx, staff, "brand.created", row.id, row.name, organisation_id=organisation_id)
    return _kit(tx, staff, row)


def change(tx: Tx, staff: Staff, kit_id: UUID, wanted: KitChanges) -> Kit:
    kit = _take(tx, staff, kit_id)
    if kit.version != wanted.version:
        raise Refused("edit_conflict")
    changes = ["name"] if wanted.name != kit.name else []
    changes += [part for part, value in wanted.brand if value != getattr(kit.brand, part)]
    if not changes:
        return kit
    owner = kit.organisation_id
    row = tx.one(
        """UPDATE brands SET version = version + 1, name = :name, brand = :brand, updated_at = now()
           WHERE id = :id RETURNING *""",
        id=kit.id,
        name=wanted.name,
        brand=_stored(tx, owner, wanted.brand),
    )
    audit.record(
        tx, staff, "brand.edited", kit.id, row.name, organisation_id=owner, changes=changes
    )
    return _kit(tx, staff, row)


def delete(tx: Tx, staff: Staff, kit_id: UUID) -> None:
    kit = _take(tx, staff, kit_id)
    if kit.events:
        raise Refused("brand_in_use", events=", ".join(event.name for event in kit.events[:5]))
    tx.run("DELETE FROM brands WHERE id = :id", id=kit.id)
    audit.record(tx, staff, "brand.deleted", kit.id, kit.name, organisation_id=kit.organisation_id)


def apply(tx: Tx, staff: Staff, event_id: UUID, kit_id: UUID | None) -> None:
    event = events.find(tx, event_id)
    if kit_id and not tx.value(
        "SELECT true FROM brands WHERE id = :id AND organisation_id = :owner FOR KEY SHARE",
        id=kit_id,
        owner=event.organisation_id,
    ):
        raise Refused("brand_not_found", field="brand_id")
    if tx.run(
        "UPDATE events SET brand_id = :kit WHERE id = :id AND brand_id IS DISTINCT FROM :kit",
        id=event.id,
        kit=kit_id,
    ):
        audit.record(
            tx, staff, "event.edited", event.id, event.name, event_id=event.id, changes=["brand"]
        )


def of_event(tx: Tx, event_id: UUID) -> Brand:
    row = tx.first(
        "SELECT brand FROM events LEFT JOIN brands ON brands.id = brand_id WHERE events.id = :id",
        id=event_id,
    )
    if row is None:
        raise Refused("event_not_found")
    return Brand.model_validate(row.brand or {})
