"""A room with its host, for tests. Nothing in it moves until the test says so."""

from dataclasses import dataclass

import pytest

from tests.support.api import Player
from tests.support.live import Channel
from tests.support.waiting import until

RIGHT, WRONG = "Sí", "No"
UNHURRIED = {"seconds": 3600, "pace": "manual", "close_when_all_answered": False}


def question(number, **extra):
    options = [{"text": RIGHT, "right": True}, {"text": WRONG}, {"text": "Tal vez"}, {"text": "?"}]
    return {"text": f"Question {number}", "options": options, **extra}


def answer(frame, text):
    """The message that picks this option of the question in a room frame."""
    texts = [option["text"] for option in frame["question"]["options"]]
    return {"type": "answer", "question": frame["index"], "value": texts.index(text)}


@dataclass
class Phone:
    player: Player
    channel: Channel

    def answer(self, index, text):
        """The receipt, or the error."""
        self.channel.send(answer(self.channel.until("room", phase="question", index=index), text))
        return self.channel.next("receipt", "error")


class Game:
    def __init__(self, room, host, fleet, join, open_channel):
        self.id, self.code, self.event_id = room["id"], room["code"], room["event_id"]
        self.path = f"/trivia/rooms/{self.id}"
        self.host, self.stage = host, host.holding(room["stage_token"])
        self._fleet, self._join, self._open_channel = fleet, join, open_channel
        self._sockets = 0

    def connect(self, token, replica=None, **options):
        """Sockets take turns at the two replicas."""
        self._sockets += 1
        url = self._fleet.replica_url("trivia", self._sockets % 2 if replica is None else replica)
        return self._open_channel(self.path, token, url=url, **options)

    def sit(self, who, replica=None):
        """Seat a name, or connect a player again."""
        player = self._join(self.code, who) if isinstance(who, str) else who
        channel = self.connect(player.token, replica)
        channel.next("room")
        return Phone(player, channel)

    def command(self, kind, **fields):
        return self.host.post(f"{self.path}/commands", {"type": kind, **fields})

    def refusal(self, kind, by=None, **fields):
        body = {"type": kind, **fields}
        return (by or self.host).refused("POST", f"{self.path}/commands", body)["code"]

    def start(self, **rules):
        return self.command("start", **UNHURRIED | rules)

    def poll(self, client=None):
        frames = (client or self.stage).get(f"{self.path}/frames")["frames"]
        return {frame["type"]: frame for frame in frames}

    def until(self, **fields):
        def matching():
            frame = self.poll()["room"]
            return fields.items() <= frame.items() and frame

        return until(matching)

    def reveal(self, index):
        self.command("next", step=self.until(phase="question", index=index)["step"])
        return self.until(phase="reveal", index=index)

    def go_on(self, index):
        """Reveal this question and leave it."""
        self.command("next", step=self.reveal(index)["step"])

    def results(self):
        self.until(phase="finished")
        rows = self.stage.get(f"{self.path}/standings")["rows"]
        return [(row["name"], row["points"]) for row in rows]

    def ranking(self):
        """Those who have points in the event's general ranking."""
        rows = self.host.get(f"/ranking/events/{self.event_id}/standings")["rows"]
        return {row["name"]: row["total_points"] for row in rows if row["total_points"]}


@pytest.fixture
def open_game(admin, event, fleet, join, open_channel):
    def open_one(questions=None):
        settings = {"questions": questions or list(map(question, range(3))), "order": "fixed"}
        activity = admin.post("/trivia/activities", {"event_id": event["id"], "settings": settings})
        admin.post(f"/trivia/activities/{activity['id']}/publish")
        room = admin.post(f"/trivia/activities/{activity['id']}/rooms")
        return Game(room, admin, fleet, join, open_channel)

    return open_one


@pytest.fixture
def game(open_game):
    """An event's room of three questions."""
    return open_game()


@pytest.fixture
def quick(anyone, fleet, join, open_channel):
    room = anyone.post("/trivia/rooms")
    return Game(room, anyone.holding(room["host_token"]), fleet, join, open_channel)
