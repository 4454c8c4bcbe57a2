"""A room as this worker serves it: told of each change once, it tells all of its own screens."""

import time
from collections.abc import Sequence
from functools import partial
from uuid import UUID

import gevent
from gevent.lock import BoundedSemaphore
from pydantic_core import to_json

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db, sockets
from engage_chassis.runtime.group_commit import GroupCommit
from engage_chassis.runtime.notices import Watch
from engage_chassis.runtime.sockets import Connection
from engage_chassis.runtime.wire import text_frame
from engage_trivia.live import answers, leases, rooms, rules, seats, views
from engage_trivia.live.attendance import Attendance
from engage_trivia.live.mirror import Mirror
from engage_trivia.live.scores import Score, Scoreboard
from engage_trivia.live.views import CrowdFrame, ReceiptFrame

COUNT_EVERY = 0.25
# The lobby's names go to this many phones a second, so a big room hears of them less often.
LOBBY_WRITES_PER_SECOND = 300
NAMES_ON_A_PHONE_IN_A_BIG_ROOM = 12
IDLE_SECONDS = 10
_TOLD_PER_SECOND = 20_000
# A count reads every seat, so a lobby of thousands is counted less often.
_COUNTED_PER_SECOND = 8000

_feeds: dict[UUID, "Feed"] = {}
_opening = BoundedSemaphore()


def of(room_id: UUID) -> "Feed":
    if room_id not in _feeds:
        with _opening:
            leases.ensure()
            if room_id not in _feeds:
                _feeds[room_id] = Feed(room_id)
    feed = _feeds[room_id]
    feed.used_at = time.monotonic()
    return feed


def rooms_in_memory() -> list[UUID]:
    return [room_id for room_id, feed in _feeds.items() if feed.mirror.board is not None]


class Feed:
    def __init__(self, room_id: UUID) -> None:
        self.id = room_id
        self.mirror = Mirror(room_id)
        self.attendance = Attendance(room_id)
        self.screens: set[Connection] = set()
        self.answers = GroupCommit(self._commit_answers)
        self.used_at = time.monotonic()
        with db.transaction() as tx:
            self.crowd, _ = seats.count_crowd(tx, room_id, self.mirror.room)
        self._lobby_told: CrowdFrame | None = self.crowd
        self._lobby_quiet_until = 0.0
        self._reloading = BoundedSemaphore()
        self._states = Watch(rooms.state_topic(room_id), self._recheck)
        self._counts = Watch(rooms.crowd_topic(room_id), self._count, pace=COUNT_EVERY)
        self._states.wake()

    def board(self, version: int = 0) -> Scoreboard:
        """The scores, with the mirror at least at `version`."""
        while self.mirror.board is None or self.mirror.version < version:
            with self._reloading:
                if self.mirror.board is None or self.mirror.version < version:
                    self._reload()
        return self.mirror.board

    def seat(self, player: str, admitted: seats.Admitted) -> Score:
        """A reload under way may have read the seats before this one was stored, so wait it out."""
        with self._reloading:
            while self.mirror.board is None or self.mirror.version < admitted.version:
                self._reload()
            # That may have shown that the host has just removed this player.
            rules.admit(self.mirror.room, player, seated=True)
            self.mirror.board.seat(player, admitted.name)
            return self.mirror.board.scores[player]

    def reach(self, question: int) -> None:
        """A phone may have heard of a question from another replica before this one has."""
        if self.mirror.room.question < question:
            with self._reloading:
                if self.mirror.room.question < question:
                    self._reload()

    def recount_soon(self) -> None:
        self._counts.wake()

    def crowd_for_phones(self) -> CrowdFrame:
        if self.crowd.players <= seats.NAMES_IN_THE_LOBBY:
            return self.crowd
        fewer = self.crowd.latest[:NAMES_ON_A_PHONE_IN_A_BIG_ROOM]
        return self.crowd.model_copy(update={"latest": fewer})

    def _commit_answers(self, group: Sequence[answers.Received]) -> list[ReceiptFrame | Refused]:
        leases.ensure()
        return answers.commit(self.id, self.mirror.questions, group, self.mirror.note)

    def _recheck(self) -> None:
        idle = time.monotonic() - self.used_at > IDLE_SECONDS
        if idle and not self.attendance and not self.screens:
            self._close()
            return
        try:
            with self._reloading:
                ended = idle and self.mirror.room.phase == "finished"
                if not ended or self._stored_version() != self.mirror.version:
                    self._reload()
                if ended:
                    self.mirror.free_scores()
        except Refused as refusal:
            if refusal.code != "room_not_found":
                raise
            self._close()
            for connection in [*self.attendance.connections(), *self.screens]:
                connection.dismiss(refusal)

    def _stored_version(self) -> int:
        with db.transaction() as tx:
            return rooms.find(tx, self.id).version

    def _close(self) -> None:
        self._states.stop()
        self._counts.stop()
        del _feeds[self.id]

    def _reload(self) -> None:
        mirror = self.mirror
        version, before = mirror.version, mirror.room
        rescored = mirror.catch_up()
        if mirror.version == version:
            return
        # Counting a crowd would take the processor from the frames that are about to go out.
        gevent.spawn_later(len(self.attendance.sockets) / _TOLD_PER_SECOND, self._counts.wake)
        shared = sockets.encode(mirror.frame)
        for screen in self.screens:
            screen.write(shared)
        # Phones lock by their own countdown, and the reveal is moments away.
        if mirror.room.phase != "closing" or rescored:
            self._tell_players(shared, personally=rescored, starting=before.phase == "lobby")

    def _tell_players(self, shared: bytes, *, personally: bool, starting: bool) -> None:
        mirror = self.mirror
        if not (personally or starting) or mirror.board is None:
            for connection in self.attendance.connections():
                connection.write(shared)
            return
        own_score = views.for_players(mirror.version, mirror.room)
        for player, connections in list(self.attendance.sockets.items()):
            score = mirror.board.scores.get(player)
            data = shared
            if score is None:
                try:
                    rules.admit(mirror.room, player, seated=False)
                except Refused as refusal:
                    for connection in connections:
                        connection.dismiss(refusal)
            elif personally:
                data = text_frame(to_json(own_score(score))) + shared
            for connection in connections:
                connection.write(data)

    def _count(self) -> None:
        self.attendance.write_changes()
        room = self.mirror.room
        if room.phase == "finished":
            return
        with db.transaction() as tx:
            crowd, all_in = seats.count_crowd(tx, self.id, room)
        if crowd != self.crowd:
            self.crowd = crowd
            sockets.broadcast(self.screens, crowd)
        if self.mirror.room.phase == "lobby":
            self._tell_lobby()
            gevent.sleep(max(0, crowd.players / _COUNTED_PER_SECOND - COUNT_EVERY))
        elif all_in and room.phase == "question" and room.rules.close_when_all_answered:
            self._close_early(room.question, nobody_else=crowd.answered == crowd.players)

    def _tell_lobby(self) -> None:
        if self._lobby_told == self.crowd:
            return
        if time.monotonic() < self._lobby_quiet_until:
            self._counts.wake()
            return
        self._lobby_told = self.crowd
        sockets.broadcast(self.attendance.connections(), self.crowd_for_phones())
        rest = len(self.attendance.sockets) / LOBBY_WRITES_PER_SECOND
        self._lobby_quiet_until = time.monotonic() + rest

    def _close_early(self, question: int, *, nobody_else: bool) -> None:
        move = partial(rules.close_early, question=question, nobody_else=nobody_else)
        with db.transaction() as tx:
            rooms.change(tx, self.id, move)
