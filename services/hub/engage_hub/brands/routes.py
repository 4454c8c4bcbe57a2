from typing import Any
from uuid import UUID

from engage_chassis.contract.brand import Brand
from engage_chassis.contract.models import Input, View
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api, EventPath, Params
from engage_hub import events, organisations
from engage_hub.brands import kits
from engage_hub.brands.kits import Kit, KitChanges, NewKit

api = Api("brands")

_FORM = Brand.model_json_schema()


class Owner(Params):
    organisation_id: UUID | None = None
    """The caller's own, unless given."""


class KitPath(Params):
    brand_id: UUID


class KitChoice(Input):
    brand_id: UUID | None
    """Null for the default look."""


class Kits(View):
    brands: list[Kit]
    form: dict[str, Any]
    """A brand's JSON schema, with the labels of its form."""


@api.get("/brands")
def list_brands(query: Owner) -> Kits:
    """An organisation's brand kits, by name."""
    staff = auth.require_role("editor")
    with db.transaction() as tx:
        owner = organisations.find(tx, staff, query.organisation_id or staff.organisation_id)
        return Kits(brands=kits.of_organisation(tx, staff, owner.id), form=_FORM)


@api.post("/brands")
def create_brand(body: NewKit) -> Kit:
    """Create a brand kit. Its files must be in the organisation's library."""
    staff = auth.require_role("editor")
    with db.transaction() as tx:
        owner = organisations.find(tx, staff, body.organisation_id or staff.organisation_id)
        return kits.create(tx, staff, owner.id, body)


@api.put("/brands/<uuid:brand_id>")
def change_brand(path: KitPath, body: KitChanges) -> Kit:
    """Replace a kit. The events that wear it show the change on their next load."""
    staff = auth.require_role("editor")
    with db.transaction() as tx:
        return kits.change(tx, staff, path.brand_id, body)


@api.delete("/brands/<uuid:brand_id>")
def delete_brand(path: KitPath) -> None:
    """Delete a kit that no event wears."""
    staff = auth.require_role("editor")
    with db.transaction() as tx:
        kits.delete(tx, staff, path.brand_id)


@api.put("/events/<uuid:event_id>/brand")
def apply_brand(path: EventPath, body: KitChoice) -> None:
    """Dress an event in one of its organisation's kits."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        kits.apply(tx, staff, path.event_id, body.brand_id)


@api.get("/events/<uuid:event_id>/brand", public=True)
def read_event_brand(path: EventPath) -> Brand:
    """How an event looks. A part that is null takes the default."""
    with db.transaction() as tx:
        return kits.of_event(tx, path.event_id)
