"""A live channel on which all the screens of one audience see the same frames.

A change costs each worker one reading and one encoding per audience, however many are watching,
and only the frames that changed are sent. Coming in costs no query.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from gevent.lock import Semaphore

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db, notices, sockets
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.sockets import Connection

Frames = Mapping[str, Sequence[View]]
"""By audience."""

_IDLE_SECONDS = 30
# A crowd is told less often, so that telling it never takes much of the worker's time.
_WRITES_PER_SECOND = 4000


class Feeds:
    """`read` gives every audience's frames for one thing, and refuses once that thing is gone."""

    def __init__(self, name: str, read: Callable[[Tx, UUID], Frames], *, pace: float) -> None:
        self.name, self.read, self.pace = name, read, pace
        self.open: dict[UUID, Feed] = {}
        self._opening = Semaphore()

    def announce(self, tx: Tx, subject: UUID) -> None:
        notices.announce(tx, f"{self.name}.{subject}")

    def visit(self, subject: UUID, audience: str) -> "Spectator":
        """For a caller who has already been found to belong to that audience."""
        if subject not in self.open:
            with self._opening:
                if subject not in self.open:
                    self.open[subject] = Feed(self, subject)
        feed = self.open[subject]
        feed.visited_at = time.monotonic()
        return Spectator(feed, audience)


class Feed:
    def __init__(self, feeds: Feeds, subject: UUID) -> None:
        self._feeds, self._subject = feeds, subject
        self.told = dict(self._read())
        self.visited_at = time.monotonic()
        self.audiences: defaultdict[str, set[Connection]] = defaultdict(set)
        self._quiet_until: defaultdict[str, float] = defaultdict(float)
        self._watch = notices.Watch(f"{feeds.name}.{subject}", self._reload, pace=feeds.pace)
        # A notice may have come while the first reading was under way.
        self._watch.wake()

    def _read(self) -> Frames:
        with db.transaction() as tx:
            return self._feeds.read(tx, self._subject)

    def _reload(self) -> None:
        if time.monotonic() - self.visited_at > _IDLE_SECONDS and not any(self.audiences.values()):
            self._close()
            return
        try:
            latest = self._read()
        except Refused as refusal:
            if refusal.code == "try_again":
                raise
            self._close()
            for connection in set[Connection]().union(*self.audiences.values()):
                connection.dismiss(refusal)
            return
        for audience, frames in latest.items():
            self._tell(audience, frames)

    def _tell(self, audience: str, frames: Sequence[View]) -> None:
        news = [frame for frame in frames if frame not in self.told[audience]]
        if news and time.monotonic() < self._quiet_until[audience]:
            self._watch.wake()
            return
        self.told[audience] = frames
        if news:
            watching = self.audiences[audience]
            sockets.broadcast(watching, *news)
            self._quiet_until[audience] = time.monotonic() + len(watching) / _WRITES_PER_SECOND

    def _close(self) -> None:
        self._watch.stop()
        del self._feeds.open[self._subject]


@dataclass(frozen=True)
class Spectator:
    feed: Feed
    audience: str

    def frames(self) -> Sequence[View]:
        return self.feed.told[self.audience]

    def subscribe(self, connection: Connection) -> None:
        self.feed.audiences[self.audience].add(connection)

    def unsubscribe(self, connection: Connection) -> None:
        self.feed.audiences[self.audience].discard(connection)

    def receive(self, message: Any) -> Sequence[View]:
        raise Refused("forbidden")
