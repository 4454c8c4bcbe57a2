"""The sockets on this worker that watch a board, and keeping each of them current."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import gevent

from engage_chassis.contract.facts import KeyFact
from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Key
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import directory, notices, sockets
from engage_chassis.runtime.sockets import Connection
from engage_ranking import boards, frames, mirror
from engage_ranking.frames import BoardFrame, Own
from engage_ranking.mirror import Mirror

_PACE = 0.3
_SOCKETS_PER_TURN = 500

_audiences: dict[UUID, "Audience"] = {}


@dataclass(eq=False, slots=True)
class Onlooker:
    """One visit to a channel. It remembers what it was sent, and is sent only what differs."""

    event_id: UUID
    board: Mirror
    participant_id: UUID | None
    sees_top: bool
    top: BoardFrame | None = None
    own: Own = None

    def frames(self) -> Sequence[View]:
        shown: list[View] = []
        if self.sees_top:
            self.top = frames.board_frame(self.board)
            shown.append(self.top)
        if self.participant_id:
            self.own = frames.own(self.board, self.participant_id)
            shown.append(frames.place_frame(self.board.heading.version, self.own))
        return shown

    def subscribe(self, connection: Connection) -> None:
        if self.event_id not in _audiences:
            _audiences[self.event_id] = Audience(self.event_id)
        _audiences[self.event_id].admit(connection, self)

    def unsubscribe(self, connection: Connection) -> None:
        audience = _audiences[self.event_id]
        del audience.onlookers[connection]
        if not audience.onlookers:
            _audiences.pop(self.event_id).watch.stop()

    def receive(self, message: Any) -> Sequence[View]:
        raise Refused("forbidden")


class Audience:
    def __init__(self, event_id: UUID) -> None:
        self.onlookers: dict[Connection, Onlooker] = {}
        self.watch = notices.Watch(boards.topic(event_id), self._update, pace=_PACE)
        self._event_id = event_id
        self._top: BoardFrame | None = None
        self._shown: object = None
        # A change may have been announced between the first visitor's read and this watch.
        self.watch.wake()

    def admit(self, connection: Connection, onlooker: Onlooker) -> None:
        # Sharing one object saves its memory, and lets `_show` compare by identity.
        self._top = self._top or onlooker.top
        if _alike(onlooker.top, self._top):
            onlooker.top = self._top
        self.onlookers[connection] = onlooker

    def _update(self) -> None:
        try:
            board = mirror.current(self._event_id)
        except Refused as refusal:
            if refusal.code != "event_not_found":
                raise
            for connection in list(self.onlookers):
                connection.dismiss(refusal)
            return
        self._dismiss_revoked_keys()
        if board.heading is not self._shown:
            self._shown = board.heading
            self._show(board)

    def _show(self, board: Mirror) -> None:
        top = frames.board_frame(board)
        if not _alike(top, self._top):
            self._top = top
        encoded = sockets.encode(top)
        for count, (connection, onlooker) in enumerate(list(self.onlookers.items()), start=1):
            data = b""
            if onlooker.sees_top and onlooker.top is not self._top:
                onlooker.top, data = self._top, encoded
            if onlooker.participant_id:
                own = frames.own(board, onlooker.participant_id)
                if own != onlooker.own:
                    onlooker.own = own
                    data += sockets.encode(frames.place_frame(board.heading.version, own))
            if data:
                connection.write(data)
            if count % _SOCKETS_PER_TURN == 0:
                gevent.sleep(0.001)

    def _dismiss_revoked_keys(self) -> None:
        """The chassis closes the sockets of withdrawn tokens, but not those of keys."""
        for connection in list(self.onlookers):
            if isinstance(connection.principal, Key):
                key = directory.find(KeyFact, connection.principal.id)
                if key is None or key.revoked:
                    connection.dismiss(Refused("invalid_token"))


def _alike(one: BoardFrame | None, other: BoardFrame | None) -> bool:
    if one is None or other is None:
        return False
    return vars(one) | {"version": 0} == vars(other) | {"version": 0}
