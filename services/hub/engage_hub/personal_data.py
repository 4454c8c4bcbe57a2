"""Gather all that is held of one person, from hub and from every other service."""

from uuid import UUID

import gevent

from engage_chassis.contract.personal_data import Holdings
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import internal
from engage_chassis.runtime.catalog import service_names
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.service import Records

# Not their link or their recovery code, with which a reader of the file could enter as them.
_OWN = {
    "participant": """
        SELECT id, name, held_name, origin, external_id, team, avatar, fields, status,
               joined_at, entered_at
        FROM participants WHERE id = :id AND event_id = :event_id""",
    "consents": """
        SELECT purpose, version, text, link, accepted, at, by_staff
        FROM consents JOIN consent_texts USING (purpose, version)
        WHERE participant_id = :id AND event_id = :event_id ORDER BY at, purpose""",
    "staff_actions": """
        SELECT at, action, subject FROM audit
        WHERE subject_id = :id AND event_id = :event_id ORDER BY at, arrival""",
}


def in_hub(tx: Tx, event_id: UUID, participant_id: UUID) -> Records:
    return {name: tx.all(sql, event_id=event_id, id=participant_id) for name, sql in _OWN.items()}


def gather(event_id: UUID, participant_id: UUID) -> dict[str, Holdings]:
    """By service. All of it or nothing: a file with a part missing would pass for the whole."""
    path = f"/events/{event_id}/participants/{participant_id}/data"
    asking = {name: gevent.spawn(_ask, name, path) for name in service_names()}
    replies = {name: reply for name, call in asking.items() if (reply := call.get())}
    if silent := [name for name in asking if name not in replies]:
        raise Refused("personal_data_incomplete", services=", ".join(silent))
    return {name: Holdings.model_validate_json(reply) for name, reply in replies.items()}


def _ask(service: str, path: str) -> bytes | None:
    try:
        return internal.call("GET", service, path)
    except Refused:
        return None
