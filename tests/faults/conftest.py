import pytest

from services.trivia.tests.games import game, open_game

__all__ = ["game", "open_game"]


@pytest.fixture(autouse=True)
def healthy_afterwards(fleet):
    """Other tests share this fleet, even after a failure here."""
    yield
    for name in ("postgres", "nats", *fleet.services):
        fleet.start_process(name)
    fleet.wait_ready()
