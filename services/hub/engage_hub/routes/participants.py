from datetime import datetime
from typing import Annotated
from uuid import UUID, uuid4

from pydantic import Field

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.outsiders import OutsideId
from engage_chassis.contract.principals import Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import Name
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api, EventPath, Page, SearchText
from engage_chassis.runtime.db import Tx
from engage_hub import audit, events, identifying, keys, moderation, participants, secret_links
from engage_hub.participants import Group, Person, Status
from engage_hub.secret_links import Link

api = Api("participants")

_VERBS = {"active": "reinstated", "removed": "removed", "banned": "banned"}


class ParticipantPath(EventPath):
    participant_id: UUID


class ParticipantSearch(Page):
    search: SearchText = ""
    only: Group | None = None
    """A status, or `held` for those whose name awaits approval."""


class NewParticipant(Input):
    name: Name


class Vouched(NewParticipant):
    external_id: OutsideId
    """Your own ID for the person: the one under which you post their points."""


class ParticipantChanges(Input):
    name: Name | None = None
    status: Status | None = None
    """Someone removed may enter again under another name. Someone banned stays out."""


class Approval(Input):
    participant_ids: Annotated[list[UUID], Field(max_length=1000)] | None = None
    """Without it, everyone who is waiting."""


class ListedParticipant(View):
    id: UUID
    name: str
    held_name: str | None
    identified: bool
    status: Status
    joined_at: datetime


class Participants(View):
    total: int
    held: int
    """How many names await approval in the whole event."""
    participants: list[ListedParticipant]


class ParticipantLink(Link):
    participant: ListedParticipant


class Approved(View):
    approved: int


class RecoveryCode(View):
    recovery_code: str


@api.get("/events/<uuid:event_id>/participants")
def list_participants(path: EventPath, query: ParticipantSearch) -> Participants:
    """An event's participants, newest first. The search ignores case, accents and spacing."""
    with db.transaction() as tx:
        events.require_staff(tx, "viewer", path.event_id)
        total, found = participants.search(
            tx, path.event_id, query.search, query.only, query.limit, query.offset
        )
        held = participants.count_held(tx, path.event_id)
    listed = list(map(ListedParticipant.model_validate, found))
    return Participants(total=total, held=held, participants=listed)


@api.post("/events/<uuid:event_id>/participants")
def add_participant(path: EventPath, body: NewParticipant) -> ParticipantLink:
    """Add an identified person, and get their personal link. Namesakes are allowed."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        person = participants.add_identified(tx, path.event_id, uuid4(), body.name, "roster")
        _record(tx, staff, "added", person)
        return _with_link(person, secret_links.issue(tx, secret_links.PERSONAL, person.id))


@api.post("/events/<uuid:event_id>/entry-links")
def vouch(path: EventPath, body: Vouched) -> ParticipantLink:
    """With a key that may vouch: a link that lets this person in once, within ten minutes."""
    key = auth.require_key(path.event_id)
    with db.transaction() as tx:
        keys.require_vouching(tx, key.id)
        person = identifying.vouch(tx, events.find(tx, key.event_id), body.external_id, body.name)
        return _with_link(person, secret_links.issue(tx, secret_links.VOUCHED, person.id, key.id))


@api.patch("/events/<uuid:event_id>/participants/<uuid:participant_id>")
def moderate_participant(path: ParticipantPath, body: ParticipantChanges) -> ListedParticipant:
    """Rename, remove, ban or reinstate someone. Their points are kept, and hidden while out."""
    with db.transaction() as tx:
        staff, person = _moderated(tx, path)
        if body.name and (body.name != person.name or person.held_name):
            person = moderation.rename(tx, person, body.name)
            _record(tx, staff, "renamed", person)
        if body.status and body.status != person.status:
            person = moderation.set_status(tx, person, body.status)
            _record(tx, staff, _VERBS[body.status], person)
    return ListedParticipant.model_validate(person)


@api.post("/events/<uuid:event_id>/name-approvals")
def approve_names(path: EventPath, body: Approval) -> Approved:
    """Show held names in place of their placeholders."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        approved = moderation.approve_names(tx, path.event_id, body.participant_ids)
        if len(approved) == 1:
            _record(tx, staff, "approved", approved[0])
        elif approved:
            count = str(len(approved))
            audit.record(tx, staff, "names.approved", None, count, event_id=path.event_id)
    return Approved(approved=len(approved))


@api.post("/events/<uuid:event_id>/participants/<uuid:participant_id>/recovery-code")
def reissue_recovery_code(path: ParticipantPath) -> RecoveryCode:
    """Give someone a new recovery code. The old one stops working."""
    with db.transaction() as tx:
        staff, person = _moderated(tx, path)
        _record(tx, staff, "code_reissued", person)
        return RecoveryCode(recovery_code=participants.reissue_recovery_code(tx, person))


@api.post("/events/<uuid:event_id>/participants/<uuid:participant_id>/link")
def reissue_personal_link(path: ParticipantPath) -> ParticipantLink:
    """Give an identified person a new personal link. The old one stops working."""
    with db.transaction() as tx:
        staff, person = _moderated(tx, path)
        if not person.identified:
            raise Refused("not_identified")
        _record(tx, staff, "link_reissued", person)
        return _with_link(person, secret_links.issue(tx, secret_links.PERSONAL, person.id))


def _moderated(tx: Tx, path: ParticipantPath) -> tuple[Staff, Person]:
    staff = events.require_staff(tx, "editor", path.event_id)
    return staff, participants.find(tx, path.event_id, path.participant_id, lock=True)


def _record(tx: Tx, staff: Staff, verb: str, person: Person) -> None:
    audit.record(tx, staff, f"participant.{verb}", person.id, person.name, event_id=person.event_id)


def _with_link(person: Person, link: Link) -> ParticipantLink:
    return ParticipantLink(participant=ListedParticipant.model_validate(person), **dict(link))
