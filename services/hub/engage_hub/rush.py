"""Let a crowd in by groups, when all that each brings is a free name.

Whoever does not fit (a form to fill, a name to approve or one that is taken, a repeated request, a
wrong code) is handed back, and `joining` deals with them one by one.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple
from uuid import UUID

from engage_chassis.contract.text import name_key
from engage_chassis.contract.word_filter import is_offensive
from engage_chassis.runtime import db, idempotency
from engage_chassis.runtime.group_commit import GroupCommit
from engage_chassis.runtime.idempotency import Ticket
from engage_hub import codes, participants
from engage_hub.codes import Asker, Door
from engage_hub.participants import Person

_PACE = 0.01
# Small, so that a room seats one group while hub signs the next.
_LARGEST_GROUP = 40


class Newcomer(NamedTuple):
    code: str
    name: str
    asker: Asker
    ticket: Ticket | None
    welcome: Callable[[Door, Person], bytes]
    """Makes the reply, which is stored with the entry."""


def _commit(group: Sequence[Newcomer]) -> list[bytes | None]:
    queues: defaultdict[UUID, dict[str, tuple[int, Door]]] = defaultdict(dict)
    replies: list[bytes | None] = [None] * len(group)
    with db.transaction() as tx:
        fresh = idempotency.hold_unanswered(tx, [each.ticket for each in group if each.ticket])
        doors = codes.resolve_all(tx, [(each.code, each.asker) for each in group])
        for place, (each, door) in enumerate(zip(group, doors, strict=True)):
            unanswered = each.ticket is None or each.ticket.fingerprint in fresh
            if unanswered and door and _fits(each, door):
                queues[door.event.id].setdefault(name_key(each.name), (place, door))
        for event_id, queue in sorted(queues.items()):
            names = {key: group[place].name for key, (place, _) in queue.items()}
            for key, person in participants.add_all(tx, event_id, names).items():
                place, door = queue[key]
                replies[place] = group[place].welcome(door, person)
        answered = zip((each.ticket for each in group), replies, strict=True)
        idempotency.keep(
            tx, [(ticket, 200, reply) for ticket, reply in answered if ticket and reply]
        )
    return replies


def _fits(newcomer: Newcomer, door: Door) -> bool:
    event = door.event
    rude = is_offensive(newcomer.name, blocked=event.blocked_words, allowed=event.allowed_words)
    return event.active and door.asking.entry_form is None and not rude


admit = GroupCommit(_commit, pace=_PACE, largest=_LARGEST_GROUP).submit
"""The reply, or None for someone who does not fit."""
