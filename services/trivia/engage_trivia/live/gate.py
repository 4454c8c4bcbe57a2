"""An event's room obeys its event and its activity. A quick room has neither to obey."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from engage_chassis.contract.activities import Access
from engage_chassis.contract.principals import Participant
from engage_chassis.engine import activities, admission
from engage_chassis.engine.admission import Barrier
from engage_chassis.runtime import clock, directory
from engage_chassis.runtime.db import Tx
from engage_trivia.live.rooms import Stored
from engage_trivia.live.views import RoomHeading
from engage_trivia.settings import Settings

# A room that was ended before any question counted uses up nothing.
_ROOMS_PLAYED = """
    SELECT participant_id, began FROM rooms
    JOIN seats ON room_id = rooms.id AND status = 'seated' AND participant_id = ANY(:people),
    LATERAL (SELECT min(asked_at) AS began FROM rounds WHERE room_id = rooms.id AND counts) AS first
    WHERE activity_id = :activity_id AND began IS NOT NULL"""


def switched_off(tx: Tx, room: RoomHeading) -> Barrier | None:
    if room.activity_id is None:
        return None
    activity = activities.find(tx, room.activity_id)
    return admission.switched_off(activity, directory.event(room.event_id))


def out_of_hours(tx: Tx, stored: Stored) -> Barrier | None:
    access = _obeyed(tx, stored)
    return access.out_of_hours(clock.now()) if access else None


def barriers(tx: Tx, stored: Stored, newcomers: Sequence[Participant]) -> dict[UUID, Barrier]:
    """Why some of those who want a seat cannot have one."""
    if not newcomers:
        return {}
    if closed := switched_off(tx, stored.heading) or out_of_hours(tx, stored):
        return {person.id: closed for person in newcomers}
    found: dict[UUID, Barrier] = dict.fromkeys(_spent(tx, stored, newcomers), "no_attempts_left")
    if stored.room.requires_login:
        found |= {person.id: "login_required" for person in newcomers if not person.identified}
    return found


def rooms_played(tx: Tx, activity_id: UUID, person: Participant) -> list[datetime]:
    """Whoever has seen the keys in a room has had an attempt."""
    return [row.began for row in tx.all(_ROOMS_PLAYED, activity_id=activity_id, people=[person.id])]


def count_earlier_players(tx: Tx, room: RoomHeading) -> int:
    """How many have played this room's trivia already, in another room or by themselves."""
    count = """SELECT count(*) FROM (
                   SELECT participant_id FROM rooms
                   JOIN seats ON room_id = rooms.id AND status = 'seated'
                   WHERE activity_id = :activity_id AND rooms.id <> :room_id
                     AND EXISTS (SELECT FROM rounds WHERE room_id = rooms.id AND counts)
                   UNION SELECT participant_id FROM plays
                   WHERE activity_id = :activity_id AND NOT preview) AS earlier"""
    return int(tx.value(count, activity_id=room.activity_id, room_id=room.id))


def _obeyed(tx: Tx, stored: Stored) -> Access | None:
    if stored.heading.activity_id is None or not stored.room.rules.obeys_access:
        return None
    activity = activities.find(tx, stored.heading.activity_id)
    return activities.published(tx, Settings, activity).access


def _spent(tx: Tx, stored: Stored, people: Sequence[Participant]) -> list[UUID]:
    access = _obeyed(tx, stored)
    if access is None or access.attempts == "unlimited":
        return []
    rows = tx.all(
        f"""{_ROOMS_PLAYED} UNION ALL
            SELECT participant_id, to_timestamp(started_at / 1000.0) FROM plays
            WHERE activity_id = :activity_id AND participant_id = ANY(:people) AND NOT preview""",
        activity_id=stored.heading.activity_id,
        people=[person.id for person in people],
    )
    begun = defaultdict(list)
    for row in rows:
        begun[row.participant_id].append(row.began)
    now, zone = clock.now(), directory.event(stored.heading.event_id).timezone
    return [who for who, own in begun.items() if access.attempts_left(own, now, zone) == 0]
