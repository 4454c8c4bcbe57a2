"""Names that outside games post, in an event where staff approve names before they are shown."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import Input, View
from engage_chassis.runtime import bulletins, db
from engage_chassis.runtime.db import Tx
from engage_ranking import books

MOST_AT_ONCE = 200


class HeldName(Input):
    participant_id: UUID
    name: Annotated[str, Field(max_length=200)]


class HeldNames(View):
    total: int
    names: list[HeldName]
    """Those that have waited longest."""


class NameApproval(Input):
    names: Annotated[list[HeldName], Field(max_length=MOST_AT_ONCE)]
    """As they were read. One that has changed since goes on waiting."""


class NamesApproved(View):
    approved: int


def waiting(tx: Tx, event_id: UUID) -> HeldNames:
    """Whoever hub knows is shown under hub's name, so has nothing to approve here."""
    rows = tx.all(
        """SELECT id, held_name, count(*) OVER () AS total FROM outsiders
           WHERE event_id = :id AND held_name IS NOT NULL
             AND NOT EXISTS (SELECT FROM known_participants WHERE id = outsiders.id)
           ORDER BY named_at, id LIMIT :most""",
        id=event_id,
        most=MOST_AT_ONCE,
    )
    names = [HeldName(participant_id=row.id, name=row.held_name) for row in rows]
    return HeldNames(total=rows[0].total if rows else 0, names=names)


def approve(event_id: UUID, names: list[HeldName]) -> NamesApproved:
    with db.transaction() as tx:
        book = books.hold(tx, event_id)
        rows = tx.all(
            """UPDATE outsiders SET name = held_name, held_name = NULL
               WHERE event_id = :event_id AND (id, held_name) IN (
                   SELECT * FROM unnest(CAST(:ids AS uuid[]), CAST(:names AS text[])))
               RETURNING id, name""",
            event_id=event_id,
            ids=[each.participant_id for each in names],
            names=[each.name for each in names],
        )
        if rows:
            books.touch(tx, event_id, [row.id for row in rows])
        if len(rows) == 1:
            bulletins.audit(
                tx, "participant.approved", book.event, rows[0].name, subject_id=rows[0].id
            )
        elif rows:
            bulletins.audit(tx, "names.approved", book.event, str(len(rows)))
    return NamesApproved(approved=len(rows))
