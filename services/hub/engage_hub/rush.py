"""Let a crowd in by groups, when all that each brings is a free name.

Whoever does not fit (a form to fill, a name to approve or one that is taken, a repeated request, a
code that is new to their address) is handed back, and `joining` deals with them one by one.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engage_chassis.contract.text import name_key
from engage_chassis.contract.word_filter import is_offensive
from engage_chassis.runtime import db, idempotency
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.group_commit import GroupCommit
from engage_chassis.runtime.idempotency import Ticket
from engage_hub import codes, participants
from engage_hub.codes import Door
from engage_hub.participants import Person

_PACE = 0.02
# Each takes one of the locks that PostgreSQL has for all its transactions.
_LARGEST_GROUP = 250


class Newcomer(NamedTuple):
    code: str
    name: str
    address: str
    ticket: Ticket | None
    welcome: Callable[[Door, Person], bytes]
    """Makes the reply, which is stored with the entry."""


def _commit(group: Sequence[Newcomer]) -> list[bytes | None]:
    queues = defaultdict(list)
    replies: dict[int, bytes] = {}
    with db.transaction() as tx:
        fresh = idempotency.hold_unanswered(tx, [each.ticket for each in group if each.ticket])
        for place, each in enumerate(group):
            if each.ticket is None or each.ticket.fingerprint in fresh:
                queues[each.code, each.address].append((place, each))
        for (code, address), queue in sorted(queues.items()):
            door = codes.familiar(tx, code, address)
            if door and door.event.active and door.asking.entry_form is None:
                replies |= _admit(tx, door, queue)
        keyed = [(group[place].ticket, reply) for place, reply in replies.items()]
        idempotency.keep(tx, [(ticket, 200, reply) for ticket, reply in keyed if ticket])
    return [replies.get(place) for place in range(len(group))]


def _admit(tx: Tx, door: Door, queue: Sequence[tuple[int, Newcomer]]) -> dict[int, bytes]:
    event = door.event
    first_with_name = {
        name_key(each.name): (place, each)
        for place, each in reversed(queue)
        if not is_offensive(each.name, blocked=event.blocked_words, allowed=event.allowed_words)
    }
    names = {key: each.name for key, (_, each) in first_with_name.items()}
    added = participants.add_all(tx, event.id, names)
    return {
        place: each.welcome(door, added[key])
        for key, (place, each) in first_with_name.items()
        if key in added
    }


admit = GroupCommit(_commit, pace=_PACE, largest=_LARGEST_GROUP).submit
"""The reply, or None for someone who does not fit."""
