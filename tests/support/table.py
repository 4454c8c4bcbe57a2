"""Play any installed game, knowing nothing of its rules."""

from importlib import import_module
from importlib.util import find_spec
from random import Random

from engage_chassis.contract.plays import Context
from engage_chassis.runtime.catalog import service_names

GAMES = [name for name in service_names() if find_spec(f"engage_{name}.game")]


def game_called(name):
    return import_module(f"engage_{name}.game").game


class Table:
    """One game in one event, played by the game's bot, which may look at the stored state."""

    def __init__(self, game, admin, event, sql):
        self.game, self.admin, self.event, self.sql = game, admin, event, sql
        self.slug = game.slug
        self.random = Random(1)

    def draft(self, **settings):
        body = {"event_id": self.event["id"], "settings": settings}
        created = self.admin.post(f"/{self.slug}/activities", body)
        return f"/{self.slug}/activities/{created['id']}"

    def published(self, **settings):
        path = self.draft(**settings)
        self.admin.post(f"{path}/publish")
        return path

    def actions(self, play):
        return f"/{self.slug}/plays/{play['id']}/actions"

    def stored(self, play):
        query = """SELECT plays.*, settings FROM plays
                   JOIN revisions USING (activity_id, revision) WHERE id = :id"""
        return self.sql(self.slug, query, id=play["id"])[0]

    def move(self, play):
        row = self.stored(play)
        settings = self.game.settings.model_validate(row.settings)
        ctx = Context(settings, play["now"], self.random, row.started_at, row.deadline)
        return self.game.bot(self.game.states.validate_python(row.state), ctx).model_dump(
            mode="json"
        )

    def finish(self, client, play):
        while not play["ending"]:
            reply = client.request("POST", self.actions(play), self.move(play))
            # On a slow machine a timer may run out between the look and the move.
            assert reply.status_code in (200, 409), reply.text
            play = client.get(f"/{self.slug}/plays/{play['id']}")
        return play

    def ranking(self):
        rows = self.admin.get(f"/ranking/events/{self.event['id']}/standings")["rows"]
        return {row["name"]: row["breakdown_points"].get(self.slug, 0) for row in rows}
