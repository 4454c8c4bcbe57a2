import pytest

from services.trivia.tests.games import game, open_game
from tests.faults.show import Show
from tests.support.api import Client, connect
from tests.support.databases import pooled_sql

__all__ = ["game", "open_game"]


@pytest.fixture(autouse=True)
def healthy_afterwards(fleet):
    """Other tests share this fleet, even after a failure here."""
    yield
    for name in ("postgres", "nats", "minio", *fleet.services):
        fleet.start_process(name)
    fleet.wait_ready()


@pytest.fixture
def show(fleet, admin_token, event):
    """Under way, with something of every kind already confirmed."""
    with pooled_sql(fleet) as sql, connect(fleet.url) as http:
        running = Show(fleet, Client(http, admin_token), event, sql)
        try:
            running.begin()
            yield running
        finally:
            running.abandon()
