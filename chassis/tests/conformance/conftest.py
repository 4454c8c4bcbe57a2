"""Every test here runs against every installed game."""

from importlib import import_module
from importlib.util import find_spec

import pytest

from engage_chassis.runtime.catalog import service_names

GAMES = [name for name in service_names() if find_spec(f"engage_{name}.game")]


@pytest.fixture(params=GAMES, scope="module")
def game(request):
    return import_module(f"engage_{request.param}.game").game
