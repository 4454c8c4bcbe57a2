from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api, EventPath, Page
from engage_ranking import judging
from engage_ranking.judging import (
    Adjustment,
    Adjustments,
    ManualPoints,
    NewRuling,
    Ruling,
    Rulings,
)
from engage_ranking.routes.standings import ParticipantPath

api = Api("judging")


@api.post("/events/<uuid:event_id>/adjustments")
def adjust_points(path: EventPath, body: ManualPoints) -> Adjustment:
    """Give points to a person or a team, or take them away. No rule weighs or caps them."""
    auth.require_staff("editor", path.event_id)
    return judging.adjust(path.event_id, body)


@api.get("/events/<uuid:event_id>/adjustments")
def list_adjustments(path: EventPath, query: Page) -> Adjustments:
    """Newest first."""
    auth.require_staff("viewer", path.event_id)
    with db.transaction() as tx:
        return judging.adjustments(tx, path.event_id, query.limit, query.offset)


@api.get("/events/<uuid:event_id>/rulings")
def list_rulings(path: EventPath) -> Rulings:
    """Who is excluded or disqualified, and why."""
    auth.require_staff("editor", path.event_id)
    with db.transaction() as tx:
        return judging.rulings(tx, path.event_id)


@api.put("/events/<uuid:event_id>/rulings/<uuid:participant_id>")
def make_ruling(path: ParticipantPath, body: NewRuling) -> Ruling:
    """Take someone off the boards. They can still play, and the ledger keeps their awards."""
    auth.require_staff("editor", path.event_id)
    return judging.rule(path.event_id, path.participant_id, body)


@api.delete("/events/<uuid:event_id>/rulings/<uuid:participant_id>")
def lift_ruling(path: ParticipantPath) -> None:
    """Put someone back on the boards, with all their points."""
    auth.require_staff("editor", path.event_id)
    judging.lift(path.event_id, path.participant_id)
