"""The players of one room who are on this worker, kept in step with the `presence` table."""

import time
from collections.abc import Iterator, Sequence
from uuid import UUID

from gevent.lock import BoundedSemaphore

from engage_chassis.contract.principals import Participant
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db
from engage_chassis.runtime.group_commit import GroupCommit
from engage_chassis.runtime.sockets import Connection
from engage_trivia.live import leases, seats

# A phone that polls is there for this long after each request.
POLL_PRESENCE = 4.0
_ADMIT_EVERY = 0.015


class Attendance:
    def __init__(self, room_id: UUID) -> None:
        self._room_id = room_id
        self.sockets: dict[str, list[Connection]] = {}
        # Listed as present without a socket, until when.
        self._lingering: dict[str, float] = {}
        self._term = leases.terms
        self._writing = BoundedSemaphore()
        self.admit = GroupCommit(self._admit, pace=_ADMIT_EVERY).submit

    def __bool__(self) -> bool:
        return bool(self.sockets or self._lingering)

    def connections(self) -> Iterator[Connection]:
        return (connection for own in self.sockets.values() for connection in own)

    def attach(self, player: str, connection: Connection) -> None:
        self.sockets.setdefault(player, []).append(connection)
        self._lingering.pop(player, None)

    def detach(self, player: str, connection: Connection) -> None:
        self.sockets[player].remove(connection)
        if not self.sockets[player]:
            del self.sockets[player]
            self._lingering.setdefault(player, 0)

    def write_changes(self) -> None:
        with self._writing:
            now, term = time.monotonic(), leases.terms
            lapsed = [player for player, until in self._lingering.items() if until < now]
            gone = [player for player in lapsed if player not in self.sockets]
            if gone or term != self._term:
                with db.transaction() as tx:
                    if term != self._term:
                        seats.mark_present(tx, self._room_id, [*self.sockets, *self._lingering])
                    seats.mark_absent(tx, self._room_id, gone)
            self._term = term
            for player in lapsed:
                self._lingering.pop(player, None)

    def _admit(self, group: Sequence[Participant]) -> list[seats.Admitted | Refused]:
        with self._writing:
            outcomes = seats.admit(self._room_id, group)
            until = time.monotonic() + POLL_PRESENCE
            for person, outcome in zip(group, outcomes, strict=True):
                if not isinstance(outcome, Refused):
                    self._lingering[str(person.id)] = until
            return outcomes
