"""Every test here runs against every installed game."""

import pytest

from tests.support.table import GAMES, game_called


@pytest.fixture(params=GAMES, scope="module")
def game(request):
    return game_called(request.param)
