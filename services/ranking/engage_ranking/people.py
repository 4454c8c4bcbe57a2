"""Who can hold points: hub's participants, and outsiders whom only an outside game knows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.contract.facts import ParticipantFact
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db, directory
from engage_chassis.runtime.db import Tx


@dataclass(frozen=True)
class Outsider:
    id: UUID
    event_id: UUID
    external_id: str
    name: str
    named_at: datetime


def name_outsiders(tx: Tx, outsiders: Sequence[Outsider]) -> None:
    """The name on the award that happened last is the one shown."""
    if not outsiders:
        return
    tx.run(
        """INSERT INTO outsiders
           SELECT DISTINCT ON (id) *
           FROM json_populate_recordset(CAST(NULL AS outsiders), CAST(:outsiders AS json))
           ORDER BY id, named_at DESC
           ON CONFLICT (id) DO UPDATE SET name = excluded.name, named_at = excluded.named_at
           WHERE outsiders.named_at <= excluded.named_at""",
        outsiders=to_json(outsiders).decode(),
    )


def look_up(event_id: UUID, ids: Collection[UUID]) -> dict[UUID, str | Refused]:
    """Each one's name, or why there is none. Hub is asked about those who have just joined."""
    if not ids:
        return {}
    with db.transaction() as tx:
        rows = tx.all(
            """SELECT id, coalesce(known.event_id, outsiders.event_id) AS event_id,
                      coalesce(known.name, outsiders.name) AS name,
                      coalesce(known.status, 'active') AS status
               FROM (SELECT * FROM known_participants WHERE id = ANY(:ids)) AS known
               FULL JOIN (SELECT * FROM outsiders WHERE id = ANY(:ids)) AS outsiders USING (id)""",
            ids=list(ids),
        )
    found = {row.id: _name_in(event_id, row.event_id, row.name, row.status) for row in rows}
    try:
        for missing in set(ids) - found.keys():
            fact = directory.find(ParticipantFact, missing)
            found[missing] = (
                _name_in(event_id, fact.event_id, fact.name, fact.status) if fact else _absent()
            )
    except Refused as hub_is_away:
        return dict.fromkeys(ids, hub_is_away) | found
    return found


def _name_in(event_id: UUID, own_event_id: UUID, name: str, status: str) -> str | Refused:
    return name if own_event_id == event_id and status == "active" else _absent()


def _absent() -> Refused:
    return Refused("participant_not_found", field="participant_id")
