from typing import Annotated

from pydantic import StringConstraints

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.principals import Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, db
from engage_chassis.runtime.api import Api
from engage_hub import accounts, audit, members, passwords, secret_links
from engage_hub.secret_links import Secret
from engage_hub.signing import sign

api = Api("accounts")


NewPassword = Annotated[str, StringConstraints(min_length=10, max_length=1024)]


class Login(Input):
    email: Annotated[str, StringConstraints(max_length=254)]
    password: Annotated[str, StringConstraints(max_length=1024)]


class HeldLink(Input):
    secret: Secret
    """What follows `#t=` in the link."""


class FirstPassword(HeldLink):
    password: NewPassword


class PasswordChange(Input):
    current_password: Annotated[str, StringConstraints(max_length=1024)]
    new_password: NewPassword


class Welcome(View):
    email: str
    organisation: str


class StaffSession(View):
    token: str
    member: Staff


@api.post("/login", public=True, replay=False)
def log_in(body: Login) -> StaffSession:
    """Trade an e-mail and password for a token that lasts 12 hours."""
    member = accounts.sign_in(body.email, body.password, auth.address())
    return StaffSession(token=sign(member), member=member)


@api.post("/welcome/check", public=True, replay=False)
def check_welcome(body: HeldLink) -> Welcome:
    """Whose invitation or reset link this is. The link is not used up."""
    with db.transaction() as tx:
        row = tx.one(
            """SELECT email, name AS organisation
               FROM members JOIN organisations ON organisations.id = organisation_id
               WHERE members.id = :id""",
            id=secret_links.owner_of(tx, "member_id", body.secret),
        )
    return Welcome.model_validate(row)


@api.post("/welcome", public=True, replay=False)
def choose_password(body: FirstPassword) -> StaffSession:
    """Use an invitation or reset link: set the password, and sign in."""
    # Checked first, so that a stranger cannot make us hash.
    check_welcome(body)
    password_hash = passwords.hash_password(body.password)
    with db.transaction() as tx:
        members.lock(tx)
        member_id = secret_links.use(tx, "member_id", body.secret)
        member = accounts.set_password(tx, member_id, password_hash)
        audit.record(tx, member, "member.password_chosen", member.id, member.email)
    return StaffSession(token=sign(member), member=member)


@api.get("/account")
def read_account() -> Staff:
    """The member that this token belongs to."""
    return auth.require_role("viewer")


@api.post("/account/password", replay=False)
def change_password(body: PasswordChange) -> StaffSession:
    """Change one's own password. Every token but the one returned stops working."""
    try:
        known = accounts.sign_in(read_account().email, body.current_password, auth.address())
    except Refused as refusal:
        if refusal.code == "wrong_login":
            raise Refused("wrong_password", field="current_password") from refusal
        raise
    password_hash = passwords.hash_password(body.new_password)
    with db.transaction() as tx:
        members.lock(tx)
        # A reset that came while we were hashing wins.
        generation = tx.value("SELECT generation FROM members WHERE id = :id", id=known.id)
        if generation != known.generation:
            raise Refused("token_replaced")
        member = accounts.set_password(tx, known.id, password_hash)
        audit.record(tx, member, "member.password_changed", member.id, member.email)
    return StaffSession(token=sign(member), member=member)
