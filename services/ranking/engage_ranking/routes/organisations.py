from uuid import UUID

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth
from engage_chassis.runtime.api import Api, Page, Params
from engage_ranking import organisations
from engage_ranking.organisations import OrganisationStandings

api = Api("organisations")


class OrganisationPath(Params):
    organisation_id: UUID


@api.get("/organisations/<uuid:organisation_id>/standings")
def read_organisation_standings(path: OrganisationPath, query: Page) -> OrganisationStandings:
    """People known by a roster or outside ID, over the events that the caller can see."""
    staff = auth.require_role("viewer")
    if not staff.belongs_to(path.organisation_id):
        raise Refused("not_found")
    return organisations.standings(staff, path.organisation_id, query.limit, query.offset)
