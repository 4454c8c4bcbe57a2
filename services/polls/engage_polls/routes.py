"""Watching a poll, and running it."""

from uuid import UUID

from engage_chassis.contract.models import Input
from engage_chassis.contract.principals import Participant, Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities, plays
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.activity_routes import ActivityPath, require_activity, require_watched
from engage_chassis.runtime import auth, bulletins, db, directory
from engage_chassis.runtime.api import Api, Page
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.live import Visit, channel
from engage_polls import controls, live, texts, views
from engage_polls.game import game
from engage_polls.questions import Id
from engage_polls.settings import Settings
from engage_polls.views import PollFrame, Snapshot, TallyFrame

api = Api("polls")

POLL = "/activities/<uuid:activity_id>"


class TextPath(ActivityPath):
    text_id: UUID


class TextQuery(Page):
    question: Id
    status: texts.Status = "held"


class Decision(Input):
    approved: bool


def _enter(path: ActivityPath, principal: Principal) -> Visit:
    audience = "phones" if isinstance(principal, Participant) else "stages"
    return live.FEEDS.visit(require_watched(principal, path.activity_id).id, audience)


def _done(tx: Tx, action: str, activity: Activity) -> None:
    event = directory.event(activity.event_id)
    bulletins.audit(tx, action, event, activity.title, subject_id=activity.id)
    live.FEEDS.announce(tx, activity.id)


channel(api, POLL, name="poll", path=ActivityPath, enter=_enter, frames=PollFrame | TallyFrame)


@api.get(f"{POLL}/tally")
def read_tally(path: ActivityPath) -> TallyFrame:
    """The current results, as the audience may see them."""
    activity = require_watched(auth.caller(), path.activity_id)
    with db.transaction() as tx:
        return live.for_audience(tx, activity).tally


@api.get(f"{POLL}/look")
def read_look(path: ActivityPath) -> PollFrame:
    """The visual settings: each question's chart and colours, the look and the brand."""
    activity = require_watched(auth.caller(), path.activity_id)
    with db.transaction() as tx:
        settings = activities.published(tx, Settings, activity)
        current = controls.read(tx, activity.id, settings)
    return views.poll_frame(activity.event_id, settings, current)


@api.get(f"{POLL}/preview/snapshot")
def read_sample(path: ActivityPath) -> Snapshot:
    """The draft with made-up votes, for a preview."""
    activity = require_activity("editor", path.activity_id)
    with db.transaction() as tx:
        return views.imagined(activity.event_id, activities.draft(tx, Settings, activity.id))


@api.get(f"{POLL}/controls")
def read_controls(path: ActivityPath) -> Snapshot:
    """The running poll, with its counts even while they are hidden."""
    activity = require_activity("editor", path.activity_id)
    with db.transaction() as tx:
        return live.for_staff(tx, activity)


@api.patch(f"{POLL}/controls")
def change_controls(path: ActivityPath, body: controls.Changes) -> Snapshot:
    """Open or close voting, hide or reveal all or some results, or move the stage."""
    activity = require_activity("editor", path.activity_id)
    with db.transaction() as tx:
        settings = activities.published(tx, Settings, activity)
        before = controls.read(tx, activity.id, settings)
        controls.change(tx, activity.id, settings, body)
        if body.open is not None:
            _done(tx, "voting.opened" if body.open else "voting.closed", activity)
        if body.hidden is not None:
            _done(tx, "results.hidden" if body.hidden else "results.revealed", activity)
        elif body.revealed is not None:
            grew = not set(body.revealed) <= set(before.revealed)
            _done(tx, "results.revealed" if grew else "results.hidden", activity)
        live.FEEDS.announce(tx, activity.id)
        return live.for_staff(tx, activity)


@api.post(f"{POLL}/reset")
def reset_poll(path: ActivityPath) -> None:
    """Delete every vote and take its points back. Everyone may vote again."""
    activity = require_activity("editor", path.activity_id)
    with db.transaction() as tx:
        # No play can begin without its revision, and no vote can be cast without its play.
        for table in ("revisions", "plays"):
            tx.run(f"SELECT FROM {table} WHERE activity_id = :id FOR UPDATE", id=activity.id)
        # These go first, which spares the trigger counting down vote by vote.
        for table in ("tallies", "texts"):
            tx.run(f"DELETE FROM {table} WHERE activity_id = :id", id=activity.id)
        plays.reset(tx, game, activity)
        controls.rewind(tx, activity.id)
        _done(tx, "activity.reset", activity)


@api.get(f"{POLL}/texts")
def list_texts(path: ActivityPath, query: TextQuery) -> texts.Groups:
    """An open question's grouped answers, without their authors."""
    activity = require_activity("editor", path.activity_id)
    with db.transaction() as tx:
        question = activities.published(tx, Settings, activity).question(query.question)
        if question is None:
            raise Refused("question_not_found", field="question")
        return texts.Groups(
            total=texts.count(tx, activity, question, query.status),
            groups=texts.page(tx, activity, question, query.status, query.limit, query.offset),
        )


@api.patch(f"{POLL}/texts/<uuid:text_id>")
def decide_on_text(path: TextPath, body: Decision) -> None:
    """Show a group of answers, or keep it off every screen. Later variants follow it."""
    activity = require_activity("editor", path.activity_id)
    with db.transaction() as tx:
        texts.decide(tx, activity, path.text_id, body.approved)
        _done(tx, "answer.approved" if body.approved else "answer.rejected", activity)
