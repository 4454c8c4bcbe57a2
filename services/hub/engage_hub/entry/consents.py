"""Who accepted or declined which wording, and when."""

from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from engage_chassis.runtime.db import Tx
from engage_hub.entry.answers import Decision
from engage_hub.entry.form import ConsentBox, Purpose


class Consent(ConsentBox):
    accepted: bool
    at: datetime
    by_staff: bool
    """Staff may withdraw a consent for someone, and never give one."""


def record(tx: Tx, participant_id: UUID, decisions: Mapping[Purpose, Decision]) -> None:
    for purpose, decision in decisions.items():
        tx.run(
            """INSERT INTO consents (participant_id, purpose, version, accepted)
               VALUES (:id, :purpose, :version, :accepted)""",
            id=participant_id,
            purpose=purpose,
            **dict(decision),
        )


def of_person(tx: Tx, event_id: UUID, participant_id: UUID) -> list[Consent]:
    """Of each purpose, the last is the one that holds."""
    rows = tx.all(
        """SELECT * FROM consents JOIN consent_texts USING (purpose, version)
           WHERE participant_id = :id AND event_id = :event_id ORDER BY purpose DESC, arrival""",
        id=participant_id,
        event_id=event_id,
    )
    return [Consent.model_validate(row) for row in rows]
