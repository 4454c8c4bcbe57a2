from uuid import UUID

from flask import Response

from engage_chassis.runtime import auth, bulletins, directory
from engage_chassis.runtime.api import Api, EventPath
from engage_chassis.runtime.exports import downloads
from engage_chassis.runtime.exports.downloads import ExportQuery
from engage_ranking import exports
from engage_ranking.standings import Board

api = Api("exports")


class BoardExport(ExportQuery):
    activity_id: UUID | None = None
    """That activity's own ranking, instead of the general one."""


@api.get("/events/<uuid:event_id>/export", file="application/octet-stream")
def export_standings(path: EventPath, query: BoardExport) -> Response:
    """The whole board as CSV or XLSX, or a PDF with a summary, a chart and its first places."""
    auth.require_staff("editor", path.event_id)
    event = directory.event(path.event_id)
    export = exports.of_board(Board(event.id, query.activity_id), event, query.chosen_language())
    return downloads.respond(
        export,
        query,
        lambda tx: bulletins.audit(
            tx, "ranking.exported", event, event.name, subject_id=query.activity_id or event.id
        ),
    )
