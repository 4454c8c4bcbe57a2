"""The checker can fail: each kind of damage is planted in a sound show, and must be named."""

import json
from contextlib import contextmanager

import pytest

from tests.faults.checker import LOST, MISCOUNTED, OVERDRAWN, TWICE, findings, verify
from tests.faults.show import STOCK
from tests.support.waiting import until

pytestmark = pytest.mark.faults


@contextmanager
def caught(show, kind, where):
    def found():
        return [each for each in findings(show) if (each.kind, each.where) == (kind, where)]

    before = len(found())
    yield
    until(lambda: len(found()) > before)


def test_planted_lost_writes_and_double_counts_are_caught(show, sql):
    def spins():
        return [play_id for slug, play_id in list(show.record.plays) if slug == "wheel"]

    def moved(slug):
        plays = show.record.plays.items()
        return next(id_ for (game, id_), told in plays if game == slug and len(told) > 1)

    until(lambda: len(spins()) > len(show.players), 120)
    verify(show)
    event = show.event["id"]

    with caught(show, TWICE, "standings"):
        # An award that reaches ranking again, under another ID.
        sent = sql(
            "trivia", "SELECT * FROM outbox WHERE subject = :to", to=f"engage.awards.{event}"
        )
        award = next(each for row in sent for each in json.loads(row.body) if each["points"] > 0)
        again = "INSERT INTO outbox (subject, body) VALUES (:subject, :body)"
        sql("trivia", again, subject=sent[0].subject, body=json.dumps([award | {"id": "again"}]))
    with caught(show, LOST, "standings"):
        # Points that a game has, and ranking never heard of.
        sql("polls", "UPDATE plays SET points = points + 1 WHERE id = :id", id=moved("polls"))
    with caught(show, LOST, "room"):
        sql("trivia", "DELETE FROM answers WHERE room_id = :id AND question = 0", id=show.room.id)
    with caught(show, LOST, "memory"):
        sql("memory", "UPDATE plays SET version = 1 WHERE id = :id", id=moved("memory"))
    with caught(show, TWICE, "wheel"):
        sql("wheel", "UPDATE plays SET version = version + 1 WHERE id = :id", id=moved("wheel"))
    with caught(show, LOST, "hub"):
        sql("hub", "DELETE FROM participants WHERE id = :id", id=show.record.joined[-1])
    with caught(show, OVERDRAWN, "prizes"):
        everyone = "UPDATE spins SET prize_id = :prize WHERE activity_id = :id"
        sql("wheel", everyone, prize=min(STOCK, key=STOCK.get), id=show.activities["wheel"][0])
    with caught(show, MISCOUNTED, "polls"):
        doubled = "UPDATE tallies SET votes = votes * 2 WHERE activity_id = :id"
        sql("polls", doubled, id=show.activities["polls"][0])
