"""An event's room obeys its event and its activity. A quick room has neither to obey."""

from engage_chassis.engine import activities, admission
from engage_chassis.engine.admission import Barrier
from engage_chassis.runtime import directory
from engage_chassis.runtime.db import Tx
from engage_trivia.live.views import RoomHeading


def switched_off(tx: Tx, room: RoomHeading) -> Barrier | None:
    if room.activity_id is None:
        return None
    activity = activities.find(tx, room.activity_id)
    return admission.switched_off(activity, directory.event(room.event_id))
