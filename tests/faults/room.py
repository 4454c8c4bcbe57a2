"""A live room through the gateway, whose host goes on only when every phone has its receipt."""

import json
from random import Random

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from services.trivia.tests.games import RIGHT, UNHURRIED, WRONG, answer, question
from tests.faults.record import RETRY_SECONDS, cause_of
from tests.support.waiting import until

QUESTIONS = 400
PATIENCE = 60


def socket_url(fleet, path):
    return f"{fleet.url.replace('http', 'ws', 1)}/api/v1{path}/socket"


class Room:
    def __init__(self, fleet, admin, event, record):
        self._admin, self._record = admin, record
        settings = {"questions": list(map(question, range(QUESTIONS))), "order": "fixed"}
        made = admin.post("/trivia/activities", {"event_id": event["id"], "settings": settings})
        admin.post(f"/trivia/activities/{made['id']}/publish")
        self.activity_id = made["id"]
        self.id = admin.post(f"/trivia/activities/{made['id']}/rooms")["id"]
        self.path = f"/trivia/rooms/{self.id}"
        self.url = socket_url(fleet, self.path)
        self.players = []
        self.asked = 0

    def start(self, players):
        self.players = players
        for player in players:
            player.client.get(f"{self.path}/frames")
        rules = UNHURRIED | {"question_count": QUESTIONS, "late_joining": True}
        self._admin.post(f"{self.path}/commands", {"type": "start", **rules})

    def frames(self):
        """Empty while the room cannot be reached."""
        try:
            reply = self._admin.request("GET", f"{self.path}/frames")
        except httpx.TransportError as error:
            self._record.note("host", self.path, "unknown", cause_of(error))
            return {}
        return {each["type"]: each for each in reply.json()["frames"]} if reply.is_success else {}

    def connected(self):
        return until(self.frames)["crowd"]["connected"]

    def host(self, ending):
        """Run the room until `ending` is set, and end it at a reveal."""
        while not self._record.abandoned.wait(RETRY_SECONDS):
            if not (frame := self.frames().get("room")):
                continue
            index, onward = frame["index"], {"type": "next", "step": frame["step"]}
            if frame["phase"] == "finished":
                return
            if frame["paused"]:
                self._command({"type": "resume"})
            elif frame["phase"] == "reveal":
                self.asked = index + 1
                self._command({"type": "end"} if ending.is_set() else onward)
            elif frame["phase"] == "question" and self._all_answered(index):
                self._command(onward)

    def _all_answered(self, index):
        return all((player.id, index) in self._record.answers for player in self.players)

    def _command(self, body):
        self._record.insist("host", self._admin, f"{self.path}/commands", body)

    def phone(self, player):
        """Answer every question, and come back whenever the socket is lost."""
        while not self._record.abandoned.is_set():
            try:
                with connect(
                    self.url, proxy=None, open_timeout=PATIENCE, ping_interval=None
                ) as socket:
                    socket.send(json.dumps({"type": "hello", "token": player.token}))
                    return self._stay(socket, player)
            except (WebSocketException, OSError):
                self._record.note("room", player.id, "unknown", "socket_lost")
                self._record.abandoned.wait(RETRY_SECONDS)
        return None

    def _stay(self, socket, player):
        record, room, awaiting = self._record, {}, False
        while not record.abandoned.is_set() and room.get("phase") != "finished":
            due = room.get("phase") == "question" and not room["paused"]
            if due and not awaiting and (player.id, room["index"]) not in record.answers:
                choice = Random(f"{player.name} {room['index']}").choice([RIGHT, RIGHT, WRONG])
                socket.send(json.dumps(answer(room, choice)))
                awaiting = True
            try:
                frame = json.loads(socket.recv(1))
            except TimeoutError:
                continue
            if frame["type"] == "room":
                room = frame
            elif frame["type"] == "receipt":
                record.answers.setdefault((player.id, frame["question"]), frame["value"])
                record.note("room", player.id, "confirmed")
                awaiting = False
            elif frame["type"] == "error":
                assert not frame["fatal"], frame
                passing = frame["code"] in ("try_again", "internal_error")
                record.note("room", player.id, "unknown" if passing else "refused", frame["code"])
                record.abandoned.wait(RETRY_SECONDS)
                awaiting = False
