"""What an activity's stage is told: which fight to show, and who leads."""

from uuid import UUID

from engage_chassis.engine import activities
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.feeds import Feeds, Frames
from engage_fighter import records
from engage_fighter.views import ArenaFrame

AUDIENCE = "stages"
_LEADERS = 7


def _frames(tx: Tx, activity_id: UUID) -> Frames:
    activities.find(tx, activity_id)
    fight_id = tx.value(
        """SELECT id FROM fights JOIN corners ON fight_id = id
           WHERE activity_id = :id AND status = 'running' AND NOT preview
           GROUP BY id ORDER BY count(bot), created_at DESC LIMIT 1""",
        id=activity_id,
    )
    leaders = records.leaderboard(tx, activity_id, _LEADERS).rows
    return {AUDIENCE: [ArenaFrame(fight_id=fight_id, leaders=leaders)]}


FEEDS = Feeds("arena", _frames, pace=0.5)
