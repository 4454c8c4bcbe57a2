"""What a code on a screen leads to, as hub and the games speak of it."""

from typing import Literal
from uuid import UUID

from engage_chassis.contract.models import View


class Target(View):
    kind: Literal["event", "room"]
    id: UUID
    game: str | None = None
    """The service that runs the room."""


class RoomRequest(View):
    """A game asks hub for a room's code. Without an event, hub makes a short-lived one."""

    game: str
    room_id: UUID
    event_id: UUID | None


class RoomAccess(View):
    event_id: UUID
    code: str
    host_token: str | None
    """Only a quick room has one: an event's rooms are hosted with a staff token."""
    stage_token: str


class StageAccess(View):
    """A room's stage token afresh, once staff have renewed the event's stage links."""

    stage_token: str


class SeatState(View):
    """A game's answer when someone types the name of a player in one of its quick rooms."""

    state: Literal["none", "vacant", "taken"]
