from typing import Annotated
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api, Params
from engage_hub import audit, organisations
from engage_hub.audit_lines import Line
from engage_hub.routes.organisations import OrganisationPath

api = Api("audit")


class AuditSearch(Params):
    event_id: UUID | None = None
    start: UUID | None = None
    """The `next` of the page before."""
    limit: Annotated[int, Field(ge=1, le=500)] = 50


class AuditPage(View):
    lines: list[Line]
    next: UUID | None


@api.get("/organisations/<uuid:organisation_id>/audit")
def read_audit_log(path: OrganisationPath, query: AuditSearch) -> AuditPage:
    """Who changed what, newest first. A client limited to some events reads only theirs."""
    staff = auth.require_role("client")
    with db.transaction() as tx:
        organisation = organisations.find(tx, staff, path.organisation_id)
        if query.event_id and not staff.sees(organisation.id, query.event_id):
            raise Refused("event_not_found")
        event_ids = [query.event_id] if query.event_id else staff.event_ids
        lines, following = audit.page(tx, organisation.id, event_ids, query.start, query.limit)
    return AuditPage(lines=lines, next=following)
