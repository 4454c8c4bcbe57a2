"""Tell hub of a change, in the transaction that makes it."""

from collections.abc import Iterable
from uuid import UUID, uuid4

from engage_chassis.contract.bulletins import AuditEntry, Bulletin, bulletin_subject
from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.principals import Staff
from engage_chassis.runtime import auth, clock, outbox
from engage_chassis.runtime.db import Tx


def send(tx: Tx, bulletin: Bulletin) -> None:
    subject = bulletin_subject(bulletin.event_id)
    outbox.add(tx, subject, bulletin.model_dump_json(), event_id=bulletin.event_id)


def audit(
    tx: Tx,
    action: str,
    event: EventFact | None,
    subject: str,
    *,
    subject_id: UUID | None = None,
    changes: Iterable[str] = (),
) -> None:
    """Record what the caller did, if the caller is staff. A quick room's host is nobody."""
    staff = auth.caller()
    if not isinstance(staff, Staff):
        return
    entry = AuditEntry(
        id=uuid4(),
        at=clock.now(),
        member_id=staff.id,
        member_email=staff.email,
        organisation_id=(event and event.organisation_id) or staff.organisation_id,
        event_id=event.id if event else None,
        service=tx.value("SELECT current_schema()"),
        action=action,
        subject_id=subject_id,
        subject=subject,
        changes=tuple(changes),
    )
    send(tx, entry)
