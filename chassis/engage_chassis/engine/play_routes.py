"""The routes with which participants play any game, and staff preview it."""

from datetime import datetime
from typing import Annotated, Any, get_type_hints
from uuid import UUID, uuid4

from flask import Response, request
from pydantic import Field, RootModel, create_model

from engage_chassis.contract.activities import ActivitySettings
from engage_chassis.contract.brand import Brand
from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Ending, Owner, Play
from engage_chassis.contract.principals import Participant
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities, admission, identities, moves, plays
from engage_chassis.engine.actions import Desk, Sent
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.activity_routes import ActivityPath, require_activity
from engage_chassis.engine.admission import Barrier, Standing
from engage_chassis.engine.game import AnyGame
from engage_chassis.runtime import auth, clock, db, directory, epochs, idempotency
from engage_chassis.runtime.api import Api, Params, Policy, typed
from engage_chassis.runtime.db import Tx

_KEYED = Policy("token", replay=True)


class PlayPath(Params):
    play_id: UUID


class PlayView(View):
    id: UUID
    version: int
    points: int
    ending: Ending | None
    deadline: int | None
    now: int
    """The server's time, against which `deadline` is read."""
    elapsed_ms: int
    view: View


class EventOfActivity(View):
    id: UUID
    name: str
    code: str
    timezone: str


class Cover(View):
    """What is shown before playing."""

    id: UUID
    event: EventOfActivity
    title: str
    subtitle: str
    instructions: str
    brand: Brand
    opens_at: datetime | None
    barrier: Barrier | None
    """Why a new play cannot begin."""
    attempts_left: int | None
    once_a_day: bool
    """Attempts come back at the event's midnight."""
    play: PlayView | None
    """The caller's play under way, or else their last."""


def _json(reply: bytes) -> Response:
    return Response(reply, content_type="application/json")


def play_routes(game: AnyGame) -> Api:
    api = Api("plays")
    view = get_type_hints(game.view)["return"]
    shown = create_model("Play", __base__=PlayView, view=(view, ...))
    cover = create_model("Cover", __base__=Cover, play=(shown | None, ...))
    tagged: Any = Annotated[game.action, Field(discriminator="type")]
    action = create_model("Action", __base__=RootModel[tagged])

    def show(play: Play) -> PlayView:
        now = clock.now_ms()
        return shown(
            id=play.id,
            version=play.version,
            points=play.points,
            ending=play.ending,
            deadline=play.deadline,
            now=now,
            elapsed_ms=(play.ended_at or now) - play.started_at,
            view=game.view(play.state, play.context(now, plays.RANDOM)),
        )

    def cover_of(
        tx: Tx, activity: Activity, settings: ActivitySettings, event: EventFact, mine: Standing
    ) -> Cover:
        return cover(
            id=activity.id,
            event=EventOfActivity.model_validate(event),
            title=settings.title,
            subtitle=settings.subtitle,
            instructions=settings.instructions,
            brand=settings.brand,
            opens_at=settings.access.opens_at,
            barrier=mine.barrier,
            attempts_left=mine.attempts_left,
            once_a_day=settings.access.attempts == "daily",
            play=show(plays.hold(tx, game, mine.latest_play)) if mine.latest_play else None,
        )

    def begin(tx: Tx, owner: Owner) -> PlayView:
        settings = activities.revision(tx, game.settings, owner.activity_id, owner.revision)
        play = moves.begin(game, Play(uuid4(), owner, settings, clock.now_ms()), plays.RANDOM)
        return show(plays.save(tx, game, None, play))

    desk = Desk(game, lambda play: show(play).model_dump_json().encode())

    @api.get("/activities/<uuid:activity_id>/cover", public=True)
    @typed(returns=cover)
    def read_cover(path: ActivityPath) -> Cover:
        """A published activity's start screen. With a participant's token, their standing too."""
        caller = auth.caller() if auth.credential() else None
        with db.transaction() as tx:
            activity = activities.find(tx, path.activity_id)
            settings = activities.published(tx, game.settings, activity)
            event = directory.event(activity.event_id)
            inside = isinstance(caller, Participant) and caller.event_id == event.id
            participant = auth.require_participant(event.id) if inside else None
            participant = participant and identities.brought_up_to_date(tx, participant)
            mine = admission.standing(
                tx, activity, settings, event, participant, game.hosted_attempts
            )
            return cover_of(tx, activity, settings, event, mine)

    @api.post("/activities/<uuid:activity_id>/plays")
    @typed(returns=shown)
    def start_play(path: ActivityPath) -> PlayView:
        """Begin a play, or return to the one under way."""
        with db.transaction() as tx:
            activity = activities.find(tx, path.activity_id)
            participant = auth.require_participant(activity.event_id)
            epochs.admit(tx, participant)
            participant = identities.brought_up_to_date(tx, participant)
            settings = activities.published(tx, game.settings, activity)
            event = directory.event(activity.event_id)
            for person in filter(None, (participant.id, participant.identity)):
                tx.lock(f"plays {activity.id} {person}", now=False)
            mine = admission.standing(
                tx, activity, settings, event, participant, game.hosted_attempts
            )
            if mine.latest_play and not admission.switched_off(activity, event):
                latest = plays.hold(tx, game, mine.latest_play)
                if not latest.ending:
                    return show(latest)
            if mine.barrier or activity.revision is None:
                raise Refused(mine.barrier or "not_published")
            owner = Owner(
                activity.id,
                activity.revision,
                event.id,
                participant.id,
                participant.name,
                preview=False,
                attempt=mine.attempts_made + 1,
                identity=participant.identity,
            )
            return begin(tx, owner)

    @api.get("/activities/<uuid:activity_id>/preview")
    @typed(returns=cover)
    def read_draft_cover(path: ActivityPath) -> Cover:
        """The draft's start screen."""
        activity = require_activity("editor", path.activity_id)
        with db.transaction() as tx:
            draft = activities.draft(tx, game.settings, activity.id)
            return cover_of(tx, activity, draft, directory.event(activity.event_id), Standing(None))

    @api.post("/activities/<uuid:activity_id>/preview")
    @typed(returns=shown)
    def start_preview(path: ActivityPath) -> PlayView:
        """Play the draft. A preview earns no points and appears in no result."""
        activity = require_activity("editor", path.activity_id)
        with db.transaction() as tx:
            frozen = activities.freeze(tx, activity.id)
            member = auth.caller().id
            return begin(tx, Owner(activity.id, frozen, activity.event_id, member, "", True))

    @api.get("/plays/<uuid:play_id>")
    @typed(returns=shown)
    def read_play(path: PlayPath) -> PlayView:
        """One's own play, as it stands now."""
        with db.transaction() as tx:
            return show(plays.hold_own(tx, game, path.play_id, auth.caller().id))

    # `Idempotency-Key` is honoured here all the same, so that a group can share its transaction.
    @api.post("/plays/<uuid:play_id>/actions", replay=False)
    @typed(returns=shown, body=action)
    def act_in_play(path: PlayPath, body: RootModel[Any]) -> Response:
        """Make a move. The reply comes once it is stored."""
        agent, ticket = request.headers.get("User-Agent", ""), idempotency.ticket_of(_KEYED)
        caller, now = auth.caller(), clock.now_ms()
        sent = Sent(caller, path.play_id, body.root, auth.address(), agent, ticket, now)
        if reply := desk.take_in_group(sent):
            return _json(reply)
        return idempotency.once(_KEYED, lambda: _json(desk.take_alone(sent)))

    return api
