from datetime import datetime
from typing import Literal
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.runtime import db
from engage_chassis.runtime.api import Api, EventPath, Page, SearchText
from engage_hub import events, participants

api = Api("participants")


class ParticipantPath(EventPath):
    participant_id: UUID


class ParticipantSearch(Page):
    search: SearchText = ""


class ListedParticipant(View):
    id: UUID
    name: str
    status: Literal["active", "removed", "banned"]
    joined_at: datetime


class Participants(View):
    total: int
    participants: list[ListedParticipant]


class RecoveryCode(View):
    recovery_code: str


@api.get("/events/<uuid:event_id>/participants")
def list_participants(path: EventPath, query: ParticipantSearch) -> Participants:
    """An event's participants, newest first. The search ignores case, accents and spacing."""
    with db.transaction() as tx:
        events.require_staff(tx, "viewer", path.event_id)
        total, found = participants.search(
            tx, path.event_id, query.search, query.limit, query.offset
        )
    return Participants(
        total=total, participants=list(map(ListedParticipant.model_validate, found))
    )


@api.post("/events/<uuid:event_id>/participants/<uuid:participant_id>/recovery-code")
def reissue_recovery_code(path: ParticipantPath) -> RecoveryCode:
    """Give someone a new recovery code. The old one stops working."""
    with db.transaction() as tx:
        events.require_staff(tx, "editor", path.event_id)
        person = participants.find(tx, path.event_id, path.participant_id)
        return RecoveryCode(recovery_code=participants.reissue_recovery_code(tx, person))
