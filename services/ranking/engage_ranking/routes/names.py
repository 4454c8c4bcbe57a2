from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api, EventPath
from engage_ranking import held_names
from engage_ranking.held_names import HeldNames, NameApproval, NamesApproved

api = Api("names")


@api.get("/events/<uuid:event_id>/held-names")
def list_held_names(path: EventPath) -> HeldNames:
    """The names from outside games that await approval."""
    auth.require_staff("editor", path.event_id)
    with db.transaction() as tx:
        return held_names.waiting(tx, path.event_id)


@api.post("/events/<uuid:event_id>/name-approvals")
def approve_names(path: EventPath, body: NameApproval) -> NamesApproved:
    """Show these names in place of their placeholders."""
    auth.require_staff("editor", path.event_id)
    return held_names.approve(path.event_id, body.names)
