"""One worker's view of an event, shared by every screen that follows it there.

A change costs one reload and one encoding for each audience. Coming in costs no query, and tells
nobody else.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import gevent
from gevent.lock import Semaphore

from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Grant, Participant, Principal, Staff
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, clock, db, notices, sockets
from engage_chassis.runtime.api import EventPath
from engage_chassis.runtime.sockets import Connection
from engage_hub import events, listings
from engage_hub.event_frames import Audience, NameFrame, Snapshot, snapshot

_IDLE_SECONDS = 30
_PACE = 0.1

_feeds: dict[UUID, "Feed"] = {}
_opening = Semaphore()


class Feed:
    def __init__(self, event_id: UUID) -> None:
        self._event_id = event_id
        self.latest = self._read()
        self.visited_at = time.monotonic()
        self.audiences: defaultdict[Audience, set[Connection]] = defaultdict(set)
        self._watch = notices.Watch(listings.topic(event_id), self._reload, pace=_PACE)
        # A notice may have come while the first reading was under way.
        self._watch.wake()

    def _read(self) -> Snapshot:
        with db.transaction() as tx:
            return snapshot(tx, self._event_id, clock.now())

    def _reload(self) -> None:
        if time.monotonic() - self.visited_at > _IDLE_SECONDS and not any(self.audiences.values()):
            self._close()
            return
        try:
            before, self.latest = self.latest, self._read()
        except Refused as refusal:
            if refusal.code != "event_not_found":
                raise
            self._close()
            for connection in set[Connection]().union(*self.audiences.values()):
                connection.dismiss(refusal)
            return
        self._tell_news(before)
        self._wake_on_the_hour()

    def _tell_news(self, before: Snapshot) -> None:
        for audience, frames in self.latest.frames.items():
            if news := [frame for frame in frames if frame not in before.frames[audience]]:
                sockets.broadcast(self.audiences[audience], *news)
        if renamed := dict(self.latest.names.items() - before.names.items()):
            for connection in self.audiences["participants"]:
                if connection.principal and connection.principal.id in renamed:
                    connection.send(NameFrame(name=renamed[connection.principal.id]))

    def _wake_on_the_hour(self) -> None:
        if self.latest.stale_at is None:
            return
        wait = (self.latest.stale_at - clock.now()).total_seconds()
        if wait < notices.RECHECK + _PACE:
            gevent.spawn_later(max(wait, 0), self._watch.wake)

    def _close(self) -> None:
        self._watch.stop()
        del _feeds[self._event_id]


@dataclass(frozen=True)
class Visit:
    feed: Feed
    audience: Audience
    principal: Principal

    def frames(self) -> Sequence[View]:
        latest, who = self.feed.latest, self.principal
        shared = latest.frames[self.audience]
        if isinstance(who, Participant):
            return (*shared, NameFrame(name=latest.names.get(who.id, who.name)))
        return shared

    def subscribe(self, connection: Connection) -> None:
        self.feed.audiences[self.audience].add(connection)

    def unsubscribe(self, connection: Connection) -> None:
        self.feed.audiences[self.audience].discard(connection)

    def receive(self, message: Any) -> Sequence[View]:
        raise Refused("forbidden")


def enter(path: EventPath, principal: Principal) -> Visit:
    audience = _audience_of(principal, path.event_id)
    if path.event_id not in _feeds:
        with _opening:
            if path.event_id not in _feeds:
                _feeds[path.event_id] = Feed(path.event_id)
    feed = _feeds[path.event_id]
    feed.visited_at = time.monotonic()
    return Visit(feed, audience, principal)


def _audience_of(principal: Principal, event_id: UUID) -> Audience:
    if isinstance(principal, Staff):
        with db.transaction() as tx:
            auth.check_staff_of(principal, "viewer", events.find(tx, event_id))
        return "staff"
    if not isinstance(principal, Participant | Grant) or principal.event_id != event_id:
        raise Refused("forbidden")
    if isinstance(principal, Participant):
        return "participants"
    return "event_stages" if principal.id == event_id else "room_stages"
