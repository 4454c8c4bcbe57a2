from typing import Annotated
from uuid import UUID

from flask import Response
from pydantic import StringConstraints

from engage_chassis.contract.models import View
from engage_chassis.runtime import db, live
from engage_chassis.runtime.api import Api, EventPath, Params
from engage_hub import event_feed, events, links, stage
from engage_hub.event_frames import (
    BlankFrame,
    EventFrame,
    NameFrame,
    ProgrammeFrame,
    RehearsalFrame,
)
from engage_hub.stage import Stage, StageChanges

api = Api("stage")


class GameActivityPath(Params):
    game: Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
    activity_id: UUID

    @property
    def link(self) -> str:
        return f"{links.origin()}/play/{self.game}/{self.activity_id}"


class ActivityLink(View):
    url: str


live.channel(
    api,
    "/events/<uuid:event_id>",
    name="event",
    path=EventPath,
    enter=event_feed.enter,
    frames=EventFrame | BlankFrame | ProgrammeFrame | RehearsalFrame | NameFrame,
)


@api.patch("/events/<uuid:event_id>/stage")
def change_stage(path: EventPath, body: StageChanges) -> Stage:
    """Put something on the event's stage, which phones follow, or blank all its stage views."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        return stage.change(tx, staff, path.event_id, body)


@api.get("/links/<game>/<uuid:activity_id>", public=True)
def read_activity_link(path: GameActivityPath) -> ActivityLink:
    """An activity's page, at the address that phones can reach."""
    return ActivityLink(url=path.link)


@api.get("/links/<game>/<uuid:activity_id>/qr.svg", public=True, file="image/svg+xml")
def draw_activity_qr_svg(path: GameActivityPath) -> Response:
    """An activity's link as a QR, for screens."""
    return Response(links.qr(path.link, "svg"), content_type="image/svg+xml")


@api.get("/links/<game>/<uuid:activity_id>/qr.png", public=True, file="image/png")
def draw_activity_qr_png(path: GameActivityPath) -> Response:
    """An activity's link as a QR, for print."""
    return Response(links.qr(path.link, "png"), content_type="image/png")
