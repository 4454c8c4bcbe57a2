from uuid import UUID

from engage_chassis.contract.principals import Participant, Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, live
from engage_chassis.runtime.api import Api, EventPath
from engage_ranking import audience
from engage_ranking.frames import BoardFrame, LeadersFrame, PlaceFrame, StageFrame
from engage_ranking.scenes import Channel

api = Api("channels")


class ActivityPath(EventPath):
    activity_id: UUID


def _own_id(principal: Principal) -> UUID | None:
    return principal.id if isinstance(principal, Participant) else None


def _watch_board(path: EventPath, principal: Principal) -> live.Visit:
    auth.check_onlooker(principal, path.event_id)
    return audience.visit(Channel(path.event_id), _own_id(principal))


def _watch_activity(path: ActivityPath, principal: Principal) -> live.Visit:
    auth.check_onlooker(principal, path.event_id, path.activity_id)
    return audience.visit(Channel(path.event_id, path.activity_id), _own_id(principal))


def _watch_place(path: EventPath, principal: Principal) -> live.Visit:
    if not isinstance(principal, Participant):
        raise Refused("forbidden")
    auth.check_onlooker(principal, path.event_id)
    return audience.visit(Channel(path.event_id), principal.id, sees_top=False)


def _watch_stage(path: EventPath, principal: Principal) -> live.Visit:
    auth.check_onlooker(principal, path.event_id)
    return audience.visit(Channel(path.event_id, on_stage=True), None)


live.channel(
    api,
    "/events/<uuid:event_id>",
    name="board",
    path=EventPath,
    enter=_watch_board,
    frames=BoardFrame | PlaceFrame,
)
live.channel(
    api,
    "/events/<uuid:event_id>/place",
    name="place",
    path=EventPath,
    enter=_watch_place,
    frames=PlaceFrame,
)
live.channel(
    api,
    "/events/<uuid:event_id>/activities/<uuid:activity_id>",
    name="activity",
    path=ActivityPath,
    enter=_watch_activity,
    frames=LeadersFrame | PlaceFrame,
)
live.channel(
    api,
    "/events/<uuid:event_id>/stage",
    name="stage",
    path=EventPath,
    enter=_watch_stage,
    frames=StageFrame,
)
