from typing import Annotated

from pydantic import Field

from engage_chassis.contract.brand import Brand
from engage_chassis.contract.models import View
from engage_chassis.engine import activities
from engage_chassis.engine.activity_routes import ActivityPath, require_activity
from engage_chassis.runtime import db, directory, problems
from engage_chassis.runtime.api import Api, Params
from engage_trivia.live import sample
from engage_trivia.live.views import RoomFrame, RoomHeading
from engage_trivia.settings import Settings

api = Api("previews")


class WhichQuestion(Params):
    question: Annotated[int, Field(ge=0)] = 0
    """Its place in the draft's list. Past the end, the last."""


class SampleRound(View):
    asked: RoomFrame
    revealed: RoomFrame
    brand: Brand


@api.get("/activities/<uuid:activity_id>/preview/round")
def preview_round(path: ActivityPath, query: WhichQuestion) -> SampleRound:
    """One of the draft's questions as a room's stage would show it. Nothing is stored."""
    activity = require_activity("editor", path.activity_id)
    with db.transaction() as tx:
        draft = activities.draft(tx, Settings, activity.id)
    heading = RoomHeading(
        id=activity.id,
        event_id=activity.event_id,
        activity_id=activity.id,
        code=directory.event(activity.event_id).code,
        title=draft.title,
    )
    index = min(query.question, len(draft.questions) - 1)
    asked, revealed = sample.frames(heading, draft, index, problems.language(default="es"))
    return SampleRound(asked=asked, revealed=revealed, brand=draft.brand)
