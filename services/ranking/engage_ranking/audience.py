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
from engage_ranking import books, scenes
from engage_ranking.frames import TopFrame
from engage_ranking.scenes import Channel, Scene

_PACE = 0.3
_SOCKETS_PER_TURN = 500

_audiences: dict[Channel, "Audience"] = {}


def visit(channel: Channel, participant_id: UUID | None, *, sees_top: bool = True) -> "Onlooker":
    own_id = str(participant_id) if participant_id else None
    channel = channel._replace(for_participants=own_id is not None)
    return Onlooker(channel, scenes.current(channel), own_id, sees_top)


@dataclass(eq=False, slots=True)
class Onlooker:
    """One visit to a channel. It remembers what it was sent, and is sent only what differs."""

    channel: Channel
    scene: Scene
    """The last that it was shown."""
    participant_id: str | None
    sees_top: bool
    own: object = None

    def frames(self) -> Sequence[View]:
        shown: list[View] = [self.scene.top] if self.sees_top else []
        if self.participant_id and self.scene.mirror is not None:
            about = self.scene.mirror, self.participant_id, self.scene.withheld
            self.own = scenes.own(*about)
            shown.append(scenes.place_frame(*about))
        return shown

    def subscribe(self, connection: Connection) -> None:
        if self.channel not in _audiences:
            _audiences[self.channel] = Audience(self.channel, self.scene)
        _audiences[self.channel].admit(connection, self)

    def unsubscribe(self, connection: Connection) -> None:
        audience = _audiences[self.channel]
        del audience.onlookers[connection]
        if not audience.onlookers:
            _audiences.pop(self.channel).watch.stop()

    def receive(self, message: Any) -> Sequence[View]:
        raise Refused("forbidden")


class Audience:
    def __init__(self, channel: Channel, scene: Scene) -> None:
        self.onlookers: dict[Connection, Onlooker] = {}
        self.watch = notices.Watch(books.topic(channel.event_id), self._update, pace=_PACE)
        self._channel = channel
        self._scene = scene
        self._stragglers = False
        # A change may have been announced between the first visitor's read and this watch.
        self.watch.wake()

    def admit(self, connection: Connection, onlooker: Onlooker) -> None:
        # Sharing one object saves its memory, and lets `_show` compare by identity.
        if _alike(onlooker.scene.top, self._scene.top):
            onlooker.scene = onlooker.scene._replace(top=self._scene.top)
        if onlooker.scene.top is not self._scene.top or onlooker.scene.mark != self._scene.mark:
            self._stragglers = True
            self.watch.wake()
        self.onlookers[connection] = onlooker

    def _update(self) -> None:
        try:
            scene = scenes.current(self._channel)
        except Refused as refusal:
            if refusal.code != "event_not_found":
                raise
            for connection in list(self.onlookers):
                connection.dismiss(refusal)
            return
        self._dismiss_revoked_keys()
        before = self._scene
        self._scene = scene._replace(top=before.top) if _alike(scene.top, before.top) else scene
        if self._stragglers or self._scene.top is not before.top or scene.mark != before.mark:
            self._stragglers = False
            self._show(self._scene)

    def _show(self, scene: Scene) -> None:
        encoded = sockets.encode(scene.top)
        for count, (connection, onlooker) in enumerate(list(self.onlookers.items()), start=1):
            data = encoded if onlooker.sees_top and onlooker.scene.top is not scene.top else b""
            onlooker.scene = scene
            if onlooker.participant_id and scene.mirror is not None:
                about = scene.mirror, onlooker.participant_id, scene.withheld
                own = scenes.own(*about)
                if own != onlooker.own:
                    onlooker.own = own
                    data += sockets.encode(scenes.place_frame(*about))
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


def _alike(one: TopFrame, other: TopFrame) -> bool:
    return vars(one) | {"version": 0} == vars(other) | {"version": 0}
