"""A full hall votes at once, through the gateway, on two replicas."""

import asyncio
import json
import resource
import time
from collections import Counter
from urllib.parse import urlsplit

from tests.support.activities import stage_token
from tests.support.exports import csv_rows, fetch
from tests.support.polls import ballot, counts, publish
from tests.support.waiting import until

VOTERS = 2000
OPTIONS = {"coffee": "Café ☕", "tea": "Té 🍵", "water": "Agua"}
CHOSEN = [list(OPTIONS)[n % 7 % 3] for n in range(VOTERS)]
LONGEST_SECONDS = 420


async def post(url, path, body, token="", key=""):
    """A bare client, which leaves the processor to the servers. It retries as a phone does."""
    where, data = urlsplit(url), json.dumps(body)
    request = (
        f"POST /api/v1{path} HTTP/1.0\r\nHost: {where.netloc}\r\nAuthorization: Bearer {token}\r\n"
        f"Idempotency-Key: {key}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(data)}\r\n\r\n{data}"
    )
    while True:
        reader, writer = await asyncio.open_connection(where.hostname, where.port)
        writer.write(request.encode())
        head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        await writer.wait_closed()
        if int(head.split()[1]) not in (502, 503, 504):
            return json.loads(reply)


async def hall(url, event, poll):
    door = asyncio.Semaphore(24)

    async def arrive(n):
        async with door:
            entry = await post(url, "/hub/join", {"code": event["code"], "name": f"Persona {n}"})
            play = await post(url, f"{poll.api}/plays", {}, entry["token"])
            return f"/polls/plays/{play['id']}/actions", entry["token"]

    async def vote_twice(n, actions, token):
        """Half retry under one key, and half really vote again."""
        vote, keys = ballot("drink", [CHOSEN[n]]), ("a", "ab"[n % 2])
        replies = await asyncio.gather(*(post(url, actions, vote, token, key) for key in keys))
        return tuple(sorted(reply.get("code", "counted") for reply in replies))

    async with asyncio.timeout(LONGEST_SECONDS):
        seats = await asyncio.gather(*map(arrive, range(VOTERS)))
        return await asyncio.gather(*(vote_twice(n, *seat) for n, seat in enumerate(seats)))


def test_two_thousand_voters_sending_twice_are_two_thousand_votes(
    fleet, admin, event, open_channel
):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    poll, began = publish(admin, event), time.monotonic()
    stage = open_channel(poll.api, stage_token(admin, event))

    outcomes = asyncio.run(hall(fleet.url, event, poll))

    assert outcomes == [("counted", "counted"), ("counted", "play_ended")] * (VOTERS // 2)
    assert counts(stage.until("tally", participants=VOTERS)) == Counter(CHOSEN)
    assert len(stage.seen) < 5 * (time.monotonic() - began)
    rows = csv_rows(fetch(admin, poll.api, language="en").content)
    assert sorted((row["Participant"], row["Answer"], row["Points"]) for row in rows) == sorted(
        (f"Persona {n}", OPTIONS[option], "10") for n, option in enumerate(CHOSEN)
    )
    totals = csv_rows(fetch(admin, poll.api, table="totals", language="en").content)
    assert {row["Answer"]: int(row["Votes"]) for row in totals} == Counter(
        row["Answer"] for row in rows
    )

    standings = f"/ranking/events/{event['id']}/standings"
    until(lambda: admin.get(standings, activity_id=poll.id)["total"] == VOTERS, timeout=120)
    ranked = csv_rows(fetch(admin, f"/ranking/events/{event['id']}", language="en").content)
    assert {(row["ID"], row["Points"]) for row in ranked} == {(row["ID"], "10") for row in rows}
