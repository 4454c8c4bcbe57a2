"""One event's ranking, as its games, sponsors and staff reach it."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from uuid import uuid4

import nats
import pytest

from tests.support.waiting import until


class Ranking:
    def __init__(self, fleet, admin, event):
        self.fleet, self.admin, self.event = fleet, admin, event
        self.id = event["id"]
        self.path = f"/ranking/events/{self.id}"
        self.points = f"{self.path}/points"
        self.key = self.new_key()

    def new_key(self):
        issued = self.admin.post(f"/hub/events/{self.id}/keys", {"name": "Sponsor"})
        return self.admin.holding(issued["key"])

    def stage_token(self):
        return self.admin.get(f"/hub/events/{self.id}/stage-token")["token"]

    def posted(self, who, points, **more):
        """An outside game's award, for a player or for an outsider's name."""
        person = (
            {"external_id": who, "name": who}
            if isinstance(who, str)
            else {"participant_id": who.id}
        )
        return {"id": uuid4().hex, "game": "darts", "points": points, **person, **more}

    def post(self, who, points, **more):
        return self.key.post(self.points, self.posted(who, points, **more))

    def award(self, participant_id, points, **more):
        """A built-in game's award."""
        return {
            "id": uuid4().hex,
            "event_id": self.id,
            "participant_id": participant_id,
            "game": "trivia",
            "points": points,
            "occurred_at": datetime.now(UTC).isoformat(),
            **more,
        }

    def publish(self, *messages, subject=None):
        async def send():
            client = await nats.connect(self.fleet.nats_url)
            for message in messages:
                data = message if isinstance(message, bytes) else json.dumps(message).encode()
                await client.jetstream(timeout=30).publish(
                    subject or f"engage.awards.{self.id}", data
                )
            await client.close()

        _run(send())

    def settle(self):
        """Wait until the ranking has acknowledged all that was published."""

        async def idle():
            client = await nats.connect(self.fleet.nats_url)
            stream = client.jetstream(timeout=30)
            infos = [
                await stream.consumer_info("ENGAGE", f"ranking-{name}")
                for name in ("awards", "facts", "bulletins")
            ]
            await client.close()
            return not any(info.num_pending or info.num_ack_pending for info in infos)

        until(lambda: _run(idle()), 60)

    def subjects_on_stream(self, event_id):
        async def ask():
            client = await nats.connect(self.fleet.nats_url)
            info = await client.jetstream(timeout=30).stream_info("ENGAGE", "engage.>")
            await client.close()
            return [subject for subject in info.state.subjects if subject.endswith(event_id)]

        return _run(ask())

    def tell_of(self, participant_id, name, *, version, status="active", **profile):
        """Say what hub says when someone joins, is renamed or is banned."""
        fact = {
            "kind": "participant",
            "id": participant_id,
            "event_id": self.id,
            "version": version,
            "name": name,
            "status": status,
            "joined_at": datetime.now(UTC).isoformat(),
            **profile,
        }
        self.publish(fact, subject=f"engage.facts.change.{self.id}")

    def standings(self, **query):
        return self.admin.get(f"{self.path}/standings", **query)

    def totals(self, **query):
        rows = self.standings(limit=1000, **query)["rows"]
        return [(row["name"], row["total_points"]) for row in rows]

    def profile(self, participant_id):
        return self.admin.get(f"{self.path}/participants/{participant_id}")

    def configure(self, **settings):
        """Returns once the standings follow them."""
        self.admin.put(f"{self.path}/settings", {"settings": settings})
        until(lambda: not self.admin.get(self.path)["recomputing"])

    def set_aside(self):
        listed = self.admin.get("/ranking/set-aside", limit=1000)["messages"]
        return [each for each in listed if each["subject"].endswith(self.id)]


def _run(work):
    # In a thread, since Playwright may have a loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


@pytest.fixture
def ranking(fleet, admin, event, sql):
    known = "SELECT 1 FROM known_events WHERE id = :id"
    until(lambda: sql("ranking", known, id=event["id"]))
    return Ranking(fleet, admin, event)


@pytest.fixture
def known(join, event, sql):
    """Joins someone, and waits until hub's word of their name has reached the ranking."""

    def enter(name):
        player = join(event["code"], name)
        copy = "SELECT 1 FROM known_participants WHERE id = :id"
        until(lambda: sql("ranking", copy, id=player.id))
        return player

    return enter


@pytest.fixture
def ana(known):
    return known("Ana")


@pytest.fixture
def beto(known):
    return known("Beto")
