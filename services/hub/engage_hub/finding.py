"""List and search an event's people, for staff."""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.text import name_key
from engage_chassis.runtime.db import Tx
from engage_hub.participants import Person, Status

Group = Status | Literal["held", "roster", "expected"]

_HELD = "(held_name IS NOT NULL AND status = 'active')"
_ROSTER = "(origin = 'roster' AND status = 'active')"
_GROUPS: dict[Group | None, str] = {
    None: "true",
    "active": "status = 'active'",
    "removed": "status = 'removed'",
    "banned": "status = 'banned'",
    "held": _HELD,
    "roster": _ROSTER,
    "expected": "(entered_at IS NULL AND status = 'active')",
}
# Someone whose name is held is found by their placeholder too: it is all the stage shows.
_PUBLIC = f"""strpos(name_key, :key) > 0 OR strpos(lower(team), lower(:text)) > 0
    OR {_HELD} AND strpos(lower(name), lower(:text)) > 0"""
_PRIVATE = """lower(external_id) = lower(:text) OR EXISTS (
    SELECT FROM jsonb_each_text(fields) WHERE strpos(lower(value), lower(:text)) > 0)"""


class Counts(View):
    held: int
    """How many names await approval in the whole event."""
    on_roster: int


@dataclass(frozen=True)
class Search:
    text: str
    group: Group | None
    private: bool
    """Also by ID and by private fields, which a viewer could otherwise learn by trying."""


def count(tx: Tx, event_id: UUID) -> Counts:
    row = tx.one(
        f"""SELECT count(*) FILTER (WHERE {_HELD}) AS held,
                   count(*) FILTER (WHERE {_ROSTER}) AS on_roster
            FROM participants WHERE event_id = :id""",
        id=event_id,
    )
    return Counts.model_validate(row)


def page(
    tx: Tx, event_id: UUID, search: Search, limit: int, offset: int
) -> tuple[int, list[Person]]:
    """The latest to come in first, then those who are expected, by name."""
    matching = f"""FROM participants WHERE event_id = :event_id AND {_GROUPS[search.group]}
        AND (:text = '' OR {_PUBLIC} OR {_PRIVATE if search.private else "false"})"""
    values = {"event_id": event_id, "key": name_key(search.text), "text": search.text.strip()}
    rows = tx.all(
        f"""SELECT * {matching}
            ORDER BY entered_at DESC NULLS LAST, name_key, id LIMIT :limit OFFSET :offset""",
        limit=limit,
        offset=offset,
        **values,
    )
    total = tx.value(f"SELECT count(*) {matching}", **values)
    return total, [Person.model_validate(row) for row in rows]
