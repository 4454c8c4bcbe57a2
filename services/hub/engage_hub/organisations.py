"""Organisations. Nothing crosses from one to another."""

from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.db import Tx
from engage_hub import events, members


class Organisation(View):
    id: UUID
    name: str


def seen_by(tx: Tx, staff: Staff) -> list[Organisation]:
    rows = tx.all("SELECT * FROM organisations ORDER BY lower(name), created_at")
    return [Organisation.model_validate(row) for row in rows if staff.belongs_to(row.id)]


def find(tx: Tx, staff: Staff, organisation_id: UUID) -> Organisation:
    """It cannot be deleted until the transaction ends. Another's is not confirmed to exist."""
    row = tx.first("SELECT * FROM organisations WHERE id = :id FOR KEY SHARE", id=organisation_id)
    if row is None or not staff.belongs_to(row.id):
        raise Refused("organisation_not_found")
    return Organisation.model_validate(row)


def create(tx: Tx, name: str) -> Organisation:
    row = tx.one("INSERT INTO organisations (name) VALUES (:name) RETURNING *", name=name)
    return Organisation.model_validate(row)


def rename(tx: Tx, organisation: Organisation, name: str) -> Organisation:
    tx.run("UPDATE organisations SET name = :name WHERE id = :id", id=organisation.id, name=name)
    return Organisation(id=organisation.id, name=name)


def delete(tx: Tx, staff: Staff, organisation_id: UUID) -> Organisation:
    if organisation_id == staff.organisation_id:
        raise Refused("own_organisation")
    members.lock(tx)
    row = tx.first("SELECT * FROM organisations WHERE id = :id FOR UPDATE", id=organisation_id)
    if row is None:
        raise Refused("organisation_not_found")
    for event in tx.all("SELECT id FROM events WHERE organisation_id = :id", id=row.id):
        events.delete(tx, event.id)
    for member in members.of_organisation(tx, row.id):
        members.remove(tx, member)
    tx.run("DELETE FROM organisations WHERE id = :id", id=row.id)
    return Organisation.model_validate(row)
