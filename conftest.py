"""Fixtures for every test folder. One fleet serves the whole run."""

from collections.abc import Iterator

import pytest
from hypothesis import HealthCheck, settings

from engage_chassis.runtime.catalog import service_names
from tests.support.fleet import Fleet

pytest_plugins = [
    "tests.support.api",
    "tests.support.staff",
    "tests.support.live",
    "tests.support.browser",
    "tests.support.media",
    "tests.support.ordering",
]

settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def fleet() -> Iterator[Fleet]:
    """These services run twice, so that no test can rely on meeting one process."""
    scale = {
        name: 2
        for name in ("trivia", "ranking", "polls", "wordcloud", "wheel", "fighter")
        if name in service_names()
    }
    with Fleet(scale=scale) as running:
        yield running
