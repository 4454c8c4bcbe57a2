"""Keep what is being written from outliving a clearing or an erasure.

Those take the event's lock alone. Whatever makes a participant's first row (a play, a seat) shares
it through `admit`. Later writes need nothing more, because they lock that row.
"""

from collections.abc import Sequence
from uuid import UUID

from engage_chassis.contract.principals import Participant
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.db import Tx


def current(tx: Tx, event_id: UUID) -> int:
    return int(tx.value("SELECT epoch FROM epochs WHERE event_id = :id", id=event_id) or 1)


def standing(tx: Tx, event_id: UUID) -> tuple[int, set[UUID]]:
    """The event's epoch, and who has been erased from it."""
    epoch, erased = tx.one(
        """SELECT coalesce((SELECT epoch FROM epochs WHERE event_id = :id), 1),
                  ARRAY(SELECT id FROM erased_participants WHERE event_id = :id)""",
        id=event_id,
    )
    return epoch, set(erased)


def hold(tx: Tx, event_id: UUID, *, shared: bool, now: bool = True) -> None:
    tx.lock(f"epoch {event_id}", shared=shared, now=now)


def admit(tx: Tx, participant: Participant) -> None:
    """Refuse someone who was cleared or erased, or else put that off until `tx` ends."""
    if code := refusals(tx, [participant])[0]:
        raise Refused(code)


def refusals(tx: Tx, people: Sequence[Participant]) -> list[str | None]:
    """As `admit`, for people of one event: each one's refusal, if any. Call it before locking."""
    event_id = people[0].event_id
    hold(tx, event_id, shared=True, now=False)
    epoch, gone = standing(tx, event_id)
    return [
        "participant_erased" if each.id in gone else "event_cleared" if each.epoch < epoch else None
        for each in people
    ]
