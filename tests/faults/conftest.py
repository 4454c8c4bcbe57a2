import threading
from contextlib import closing

import pytest

from services.trivia.tests.games import game, open_game
from tests.faults.show import Show
from tests.support.api import Client, connect
from tests.support.databases import pooled_sql

__all__ = ["game", "open_game"]


class PerThread:
    """httpx's pool may close an idle connection just as another thread takes it."""

    def __init__(self, url):
        self._url, self._own = url, {}

    def __getattr__(self, name):
        thread = threading.current_thread()
        if thread not in self._own:
            self._own[thread] = connect(self._url)
        return getattr(self._own[thread], name)

    def close(self):
        for http in self._own.values():
            http.close()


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
    with pooled_sql(fleet) as sql, closing(PerThread(fleet.url)) as http:
        running = Show(fleet, Client(http, admin_token), event, sql)
        try:
            running.begin()
            yield running
        finally:
            running.abandon()
