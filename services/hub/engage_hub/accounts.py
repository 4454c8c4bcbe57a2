"""Signing in, choosing a password, and the first SuperAdmin."""

from uuid import UUID

from engage_chassis.contract.principals import Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.throttle import Throttle
from engage_hub import members, passwords
from engage_hub.members import normalise_email
from engage_hub.settings import FirstAdmin

_FROM_ONE_PLACE = Throttle("password-here", burst=8, seconds=30)
_FROM_ANYWHERE = Throttle("password", burst=40, seconds=10)
_ANY_ACCOUNT = Throttle("password-address", burst=100, seconds=3)


def sign_in(email: str, password: str, address: str) -> Staff:
    email = normalise_email(email)
    tries = [
        (_FROM_ONE_PLACE, f"{email} {address}"),
        (_FROM_ANYWHERE, email),
        (_ANY_ACCOUNT, address),
    ]
    # Paid before the check, so that guesses made at the same moment cannot all slip through.
    with db.transaction() as tx:
        for throttle, who in tries:
            throttle.spend(tx, who)
        member = tx.first("SELECT * FROM members WHERE email = :email", email=email)
    if not passwords.matches(member.password_hash if member else None, password):
        raise Refused("wrong_login")
    with db.transaction() as tx:
        for throttle, who in tries:
            throttle.refund(tx, who)
    return Staff.model_validate(member)


def set_password(tx: Tx, member_id: UUID, password_hash: str) -> Staff:
    """Ends the member's tokens. Returns the claims for their next one."""
    tx.run(
        "UPDATE members SET password_hash = :hash WHERE id = :id", id=member_id, hash=password_hash
    )
    return members.end_tokens(tx, member_id)


def first_admin(tx: Tx) -> Staff | None:
    row = tx.first("SELECT * FROM members WHERE role = 'superadmin' ORDER BY created_at LIMIT 1")
    return Staff.model_validate(row) if row else None


def ensure_first_admin(tx: Tx) -> list[str]:
    """Create the first SuperAdmin. A new `ENGAGE_ADMIN_PASSWORD` later resets that password."""
    wanted = FirstAdmin.load()
    admin = first_admin(tx)
    password = wanted.admin_password.get_secret_value() if wanted.admin_password else None
    shown = []
    if admin is None:
        admin = _create_admin(tx, normalise_email(wanted.admin_email))
        if password is None:
            password = passwords.generate()
            shown = [f"Password: {password} (shown only this once)"]
    configured = tx.value("SELECT hash FROM configured_password")
    if password is not None and not (configured and passwords.matches(configured, password)):
        password_hash = passwords.hash_password(password)
        set_password(tx, admin.id, password_hash)
        tx.run("DELETE FROM configured_password")
        tx.run("INSERT INTO configured_password VALUES (:hash)", hash=password_hash)
    return [f"Admin login: {admin.email}", *shown]


def _create_admin(tx: Tx, email: str) -> Staff:
    row = tx.one(
        """WITH home AS (INSERT INTO organisations (name) VALUES ('Engage Hub') RETURNING id)
           INSERT INTO members (organisation_id, email, role)
           SELECT id, :email, 'superadmin' FROM home RETURNING *""",
        email=email,
    )
    return Staff.model_validate(row)
