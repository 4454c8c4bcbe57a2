"""An event in full swing: every game, a live room, people arriving and an outside game posting."""

import threading
import traceback
from itertools import count
from random import Random

from sqlalchemy.exc import OperationalError

from tests.faults.record import Record
from tests.faults.room import Room
from tests.support import bots
from tests.support.api import Player
from tests.support.waiting import until

PLAYERS = 6
PLAYERS_AT_ONCE = 2
PACE_SECONDS = 0.4
PATIENCE = 180
OUTSIDE_GAME = "arcade"
# Fewer units than there are players, so that every wheel runs out of them.
STOCK = {"mug": 1, "cap": 2}
PRIZES = [
    *({"id": name, "name": name, "weight": 45, "stock": units} for name, units in STOCK.items()),
    {"id": "sticker", "name": "sticker", "weight": 10, "stock": None},
]
SETTINGS = {"wheel": {"prizes": PRIZES}}


class Show:
    """Its callers are each game by its slug, `room`, `hub` (arrivals) and `ranking` (posts)."""

    def __init__(self, fleet, admin, event, sql):
        self.fleet, self.admin, self.event, self.sql = fleet, admin, event, sql
        self.record = Record()
        self.callers = {*bots.GAMES, "room", "hub", "ranking"}
        self.players = [self.join(f"Player {number}") for number in range(PLAYERS)]
        self.key = admin.holding(
            admin.post(f"/hub/events/{event['id']}/keys", {"name": "App"})["key"]
        )
        self.room = Room(fleet, admin, event, self.record)
        self.activities = {slug: [] for slug in bots.GAMES}
        self._ending = threading.Event()
        self._threads = []

    def join(self, name):
        entry = self.admin.holding(None).post(
            "/hub/join", {"code": self.event["code"], "name": name}
        )
        self.record.joined.append(entry["participant"]["id"])
        return Player(entry["participant"]["id"], name, self.admin.holding(entry["token"]))

    def begin(self):
        self.room.start(self.players)
        self._run(self.room.host, self._ending)
        for player in self.players:
            self._run(self.room.phone, player)
        for slug in bots.GAMES:
            turns, queue = self._turns(slug), threading.Lock()
            for seed in range(PLAYERS_AT_ONCE):
                self._run(self._play, slug, turns, queue, Random(seed))
        self._run(self._arrive)
        self._run(self._post_points)
        self.goes_on()

    def now(self):
        """A place in the record, for `since`."""
        return len(self.record.requests)

    def goes_on(self, *, without=()):
        """Wait until every caller has had more confirmed, and the room has moved on."""
        since, asked, callers = self.now(), self.room.asked, self.callers.difference(without)

        def stalled():
            assert not self.record.crashes, self.record.crashes[0]
            confirmed = self.record.tally("confirmed", since)
            idle = {caller for caller in callers if confirmed[caller] <= PLAYERS_AT_ONCE}
            return idle | (callers & {"room"} if self.room.asked <= asked else set())

        try:
            until(lambda: not stalled(), PATIENCE)
        except AssertionError:
            last = [each for each in self.record.requests if each.caller in stalled()][-5:]
            raise AssertionError(f"{stalled()} did not go on: {last}") from None

    def notices(self, callers, code, since):
        """Wait until a fault has reached each of these callers."""
        until(lambda: all(code in self.record.codes(each, since) for each in callers), PATIENCE)

    def end(self):
        """Let every request under way learn its outcome."""
        self._ending.set()
        until(lambda: self.record.crashes or not any(t.is_alive() for t in self._threads), PATIENCE)

    def abandon(self):
        self._ending.set()
        self.record.abandoned.set()
        for thread in self._threads:
            thread.join(PATIENCE)

    def _run(self, work, *arguments):
        def guarded():
            try:
                work(*arguments)
            except Exception:
                self.record.crashes.append(traceback.format_exc())

        self._threads.append(threading.Thread(target=guarded, daemon=True))
        self._threads[-1].start()

    def _turns(self, slug):
        """Everyone plays an activity once, so that the best, the first and the sum all agree."""
        wanted = {"event_id": self.event["id"], "settings": SETTINGS.get(slug, {})}
        while made := self.record.insist(slug, self.admin, f"/{slug}/activities", wanted):
            self.activities[slug].append(made["id"])
            self.record.insist(slug, self.admin, f"/{slug}/activities/{made['id']}/publish")
            for player in self.players:
                yield made["id"], player.client

    def _play(self, slug, turns, queue, random):
        while not self._ending.wait(PACE_SECONDS):
            with queue:
                activity_id, client = next(turns)
            play = self.record.insist(slug, client, f"/{slug}/activities/{activity_id}/plays")
            if play is None:
                continue
            replies = self.record.plays[slug, play["id"]] = [play]
            while not replies[-1]["ending"] and not self._ending.wait(PACE_SECONDS):
                try:
                    move = bots.next_move(self.sql, slug, play["id"], random)
                except OperationalError:
                    continue
                if move is None:
                    break
                if reply := self.record.insist(
                    slug, client, f"/{slug}/plays/{play['id']}/actions", move
                ):
                    replies.append(reply)

    def _arrive(self):
        for number in count():
            if self._ending.wait(PACE_SECONDS):
                return
            entry = {"code": self.event["code"], "name": f"Guest {number}"}
            if joined := self.record.insist("hub", self.admin.holding(None), "/hub/join", entry):
                self.record.joined.append(joined["participant"]["id"])

    def _post_points(self):
        path = f"/ranking/events/{self.event['id']}/points"
        for number in count():
            if self._ending.wait(PACE_SECONDS):
                return
            player = self.players[number % PLAYERS]
            award = {"id": f"a{number}", "game": OUTSIDE_GAME, "points": 1 + number % 5}
            award["participant_id"] = player.id
            if self.record.insist("ranking", self.key, path, award):
                self.record.posted.append(award)
