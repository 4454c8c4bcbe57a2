from collections.abc import Callable

from flask import Response

from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.models import Language
from engage_chassis.runtime import db
from engage_chassis.runtime.api import Api, EventPath
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.exports import downloads
from engage_chassis.runtime.exports.downloads import Export, ExportQuery
from engage_hub import audit, events, people_sheets

api = Api("exports")


@api.get("/events/<uuid:event_id>/participants/export", file="application/octet-stream")
def export_participants(path: EventPath, query: ExportQuery) -> Response:
    """Everyone, with their team, private fields and consents."""
    return _respond(path, query, people_sheets.of_participants, "participants.exported")


@api.get("/events/<uuid:event_id>/roster/export", file="application/octet-stream")
def export_personal_links(path: EventPath, query: ExportQuery) -> Response:
    """The personal link and code of each person on the roster. They stay the same every time."""
    return _respond(path, query, people_sheets.of_links, "roster.exported")


def _respond(
    path: EventPath,
    query: ExportQuery,
    table: Callable[[Tx, EventFact, Language], Export],
    action: str,
) -> Response:
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        export = table(tx, events.find(tx, path.event_id), query.chosen_language())
    return downloads.respond(
        export, query, lambda tx: audit.record_on_event(tx, staff, action, path.event_id)
    )
