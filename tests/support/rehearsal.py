"""An event with every game in it, and people who play them all."""

from uuid import uuid4

from services.trivia.tests.games import RIGHT
from tests.support import polls, wheel, wordcloud
from tests.support.api import Player
from tests.support.staff import secret_of
from tests.support.table import GAMES, Table, game_called
from tests.support.waiting import until

TABLET = [{"name": "Tablet", "stock": 1}]
WIN = 60
"""A wheel's points for playing and winning, unless it is set otherwise."""
_MOVES = 3


def unique(word):
    """Found nowhere else in a fleet that other tests share."""
    return f"{word}{uuid4().hex[:10]}"


def rehearse(staff, event, rehearsal=True):
    return staff.put(f"/hub/events/{event['id']}/rehearsal", {"rehearsal": rehearsal})


def clear(staff, event, **body):
    return staff.post(f"/hub/events/{event['id']}/clear", body)


def erase(staff, event, player):
    body = {"participant_id": player.id, "confirmation": player.name}
    return staff.post(f"/hub/events/{event['id']}/erasures", body)


def ranking(staff, event):
    rows = staff.get(f"/ranking/events/{event['id']}/standings")["rows"]
    return {row["name"]: row["total_points"] for row in rows}


def personal_link(staff, event, name):
    """Put someone on the roster."""
    return staff.post(f"/hub/events/{event['id']}/participants", {"name": name})


def enter_by(anyone, link):
    entry = anyone.post("/hub/enter", {"secret": secret_of(link)})
    person = entry["participant"]
    return Player(person["id"], person["name"], anyone.holding(entry["token"]))


def win_the_tablet(player, prizes):
    """With a key, so that the reply is stored."""
    play = player.client.post(f"{prizes.api}/plays")
    key = {"Idempotency-Key": "spin"}
    spun = player.client.post(wheel.actions(play), {"type": "spin"}, headers=key)
    assert spun["points"] == WIN


class Fair:
    """Each game as it comes, and beside them a room, an open question, a cloud and one tablet."""

    def __init__(self, admin, event, sql, room):
        self.admin, self.event, self.room = admin, event, room
        tables = [Table(game_called(name), admin, event, sql) for name in GAMES]
        self._tables = {table.published(): table for table in tables}
        self.poll = polls.publish(admin, event, polls.DRINK, polls.WORD)
        self.cloud = wordcloud.publish(admin, event)
        self.wheel = wheel.publish(admin, event, TABLET)

    def play(self, player):
        """They type their own name wherever they can."""
        for path, table in self._tables.items():
            play = player.client.post(f"{path}/plays")
            for _ in range(_MOVES):
                if not play["ending"]:
                    play = player.client.post(table.actions(play), table.move(play))
        polls.vote(player.client, self.poll, ["tea"], player.name)
        wordcloud.say(player, self.cloud, player.name, "Hola")

    def play_the_room(self, *players):
        """One question, which they all get right. Returns their phones."""
        phones = [self.room.sit(player) for player in players]
        self.room.start(question_count=1)
        for phone in phones:
            assert phone.answer(0, RIGHT)["type"] == "receipt"
        self.room.go_on(0)
        until(lambda: ranking(self.admin, self.event).keys() == {p.name for p in players})
        return phones

    def votes(self):
        tally = self.admin.get(f"{self.poll.api}/controls")["tally"]
        return tally["participants"], polls.counts(tally)["tea"], polls.counts(tally, 1)

    def words(self):
        return wordcloud.counts(self.admin.get(f"{self.cloud.api}/words"))

    def tablets(self):
        return wheel.units(self.admin, self.wheel, "Tablet")
