"""What phones and stages are told, a few times a second however many people vote."""

from uuid import UUID

from engage_chassis.engine import activities
from engage_chassis.engine.activities import Activity
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.feeds import Feeds, Frames
from engage_polls import controls, tallies, views
from engage_polls.settings import Settings
from engage_polls.views import Snapshot


def for_staff(tx: Tx, activity: Activity) -> Snapshot:
    settings = activities.published(tx, Settings, activity)
    # Counts first: any vote cast after hiding is then read with the hiding.
    tally = tallies.read(tx, activity, settings)
    poll = views.poll_frame(activity.event_id, settings, controls.read(tx, activity.id, settings))
    return Snapshot(poll=poll, tally=tally)


def for_audience(tx: Tx, activity: Activity) -> Snapshot:
    whole = for_staff(tx, activity)
    return Snapshot(poll=whole.poll, tally=views.for_audience(whole.tally, whole.poll.controls))


def _frames(tx: Tx, activity_id: UUID) -> Frames:
    seen = for_audience(tx, activities.find(tx, activity_id))
    # Two audiences, so that a crowd of phones never slows the stage down.
    return dict.fromkeys(("phones", "stages"), (seen.poll, seen.tally))


FEEDS = Feeds("poll", _frames, pace=0.25)
