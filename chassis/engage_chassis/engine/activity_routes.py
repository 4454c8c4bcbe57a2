"""The routes with which staff build and publish any game's activities."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from pydantic import BaseModel, ValidationError

from engage_chassis.contract.models import Input, Language, View
from engage_chassis.contract.principals import Role
from engage_chassis.engine import activities
from engage_chassis.engine.activities import Stored
from engage_chassis.runtime import auth, db, problems
from engage_chassis.runtime.api import Api, EventPath, Params


class ActivityPath(Params):
    activity_id: UUID


class NewActivity(Input):
    event_id: UUID
    settings: dict[str, Any] | None = None
    """What is left out takes its default, or sample content."""


class Draft(Input):
    settings: dict[str, Any]
    version: int | None = None
    """The version that was edited. If it is no longer the latest, nothing is changed."""


class Activities(View):
    activities: list[Stored]


def require_activity(role: Role, activity_id: UUID) -> Stored:
    with db.transaction() as tx:
        activity = activities.find(tx, activity_id)
    auth.require_staff(role, activity.event_id)
    return activity


def activity_routes(model: type[BaseModel], sample: Callable[[Language], dict[str, Any]]) -> Api:
    api = Api("activities")

    def checked(given: dict[str, Any]) -> BaseModel:
        settings = sample(problems.language(default="es")) | given
        try:
            return model.model_validate(settings)
        except ValidationError as error:
            raise problems.InvalidInput(error, settings, within="settings") from error

    @api.post("/activities")
    def create_activity(body: NewActivity) -> Stored:
        """Create an activity, as a draft."""
        auth.require_staff("editor", body.event_id)
        with db.transaction() as tx:
            return activities.create(tx, body.event_id, checked(body.settings or {}))

    @api.get("/events/<uuid:event_id>/activities")
    def list_activities(path: EventPath) -> Activities:
        """An event's activities of this game."""
        auth.require_staff("editor", path.event_id)
        with db.transaction() as tx:
            return Activities(activities=activities.of_event(tx, path.event_id))

    @api.get("/activities/<uuid:activity_id>")
    def read_activity(path: ActivityPath) -> Stored:
        """An activity and its draft."""
        return require_activity("editor", path.activity_id)

    @api.put("/activities/<uuid:activity_id>")
    def save_activity(path: ActivityPath, body: Draft) -> Stored:
        """Replace the draft. Players see nothing of it until it is published."""
        require_activity("editor", path.activity_id)
        with db.transaction() as tx:
            return activities.save(tx, path.activity_id, checked(body.settings), body.version)

    @api.post("/activities/<uuid:activity_id>/publish")
    def publish_activity(path: ActivityPath) -> Stored:
        """Freeze the draft as the revision that is played from now on."""
        require_activity("editor", path.activity_id)
        with db.transaction() as tx:
            return activities.publish(tx, path.activity_id)

    return api
