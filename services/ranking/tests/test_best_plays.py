"""An activity's own board."""

from uuid import uuid4

import pytest

from tests.support.waiting import until


@pytest.fixture
def quiz():
    return str(uuid4())


def play(ranking, activity, who, *points, ms=10_000, right=1):
    """Its awards, the closing one last."""
    of = {"activity_id": activity, "play_id": str(uuid4())}
    end = ranking.award(who.id, 0, duration_ms=ms, completed=True, figures={"right": right}, **of)
    return [*(ranking.award(who.id, each, **of) for each in points), end]


def board(ranking, activity):
    rows = ranking.standings(activity_id=activity)["rows"]
    return [(r["name"], r["total_points"], r["total_time_ms"], r.get("figures")) for r in rows]


def test_only_the_best_play_counts_and_a_tie_goes_to_the_quicker(ranking, quiz, ana, beto):
    other = str(uuid4())
    ranking.publish(
        play(ranking, quiz, ana, 30, 20, ms=9000, right=2)[::-1],
        play(ranking, quiz, ana, 40, ms=1000),
        play(ranking, quiz, beto, 50, ms=9500, right=3),
        play(ranking, quiz, beto, 50, ms=8000, right=4),
        play(ranking, other, ana, 500),
        ranking.award(ana.id, 7),
    )
    expected = [("Beto", 50, 8000, {"right": 4}), ("Ana", 50, 9000, {"right": 2})]

    until(lambda: ranking.totals() == [("Ana", 597), ("Beto", 100)])
    assert board(ranking, quiz) == expected
    assert board(ranking, other) == [("Ana", 500, 10_000, {"right": 1})]


def test_a_reversal_can_make_another_play_the_best(ranking, quiz, ana):
    better = play(ranking, quiz, ana, 80, right=8)
    ranking.publish(better, play(ranking, quiz, ana, 60, right=6))
    until(lambda: board(ranking, quiz) == [("Ana", 80, 10_000, {"right": 8})])

    ranking.publish(ranking.award(ana.id, -80, reverses=better[0]["id"]))

    until(lambda: board(ranking, quiz) == [("Ana", 60, 10_000, {"right": 6})])


def test_a_rebuild_restores_an_activitys_board(ranking, quiz, ana, beto, sql):
    ranking.publish(play(ranking, quiz, ana, 10), play(ranking, quiz, beto, 20))
    ranking.settle()
    before = ranking.standings(activity_id=quiz)
    sql("ranking", "UPDATE standings SET total_points = 1 WHERE participant_id = :id", id=ana.id)

    ranking.admin.post(f"{ranking.path}/rebuild")

    assert ranking.standings(activity_id=quiz) == before
    assert before["total"] == 2


def test_a_repeat_with_its_figures_in_another_order_is_no_clash(ranking, quiz, ana):
    award = ranking.award(ana.id, 5, activity_id=quiz, figures={"a": 1, "b": 2})

    ranking.publish(award, award | {"figures": {"b": 2, "a": 1}})
    ranking.settle()

    assert board(ranking, quiz) == [("Ana", 5, None, {"a": 1, "b": 2})]
    assert ranking.set_aside() == []


def test_the_channel_follows_plays_renames_and_bans(ranking, quiz, ana, beto, open_channel):
    def names(frame):
        return [row["name"] for row in frame["rows"]]

    path = f"{ranking.path}/activities/{quiz}"
    phone, stage = open_channel(path, ana.token), open_channel(path, ranking.stage_token())
    assert stage.next("leaders")["rows"] == []

    ranking.publish(play(ranking, quiz, ana, 10, right=7) + play(ranking, quiz, beto, 20))
    assert phone.until("place", position=2)["figures"] == {"right": 7}
    stage.until("leaders", lambda frame: names(frame) == ["Beto", "Ana"])

    ranking.tell_of(beto.id, "Alberto", version=10)
    stage.until("leaders", lambda frame: names(frame) == ["Alberto", "Ana"])

    ranking.tell_of(beto.id, "Alberto", version=11, status="banned")
    phone.until("place", position=1)
    stage.until("leaders", total=1)


def test_an_activitys_board_cannot_be_read_through_another_event(ranking, quiz, ana, admin):
    ranking.publish(play(ranking, quiz, ana, 10))
    until(lambda: board(ranking, quiz))
    other = admin.post("/hub/events", {"name": "Otro", "timezone": "UTC"})["id"]

    assert admin.get(f"/ranking/events/{other}/standings", activity_id=quiz)["rows"] == []
