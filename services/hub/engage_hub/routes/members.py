from collections.abc import Iterable
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Staff
from engage_chassis.runtime import db
from engage_chassis.runtime.api import Api, Params
from engage_chassis.runtime.db import Tx
from engage_hub import audit, members, organisations
from engage_hub.members import Member, NewMember, Rights
from engage_hub.routes.organisations import OrganisationPath
from engage_hub.secret_links import Link

api = Api("members")


class MemberPath(Params):
    member_id: UUID


class Members(View):
    members: list[Member]


class MemberLink(View):
    member: Member
    link: Link
    """Where they choose their password, once."""


@api.get("/organisations/<uuid:organisation_id>/members")
def list_members(path: OrganisationPath) -> Members:
    """An organisation's members."""
    staff = members.require_manager()
    with db.transaction() as tx:
        organisation = organisations.find(tx, staff, path.organisation_id)
        return Members(members=members.of_organisation(tx, organisation.id))


@api.post("/organisations/<uuid:organisation_id>/members")
def invite_member(path: OrganisationPath, body: NewMember) -> MemberLink:
    """Add a member. No mail is sent: pass the link on yourself."""
    staff = members.require_manager()
    with db.transaction() as tx:
        organisation = organisations.find(tx, staff, path.organisation_id)
        member, link = members.invite(tx, staff, organisation.id, body)
        _record(tx, staff, "invited", member)
        return MemberLink(member=member, link=link)


@api.put("/members/<uuid:member_id>")
def set_rights(path: MemberPath, body: Rights) -> Member:
    """Replace a member's role and events. This signs them out, and ends an unused link."""
    staff = members.require_manager()
    with db.transaction() as tx:
        before = members.managed_by(tx, staff, path.member_id)
        after = members.set_rights(tx, staff, before, body)
        if changes := [f for f in Rights.model_fields if getattr(before, f) != getattr(after, f)]:
            _record(tx, staff, "rights_changed", after, changes)
        return after


@api.post("/members/<uuid:member_id>/reset")
def reset_member(path: MemberPath) -> MemberLink:
    """End a member's password and tokens, and get a link with which they choose another."""
    staff = members.require_manager()
    with db.transaction() as tx:
        member = members.managed_by(tx, staff, path.member_id)
        link = members.reset(tx, staff, member)
        _record(tx, staff, "reset", member)
        return MemberLink(member=members.read(tx, member.id), link=link)


@api.delete("/members/<uuid:member_id>")
def remove_member(path: MemberPath) -> None:
    """Remove a member. What they made stays."""
    staff = members.require_manager()
    with db.transaction() as tx:
        member = members.managed_by(tx, staff, path.member_id)
        members.remove(tx, member)
        _record(tx, staff, "removed", member)


def _record(tx: Tx, staff: Staff, verb: str, member: Member, changes: Iterable[str] = ()) -> None:
    audit.record(
        tx,
        staff,
        f"member.{verb}",
        member.id,
        member.email,
        organisation_id=member.organisation_id,
        changes=changes,
    )
