"""A backup taken in the middle of a show, with messages on their way, is whole."""

from collections import Counter

import pytest

from tests.support import bots
from tests.support.api import Client, connect, query
from tests.support.fleet import Fleet, engage
from tests.support.waiting import until

pytestmark = pytest.mark.faults


def test_awards_that_ranking_had_not_stored_arrive_after_a_restore(show, fleet, tmp_path):
    fleet.stop_process("ranking")
    show.goes_on(without=["ranking"])
    show.goes_on(without=["ranking"])
    confirmed = set(show.record.answers.copy())
    assert engage("backup", tmp_path / "during.zip", "--data", fleet.data).returncode == 0
    show.abandon()

    # Through a folder that has never run, and out of it again while it is stopped.
    for step in (
        ("restore", tmp_path / "during.zip", "--data", tmp_path / "first"),
        ("backup", tmp_path / "stopped.zip", "--data", tmp_path / "first"),
        ("restore", tmp_path / "stopped.zip", "--data", tmp_path / "second"),
    ):
        done = engage(*step)
        assert done.returncode == 0, done.stderr

    same_password = {"ENGAGE_ADMIN_PASSWORD": fleet.admin_password}
    with Fleet(data=tmp_path / "second", env=same_password) as new, connect(new.url) as http:
        admin, event = Client(http, show.admin.token), show.event["id"]
        admin.post(f"{show.room.path}/commands", {"type": "end"})
        given = "SELECT * FROM answers JOIN rounds USING (room_id, question) WHERE room_id = :id"
        answers = query(new, "trivia", given, id=show.room.id)
        assert confirmed <= {(str(row.participant_id), row.question) for row in answers}

        def recounted():
            played = "SELECT coalesce(sum(points), 0) FROM plays WHERE event_id = :id"
            points = Counter(
                {slug: query(new, slug, played, id=event)[0][0] for slug in bots.GAMES}
            )
            # Read again each time: the open question counts only once the room has closed it.
            in_room = query(new, "trivia", given, id=show.room.id)
            return points + Counter(trivia=sum(row.points for row in in_room if row.counts))

        def ranked():
            rows = admin.get(f"/ranking/events/{event}/standings", limit=1000)["rows"]
            return Counter(
                {g: sum(r["breakdown_points"].get(g, 0) for r in rows) for g in bots.GAMES}
            )

        new.wait_delivered()
        until(lambda: ranked() == recounted(), 60)
