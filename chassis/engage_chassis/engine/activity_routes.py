"""The routes with which staff build and publish any game's activities."""

from datetime import datetime
from typing import Any
from uuid import UUID

from flask import Response, request
from pydantic import ValidationError, create_model
from pydantic_core import InitErrorDetails, to_json

from engage_chassis.contract.activities import ActivitySettings
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.principals import Principal, Role
from engage_chassis.contract.refusals import Refused, invalid
from engage_chassis.engine import activities, cloning
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import AnyGame
from engage_chassis.runtime import auth, bulletins, db, directory, problems
from engage_chassis.runtime.api import Api, EventPath, Params, typed
from engage_chassis.runtime.db import Tx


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


class Approval(Input):
    version: int | None = None
    """The version that was looked at. If it is no longer the latest, nothing is published."""


class Switch(Input):
    active: bool


class Edited(Activity):
    settings: ActivitySettings


class Card(Activity):
    opens_at: datetime | None
    closes_at: datetime | None
    attempts: str | None
    """The published limit: `once`, `daily`, `limited` or `unlimited`."""
    plays: int


class Cards(View):
    activities: list[Card]


def require_activity(role: Role, activity_id: UUID) -> Activity:
    with db.transaction() as tx:
        activity = activities.find(tx, activity_id)
    auth.require_staff(role, activity.event_id)
    return activity


def require_watched(principal: Principal, activity_id: UUID) -> Activity:
    """For what anyone in the event may see."""
    with db.transaction() as tx:
        activity = activities.find(tx, activity_id)
    auth.check_onlooker(principal, activity.event_id, activity.id)
    return activity


def _over(defaults: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    nested = {
        name: _over(defaults[name], value)
        for name, value in given.items()
        if isinstance(value, dict) and isinstance(defaults.get(name), dict)
    }
    return defaults | given | nested


def _check(game: AnyGame, settings: ActivitySettings) -> None:
    """What the game finds at fault in a field is told like any other invalid setting."""
    try:
        if game.check:
            game.check(settings)
    except Refused as refusal:
        if refusal.field is None:
            raise
        fault = InitErrorDetails(
            type=invalid(refusal.code, **refusal.facts),
            loc=tuple(refusal.field.split(".")),
            input=None,
        )
        raise ValidationError.from_exception_data("Settings", [fault]) from refusal


def activity_routes(game: AnyGame) -> Api:
    api = Api("activities")
    edited = create_model("Edited", __base__=Edited, settings=(game.settings, ...))

    def checked(given: dict[str, Any]) -> ActivitySettings:
        settings = _over(game.sample(problems.language(default="es")), given)
        try:
            valid: ActivitySettings = activities.validate(
                game.settings, settings, request.content_length or 0
            )
            _check(game, valid)
        except ValidationError as error:
            raise problems.InvalidInput(error, settings, within="settings") from error
        return valid

    def with_draft(tx: Tx, activity: Activity) -> Edited:
        return edited(**dict(activity), settings=activities.draft(tx, game.settings, activity.id))

    def done(tx: Tx, verb: str, activity: Activity, changes: tuple[str, ...] = ()) -> Edited:
        activities.tell_hub(tx, game.slug, game.settings, activity, deleted=verb == "deleted")
        event = directory.event(activity.event_id)
        bulletins.audit(
            tx, f"activity.{verb}", event, activity.title, subject_id=activity.id, changes=changes
        )
        return with_draft(tx, activity)

    @api.get("/settings-schema", public=True, file="application/json")
    def read_settings_schema() -> Response:
        """The JSON schema of an activity's settings, with the labels of its form."""
        return Response(to_json(game.settings.model_json_schema()), mimetype="application/json")

    @api.post("/activities", large=True)
    @typed(returns=edited)
    def create_activity(body: NewActivity) -> Edited:
        """Create an activity, as a draft."""
        auth.require_staff("editor", body.event_id)
        settings = checked(body.settings or {})
        with db.transaction() as tx:
            return done(tx, "created", activities.create(tx, body.event_id, settings))

    @api.get("/events/<uuid:event_id>/activities")
    def list_activities(path: EventPath) -> Cards:
        """An event's activities of this game, with their published hours."""
        auth.require_staff("viewer", path.event_id)
        with db.transaction() as tx:
            rows = tx.all(
                f"""SELECT activity.*,
                        settings->'access'->>'opens_at' AS opens_at,
                        settings->'access'->>'closes_at' AS closes_at,
                        settings->'access'->>'attempts' AS attempts,
                        (SELECT count(*) FROM counted_plays
                         WHERE activity_id = activity.id) AS plays
                    FROM (SELECT {activities.COLUMNS} FROM activities WHERE event_id = :id) activity
                    LEFT JOIN revisions
                        ON activity_id = activity.id AND revisions.revision = activity.revision
                    ORDER BY created_at""",
                id=path.event_id,
            )
        return Cards(activities=[Card.model_validate(row) for row in rows])

    @api.get("/activities/<uuid:activity_id>")
    @typed(returns=edited)
    def read_activity(path: ActivityPath) -> Edited:
        """An activity and its draft."""
        require_activity("editor", path.activity_id)
        with db.transaction() as tx:
            return with_draft(tx, activities.hold(tx, path.activity_id))

    @api.put("/activities/<uuid:activity_id>", large=True)
    @typed(returns=edited)
    def save_activity(path: ActivityPath, body: Draft) -> Edited:
        """Replace the draft. Players see nothing of it until it is published."""
        require_activity("editor", path.activity_id)
        settings = checked(body.settings)
        with db.transaction() as tx:
            activity = activities.hold(tx, path.activity_id)
            before = dict(activities.draft(tx, game.settings, activity.id))
            changes = tuple(name for name, value in settings if before[name] != value)
            if not changes:
                return with_draft(tx, activity)
            if body.version not in (None, activity.version):
                raise Refused("edit_conflict")
            return done(tx, "edited", activities.save(tx, activity.id, settings), changes)

    @api.post("/activities/<uuid:activity_id>/publish")
    @typed(returns=edited)
    def publish_activity(path: ActivityPath, body: Approval) -> Edited:
        """Freeze the draft as the revision that new plays use. Those under way keep theirs."""
        require_activity("editor", path.activity_id)
        with db.transaction() as tx:
            activity = activities.hold(tx, path.activity_id)
            if body.version not in (None, activity.version):
                raise Refused("edit_conflict")
            if game.before_publishing:
                game.before_publishing(tx, activity)
            activity = activities.publish(tx, path.activity_id)
            if game.after_publishing:
                game.after_publishing(tx, activity.id)
            return done(tx, "published", activity)

    @api.patch("/activities/<uuid:activity_id>")
    @typed(returns=edited)
    def switch_activity(path: ActivityPath, body: Switch) -> Edited:
        """Deactivate an activity, which stops its plays too, or activate it again."""
        require_activity("editor", path.activity_id)
        with db.transaction() as tx:
            activity = activities.set_active(tx, path.activity_id, body.active)
            return done(tx, "activated" if body.active else "deactivated", activity)

    @api.post("/activities/<uuid:activity_id>/clone")
    @typed(returns=edited)
    def clone_activity(path: ActivityPath) -> Edited:
        """Copy the draft into a new activity of the same event, without results."""
        source = require_activity("editor", path.activity_id)
        with db.transaction() as tx:
            settings = activities.draft(tx, game.settings, source.id)
            title = cloning.title_of_copy(settings.title, problems.language(default="es"))
            copy = settings.model_copy(update={"title": title})
            return done(tx, "cloned", activities.create(tx, source.event_id, copy))

    @api.delete("/activities/<uuid:activity_id>")
    def delete_activity(path: ActivityPath) -> None:
        """Delete an activity and its plays. The points that they earned stay in the ranking."""
        require_activity("client", path.activity_id)
        with db.transaction() as tx:
            done(tx, "deleted", activities.hold(tx, path.activity_id))
            if game.before_deleting:
                game.before_deleting(tx, path.activity_id)
            tx.run("DELETE FROM activities WHERE id = :id", id=path.activity_id)

    return api
