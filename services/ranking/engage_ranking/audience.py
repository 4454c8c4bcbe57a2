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
from engage_ranking.frames import Own, TopFrame
from engage_ranking.mirror import Mirror
from engage_ranking.standings import Board

_PACE = 0.3
_SOCKETS_PER_TURN = 500

_audiences: dict[Board, "Audience"] = {}


@dataclass(eq=False, slots=True)
class Onlooker:
    """One visit to a channel. It remembers what it was sent, and is sent only what differs."""

    mirror: Mirror
    participant_id: UUID | None
    sees_top: bool
    top: TopFrame | None = None
    own: Own = None

    def frames(self) -> Sequence[View]:
        shown: list[View] = []
        if self.sees_top:
            self.top = frames.top_frame(self.mirror)
            shown.append(self.top)
        if self.participant_id:
            self.own = frames.own(self.mirror, self.participant_id)
            shown.append(frames.place_frame(self.mirror.heading.version, self.own))
        return shown

    def subscribe(self, connection: Connection) -> None:
        if self.mirror.board not in _audiences:
            _audiences[self.mirror.board] = Audience(self.mirror.board)
        _audiences[self.mirror.board].admit(connection, self)

    def unsubscribe(self, connection: Connection) -> None:
        audience = _audiences[self.mirror.board]
        del audience.onlookers[connection]
        if not audience.onlookers:
            _audiences.pop(self.mirror.board).watch.stop()

    def receive(self, message: Any) -> Sequence[View]:
        raise Refused("forbidden")


class Audience:
    def __init__(self, board: Board) -> None:
        self.onlookers: dict[Connection, Onlooker] = {}
        self.watch = notices.Watch(boards.topic(board.event_id), self._update, pace=_PACE)
        self._board = board
        self._top: TopFrame | None = None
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
            board = mirror.current(self._board)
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
        top = frames.top_frame(board)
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


def _alike(one: TopFrame | None, other: TopFrame | None) -> bool:
    if one is None or other is None:
        return False
    return vars(one) | {"version": 0} == vars(other) | {"version": 0}
