"""An organisation's staff, and what each may do. Nobody grants more than they hold."""

import re
from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field, StringConstraints

from engage_chassis.contract.facts import AccessFact
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.principals import Role, Staff
from engage_chassis.contract.refusals import Refused, invalid
from engage_chassis.runtime import auth
from engage_chassis.runtime.db import Tx
from engage_hub import secret_links
from engage_hub.publishing import publish
from engage_hub.secret_links import Link

# The list travels in the member's token, which has to fit in a header.
_MOST_EVENTS = 100
_SELECT = """SELECT members.*, password_hash IS NOT NULL AS has_password,
    (SELECT expires_at FROM secret_links
     WHERE member_id = members.id AND expires_at > now()) AS link_expires_at
    FROM members"""


def normalise_email(email: str) -> str:
    return email.strip().lower()


def _address(typed: str) -> str:
    email = normalise_email(typed)
    if not (email.isprintable() and re.fullmatch(r"[^@\s]+@[^@\s.]+(\.[^@\s.]+)+", email)):
        raise invalid("expected_email")
    return email


class Rights(Input):
    role: Role
    event_ids: Annotated[list[UUID], Field(max_length=_MOST_EVENTS)] | None = None
    """The only events that they see. Without it, all of the organisation's."""


class NewMember(Rights):
    email: Annotated[str, StringConstraints(max_length=254), AfterValidator(_address)]


class Member(View):
    id: UUID
    organisation_id: UUID
    email: str
    role: Role
    event_ids: list[UUID] | None
    has_password: bool
    link_expires_at: datetime | None
    """Until when their invitation or reset link works, if they have one."""
    created_at: datetime


def require_manager() -> Staff:
    """A client of a whole organisation. One who is limited to some events manages only those."""
    staff = auth.require_role("client")
    if staff.event_ids is not None:
        raise Refused("forbidden")
    return staff


def lock(tx: Tx) -> None:
    """Rights change one at a time, so two SuperAdmins cannot each remove the other."""
    tx.lock("members")


def of_organisation(tx: Tx, organisation_id: UUID) -> list[Member]:
    rows = tx.all(f"{_SELECT} WHERE organisation_id = :id ORDER BY email", id=organisation_id)
    return [Member.model_validate(row) for row in rows]


def read(tx: Tx, member_id: UUID) -> Member:
    row = tx.first(f"{_SELECT} WHERE id = :id", id=member_id)
    if row is None:
        raise Refused("member_not_found")
    return Member.model_validate(row)


def managed_by(tx: Tx, staff: Staff, member_id: UUID) -> Member:
    lock(tx)
    member = read(tx, member_id)
    if not staff.belongs_to(member.organisation_id):
        raise Refused("member_not_found")
    if not staff.holds(member.role):
        raise Refused("forbidden")
    return member


def invite(tx: Tx, staff: Staff, organisation_id: UUID, wanted: NewMember) -> tuple[Member, Link]:
    member_id = tx.value(
        """INSERT INTO members (organisation_id, email, role, event_ids)
           VALUES (:organisation_id, :email, :role, CAST(:event_ids AS uuid[]))
           ON CONFLICT (email) DO NOTHING RETURNING id""",
        organisation_id=organisation_id,
        email=wanted.email,
        role=wanted.role,
        event_ids=_granted_events(tx, staff, organisation_id, wanted),
    )
    if member_id is None:
        raise Refused("email_taken", field="email")
    link = secret_links.issue(tx, secret_links.INVITATION, member_id, staff.id)
    return read(tx, member_id), link


def set_rights(tx: Tx, staff: Staff, member: Member, rights: Rights) -> Member:
    event_ids = _granted_events(tx, staff, member.organisation_id, rights)
    if (rights.role, event_ids) == (member.role, member.event_ids):
        return member
    tx.run(
        "UPDATE members SET role = :role, event_ids = CAST(:event_ids AS uuid[]) WHERE id = :id",
        id=member.id,
        role=rights.role,
        event_ids=event_ids,
    )
    _withdraw_access(tx, member)
    return read(tx, member.id)


def reset(tx: Tx, staff: Staff, member: Member) -> Link:
    """The old password stops working at once: it may be known to someone else."""
    tx.run("UPDATE members SET password_hash = NULL WHERE id = :id", id=member.id)
    _withdraw_access(tx, member)
    kind = secret_links.RESET if member.has_password else secret_links.INVITATION
    return secret_links.issue(tx, kind, member.id, staff.id)


def remove(tx: Tx, member: Member) -> None:
    tx.run("UPDATE members SET password_hash = NULL WHERE id = :id", id=member.id)
    _withdraw_access(tx, member)
    tx.run("DELETE FROM members WHERE id = :id", id=member.id)


def end_tokens(tx: Tx, member_id: UUID) -> Staff:
    """Returns the claims for the member's next token."""
    row = tx.one(
        "UPDATE members SET generation = generation + 1 WHERE id = :id RETURNING *", id=member_id
    )
    publish(tx, AccessFact(id=row.id, version=row.generation, generation=row.generation))
    return Staff.model_validate(row)


def _withdraw_access(tx: Tx, member: Member) -> None:
    if not tx.value(
        "SELECT 1 FROM members WHERE role = 'superadmin' AND password_hash IS NOT NULL"
    ):
        raise Refused("last_superadmin")
    # Whoever issued a link has seen it, and must not gain the rights that came later.
    tx.run("DELETE FROM secret_links WHERE member_id = :id", id=member.id)
    secret_links.withdraw(tx, issued_by=member.id)
    end_tokens(tx, member.id)


def _granted_events(
    tx: Tx, staff: Staff, organisation_id: UUID, rights: Rights
) -> list[UUID] | None:
    if not staff.holds(rights.role):
        raise Refused("forbidden", field="role")
    if rights.event_ids is None:
        return None
    if rights.role == "superadmin":
        raise Refused("superadmin_sees_everything", field="event_ids")
    own = tx.all("SELECT id FROM events WHERE organisation_id = :id", id=organisation_id)
    if not {row.id for row in own}.issuperset(rights.event_ids):
        raise Refused("event_not_found", field="event_ids")
    return sorted(set(rights.event_ids))
