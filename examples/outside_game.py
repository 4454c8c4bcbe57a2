"""A game of darts that is not part of Engage Hub, and sends its points to an event's ranking.

    python3 examples/outside_game.py URL EVENT_ID PLAYER_ID NAME

It reads the event's key from EVENT_KEY, and needs only Python's standard library.
"""

import json
import os
import random
import sys
import time
import urllib.error
import urllib.request
import uuid
from typing import Any

ATTEMPTS = 5


def call(address: str, body: object = None) -> Any:
    """Try again when the outcome is unknown. An award's ID makes that safe."""
    request = urllib.request.Request(
        address,
        data=None if body is None else json.dumps(body).encode(),
        headers={
            "Authorization": f"Bearer {os.environ['EVENT_KEY']}",
            "Content-Type": "application/json",
        },
    )
    for attempt in range(ATTEMPTS):
        try:
            with urllib.request.urlopen(request, timeout=30) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as refusal:
            if refusal.code < 500 and refusal.code != 429:
                problem = json.load(refusal)
                sys.exit(f"{problem['code']}: {problem['detail']}")
        except OSError as failure:
            print(f"No answer ({failure}); trying again.", file=sys.stderr)
        time.sleep(2**attempt)
    sys.exit("The ranking cannot be reached. Keep the award, and send it again within a day.")


def play(url: str, event_id: str, player_id: str, name: str) -> None:
    ranking = f"{url.rstrip('/')}/api/v1/ranking/events/{event_id}"
    award = {
        # Made once, before the first attempt to send it.
        "id": str(uuid.uuid4()),
        "game": "Darts",
        "points": sum(random.randint(1, 20) for _ in range(3)),
        "external_id": player_id,
        "name": name,
        "completed": True,
    }
    receipt = call(f"{ranking}/points", award)
    place = call(f"{ranking}/standings/{receipt['participant_id']}")
    print(
        f"{name} threw {receipt['points']}, has {place['total_points']} points"
        f" and is number {place['position']} of {place['total']}."
    )


if __name__ == "__main__":
    if len(sys.argv) != 5 or "EVENT_KEY" not in os.environ:
        sys.exit(__doc__)
    play(*sys.argv[1:])
