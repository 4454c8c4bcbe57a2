from uuid import UUID

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.text import Title
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api, Params
from engage_hub import audit, organisations
from engage_hub.organisations import Organisation

api = Api("organisations")


class OrganisationPath(Params):
    organisation_id: UUID


class OrganisationName(Input):
    name: Title


class Organisations(View):
    organisations: list[Organisation]


@api.get("/organisations")
def list_organisations() -> Organisations:
    """The caller's organisation. A SuperAdmin gets them all."""
    staff = auth.require_role("viewer")
    with db.transaction() as tx:
        return Organisations(organisations=organisations.seen_by(tx, staff))


@api.post("/organisations")
def create_organisation(body: OrganisationName) -> Organisation:
    """Create an organisation, with no members yet."""
    staff = auth.require_role("superadmin")
    with db.transaction() as tx:
        new = organisations.create(tx, body.name)
        audit.record(tx, staff, "organisation.created", new.id, new.name, organisation_id=new.id)
        return new


@api.patch("/organisations/<uuid:organisation_id>")
def rename_organisation(path: OrganisationPath, body: OrganisationName) -> Organisation:
    """Rename an organisation."""
    staff = auth.require_role("superadmin")
    with db.transaction() as tx:
        old = organisations.find(tx, staff, path.organisation_id)
        audit.record(tx, staff, "organisation.renamed", old.id, body.name, organisation_id=old.id)
        return organisations.rename(tx, old, body.name)


@api.delete("/organisations/<uuid:organisation_id>")
def delete_organisation(path: OrganisationPath) -> None:
    """Delete an organisation with its events, members, library and log. Not the caller's own."""
    staff = auth.require_role("superadmin")
    with db.transaction() as tx:
        gone = organisations.delete(tx, staff, path.organisation_id)
        audit.record(tx, staff, "organisation.deleted", gone.id, gone.name)
