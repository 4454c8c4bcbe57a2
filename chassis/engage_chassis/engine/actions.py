"""Take participants' actions. Those of one event that arrive together share a transaction.

An action that does not fit a group (a repeated request, a play that is busy or overdue, a second
one by the same person) is handed back, and taken alone by the same code.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple
from uuid import UUID
from weakref import WeakValueDictionary

import structlog

from engage_chassis.contract.plays import Play
from engage_chassis.contract.principals import Participant, Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import admission, moves, plays
from engage_chassis.engine.books import Change, Group, Move
from engage_chassis.engine.game import AnyGame
from engage_chassis.runtime import clock, db, idempotency
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.group_commit import GroupCommit
from engage_chassis.runtime.idempotency import Ticket

# Each takes one of the locks that PostgreSQL has for all its transactions.
_LARGEST_GROUP = 100

log = structlog.get_logger()


class Sent(NamedTuple):
    """An action as it came."""

    caller: Principal
    play_id: UUID
    action: Any
    address: str
    user_agent: str
    ticket: Ticket | None
    received_at: int

    def on(self, play: Play) -> Move:
        """Timed on receipt, so that a queue or a lock costs its player nothing."""
        at = max(self.received_at, play.started_at)
        return Move(play, self.action, self.address, self.user_agent, min(at, play.deadline or at))


Outcome = bytes | Refused | None


class Desk:
    def __init__(self, game: AnyGame, reply: Callable[[Play], bytes]) -> None:
        self._game, self._reply = game, reply
        self._queues: WeakValueDictionary[UUID, GroupCommit[Sent, bytes | None]] = (
            WeakValueDictionary()
        )

    def take_in_group(self, sent: Sent) -> bytes | None:
        """The reply, once it is committed, or None for an action that must be taken alone."""
        books = self._game.books
        if not isinstance(sent.caller, Participant) or (books and not books.grouped):
            return None
        queue = self._queues.get(sent.caller.event_id)
        if queue is None:
            queue = GroupCommit(self._commit, largest=_LARGEST_GROUP)
            self._queues[sent.caller.event_id] = queue
        return queue.submit(sent)

    def take_alone(self, sent: Sent) -> bytes:
        with db.transaction() as tx:
            play = plays.hold_own(tx, self._game, sent.play_id, sent.caller.id)
            # Whatever held the play may have moved it meanwhile.
            move = sent._replace(received_at=clock.now_ms()).on(play)
            (outcome,) = _make(tx, self._game, [move])
            if isinstance(outcome, Refused):
                raise outcome
            return self._reply(outcome)

    def _commit(self, group: Sequence[Sent]) -> Sequence[Outcome]:
        try:
            with db.transaction() as tx:
                return self._take(tx, group)
        except Exception as error:
            # The commit may have gone through, so only the senders can say whether to repeat it.
            if isinstance(error, Refused) and error.code == "try_again":
                raise
            log.exception("group_failed", size=len(group))
            return [None] * len(group)

    def _take(self, tx: Tx, group: Sequence[Sent]) -> Sequence[Outcome]:
        outcomes: list[Outcome] = [None] * len(group)
        # In one order everywhere, since each activity's books have locks of their own.
        for _, places in sorted(_sort_out(tx, self._game, group).items()):
            made = _make(tx, self._game, list(places.values()))
            for place, each in zip(places, made, strict=True):
                outcomes[place] = each if isinstance(each, Refused) else self._reply(each)
        replies = [
            (sent.ticket, 200, reply)
            for sent, reply in zip(group, outcomes, strict=True)
            if sent.ticket and isinstance(reply, bytes)
        ]
        idempotency.keep(tx, replies)
        return outcomes


def _sort_out(tx: Tx, game: AnyGame, group: Sequence[Sent]) -> dict[UUID, dict[int, Move]]:
    """Hold the plays of those that fit. Returns their moves, by activity and place in the group."""
    fresh = idempotency.hold_unanswered(tx, [each.ticket for each in group if each.ticket])
    held = plays.hold_free(tx, game, {each.play_id: each.caller.id for each in group})
    fitting: defaultdict[UUID, dict[int, Move]] = defaultdict(dict)
    people: set[object] = set()
    for place, sent in enumerate(group):
        play = held.get(sent.play_id)
        if play is None or (sent.ticket and sent.ticket.fingerprint not in fresh):
            continue
        if play.deadline is not None and play.deadline <= sent.received_at:
            continue
        person = {play.owner.participant_id, play.owner.identity} - {None}
        if play.owner.participant_id == sent.caller.id and people.isdisjoint(person):
            people |= person
            fitting[play.owner.activity_id][place] = sent.on(play)
    return fitting


def _make(tx: Tx, game: AnyGame, wanted: Sequence[Move]) -> Sequence[Play | Refused]:
    """Apply and store moves on held plays of one activity."""
    activity, event = admission.activity_and_event(tx, wanted[0].play.owner.activity_id)
    group = Group(activity, event, wanted)
    if not group.preview and (off := admission.switched_off(activity, event)):
        return [Refused(off)] * len(wanted)
    reading = game.books.read(tx, group) if game.books else None
    changes: list[Change] = []
    outcomes: list[Play | Refused] = []
    for move in wanted:
        play = move.play
        try:
            given = reading(move, changes) if reading and not play.ending else None
            moved = moves.act(game, play, move.action, move.at, plays.RANDOM, given)
        except Refused as refusal:
            outcomes.append(refusal)
        else:
            changes.append(Change(play, moved, move))
            outcomes.append(moved)
    if changes:
        plays.save_all(tx, game, changes)
    return outcomes
