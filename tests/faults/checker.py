"""Compare what a show's callers were told with what is stored, and that with the standings."""

import time
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from tests.faults.show import OUTSIDE_GAME, STOCK
from tests.support import bots
from tests.support.waiting import until

LOST, TWICE, OVERDRAWN, MISCOUNTED, UNCLEAR = "lost", "twice", "overdrawn", "miscounted", "unclear"
_PASSING = {"try_again", "service_unavailable", "socket_lost", "reply_lost", "reply_cut_short"}
# A bot never sends these by itself, so each is something that the fleet has forgotten.
_FORGETFUL = ("not_found", "token", "forbidden", "name_taken", "not_published")
# Running counts, less a recount of the rows that they follow.
_DRIFTS = {
    "polls": """SELECT key FROM (
                    SELECT activity_id, key, votes FROM tallies
                    UNION ALL SELECT activity_id, unnest(keys), -1 FROM votes WHERE counted) AS each
                WHERE activity_id = ANY(CAST(:ids AS uuid[]))
                GROUP BY activity_id, key HAVING sum(votes) <> 0""",
    "wordcloud": """SELECT id FROM (
                        SELECT activity_id, id, count FROM words
                        UNION ALL SELECT activity_id, word, -1 FROM entries) AS each
                    WHERE activity_id = ANY(CAST(:ids AS uuid[]))
                    GROUP BY activity_id, id HAVING sum(count) <> 0""",
}


class Finding(NamedTuple):
    kind: str
    where: str
    detail: object


def verify(show):
    """Once the fault is healed: the show goes on, ends, and nothing is amiss."""
    show.fleet.wait_ready()
    show.goes_on()
    show.end()
    show.fleet.wait_delivered()
    # A play left unfinished may still run out of time, and a replica's board follows a notice.
    with suppress(AssertionError):
        until(lambda: not findings(show), 60)
        return
    assert findings(show) == []


def findings(show):
    checks = (_replies, _plays, _activities, _prizes, _tallies, _answers, _arrivals, _standings)
    return [finding for check in checks for finding in check(show)]


def _replies(show):
    for crash in show.record.crashes:
        yield Finding(UNCLEAR, "a caller", crash)
    for each in show.record.requests:
        if each.outcome == "unknown" and each.code not in _PASSING:
            yield Finding(UNCLEAR, each.caller, each)
        if each.outcome == "refused" and any(word in each.code for word in _FORGETFUL):
            yield Finding(LOST, each.caller, each)
    for name in show.fleet.services:
        mine = "SELECT reason FROM set_aside WHERE strpos(subject, :id) > 0"
        for row in show.sql(name, mine, id=show.event["id"]):
            yield Finding(LOST, name, row.reason)


def _stored_plays(show, slug):
    return show.sql(slug, "SELECT * FROM plays WHERE event_id = :id", id=show.event["id"])


def _plays(show):
    """A play's version rises by one with each confirmed move, and otherwise only at a deadline."""
    stored = {(slug, str(row.id)): row for slug in bots.GAMES for row in _stored_plays(show, slug)}
    # The services' clock is the database's, and may be a little ahead of this reading.
    now = time.time() * 1000 + 1000
    for slug, play_id in stored.keys() - show.record.plays.keys():
        yield Finding(TWICE, slug, f"play {play_id} was never confirmed")
    for (slug, play_id), replies in show.record.plays.items():
        if (row := stored.get((slug, play_id))) is None:
            yield Finding(LOST, slug, f"play {play_id}")
            continue
        last = {"version": row.version, "points": row.points, "now": now}
        for before, after in pairwise([*replies, last]):
            surplus = after["version"] - before["version"] - (after is not last)
            expired = before["deadline"] is not None and before["deadline"] <= after["now"]
            if after is last and not surplus:
                surplus, expired = after["points"] - before["points"], False
            if surplus < 0 or (surplus and not expired):
                kind = LOST if surplus < 0 else TWICE
                yield Finding(kind, slug, f"play {play_id} after version {before['version']}")


def _differences(where, confirmed, stored):
    yield from (Finding(LOST, where, each) for each in set(confirmed) - set(stored))
    yield from (Finding(TWICE, where, each) for each in set(stored) - set(confirmed))


def _activities(show):
    for slug, confirmed in show.activities.items():
        rows = show.sql(slug, "SELECT id FROM activities WHERE event_id = :id", id=show.event["id"])
        stored = {str(row.id) for row in rows} - {show.room.activity_id}
        yield from _differences(slug, confirmed, stored)


def _prizes(show):
    if "wheel" not in bots.GAMES:
        return
    held = (
        "SELECT * FROM spins WHERE prize_id IS NOT NULL AND activity_id = ANY(CAST(:ids AS uuid[]))"
    )
    spins = show.sql("wheel", held, ids=show.activities["wheel"])
    won = {
        (play_id, code)
        for (slug, play_id), replies in show.record.plays.items()
        if slug == "wheel" and (code := replies[-1]["view"]["code"])
    }
    yield from _differences("prizes", won, {(str(spin.play_id), spin.code) for spin in spins})
    for (_, prize), units in Counter((spin.activity_id, spin.prize_id) for spin in spins).items():
        if units > STOCK.get(prize, units):
            yield Finding(OVERDRAWN, "prizes", f"{units} of {prize}")


def _tallies(show):
    for slug in _DRIFTS.keys() & bots.GAMES:
        for (key,) in show.sql(slug, _DRIFTS[slug], ids=show.activities[slug]):
            yield Finding(MISCOUNTED, slug, key)


def _room_answers(show):
    given = "SELECT * FROM answers WHERE room_id = :id AND value IS NOT NULL"
    return show.sql("trivia", given, id=show.room.id)


def _answers(show):
    stored = {((str(row.participant_id), row.question), row.value) for row in _room_answers(show)}
    yield from _differences("room", show.record.answers.items(), stored)


def _arrivals(show):
    rows = show.sql("hub", "SELECT id FROM participants WHERE event_id = :id", id=show.event["id"])
    yield from _differences("hub", show.record.joined, {str(row.id) for row in rows})


def _standings(show):
    recount = Counter()
    for slug in bots.GAMES:
        for play in _stored_plays(show, slug):
            recount[str(play.participant_id), slug] += play.points
    for answer in _room_answers(show):
        recount[str(answer.participant_id), "trivia"] += answer.points
    for award in show.record.posted:
        recount[award["participant_id"], OUTSIDE_GAME] += award["points"]
    for (player, _), points in list(recount.items()):
        recount[player, "total"] += points

    # Each replica keeps a board of its own in memory.
    for replica in show.fleet.replicas("ranking"):
        board = (
            f"{show.fleet.replica_url('ranking', replica)}/api/v1/ranking/events/{show.event['id']}"
        )
        bearer = {"Authorization": f"Bearer {show.admin.token}"}
        reply = show.admin.http.get(f"{board}/standings?limit=100", headers=bearer)
        shown = Counter(
            {
                (row["participant_id"], game): points
                for row in reply.raise_for_status().json()["rows"]
                for game, points in (
                    row["breakdown_points"] | {"total": row["total_points"]}
                ).items()
            }
        )
        for key in recount.keys() | shown.keys():
            if shown[key] != recount[key]:
                kind = LOST if shown[key] < recount[key] else TWICE
                yield Finding(kind, "standings", f"{key}: {shown[key]}, recounted {recount[key]}")
