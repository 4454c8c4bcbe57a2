import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[3] / "examples" / "outside_game.py"


def test_the_example_of_an_outside_game_scores(ranking, fleet):
    command = [sys.executable, EXAMPLE, fleet.url, ranking.id, "badge-17", "Eva"]

    said = subprocess.check_output(command, env={"EVENT_KEY": ranking.key.token}, text=True)

    points = int(re.fullmatch(r"Eva threw (\d+), has \1 points and is number 1 of 1.\n", said)[1])
    assert ranking.totals() == [("Eva", points)]
