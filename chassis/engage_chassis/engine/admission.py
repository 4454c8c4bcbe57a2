"""Whether someone may begin a play now."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal
from uuid import UUID

from engage_chassis.contract.activities import ActivitySettings, Obstacle
from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.principals import Participant
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine.activities import COLUMNS, Activity
from engage_chassis.runtime import clock
from engage_chassis.runtime.db import Tx

Barrier = Obstacle | Literal["event_closed", "hosted_only"]
HostedAttempts = Callable[[Tx, UUID, Participant], Sequence[datetime]]
"""When this person began each of an activity's hosted games."""


@dataclass(frozen=True)
class Standing:
    barrier: Barrier | None
    attempts_left: int | None = None
    latest_play: UUID | None = None
    attempts_made: int = 0


def activity_and_event(tx: Tx, activity_id: UUID) -> tuple[Activity, EventFact]:
    row = tx.first(
        f"""SELECT {COLUMNS}, (SELECT fact FROM known_events WHERE id = event_id) AS event
            FROM activities WHERE id = :id""",
        id=activity_id,
    )
    if row is None:
        raise Refused("activity_not_found")
    return Activity.model_validate(row), EventFact.model_validate(row.event)


def switched_off(activity: Activity, event: EventFact) -> Barrier | None:
    """These stop plays under way too. The closing hour does not."""
    if not event.active:
        return "event_closed"
    return None if activity.active else "activity_closed"


def standing(
    tx: Tx,
    activity: Activity,
    settings: ActivitySettings,
    event: EventFact,
    participant: Participant | None,
    hosted: HostedAttempts | None = None,
) -> Standing:
    access, now = settings.access, clock.now()
    barrier = switched_off(activity, event) or access.out_of_hours(now)
    if not settings.self_paced:
        barrier = barrier or "hosted_only"
    if participant is None:
        return Standing(barrier)
    earlier = tx.all(
        """SELECT id, participant_id, started_at FROM plays
           WHERE activity_id = :activity_id AND NOT preview
             AND (participant_id = :participant_id OR identity = :identity)
           ORDER BY ending IS NULL DESC, started_at DESC LIMIT 1000""",
        activity_id=activity.id,
        participant_id=participant.id,
        identity=participant.identity,
    )
    begun = [clock.moment(row.started_at) for row in earlier]
    if hosted and access.attempts != "unlimited":
        begun += hosted(tx, activity.id, participant)
    left = access.attempts_left(begun, now, event.timezone)
    if access.requires_login and not participant.identified:
        barrier = barrier or "login_required"
    if left == 0:
        barrier = barrier or "no_attempts_left"
    # Anyone can type another's e-mail address, so other entries' plays are counted and never shown.
    own = next((row.id for row in earlier if row.participant_id == participant.id), None)
    return Standing(barrier, left, own, len(earlier))
