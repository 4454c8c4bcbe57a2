from uuid import UUID

from flask import Response

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, bulletins
from engage_chassis.runtime.api import Api, Page, Params
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.exports import downloads
from engage_chassis.runtime.exports.downloads import ExportQuery
from engage_ranking import organisation_exports, organisations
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


@api.get("/organisations/<uuid:organisation_id>/export", file="application/octet-stream")
def export_organisation_standings(path: OrganisationPath, query: ExportQuery) -> Response:
    """Those standings as CSV, XLSX or PDF, with a column for each event."""
    staff = auth.require_role("editor")
    if not staff.belongs_to(path.organisation_id):
        raise Refused("not_found")
    counted = organisations.counted_events(staff, path.organisation_id)
    if not counted:
        raise Refused("no_events_counted")

    def audit(tx: Tx) -> None:
        for event in (book.event for book in counted):
            bulletins.audit(tx, "ranking.exported", event, event.name, subject_id=event.id)

    export = organisation_exports.of_events(counted, query.chosen_language())
    return downloads.respond(export, query, audit)
