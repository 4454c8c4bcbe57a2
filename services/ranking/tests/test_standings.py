from datetime import UTC, datetime, timedelta
from uuid import uuid4

from tests.support.waiting import until


def test_ties_go_to_less_time_then_to_who_got_there_first(ranking):
    def minutes_ago(minutes):
        return (datetime.now(UTC) - timedelta(minutes=minutes)).isoformat()

    ranking.post("Untimed late", 10, occurred_at=minutes_ago(1))
    ranking.post("Untimed early", 10, occurred_at=minutes_ago(9))
    ranking.post("Untimed early", 0)
    ranking.post("Slow", 10, duration_ms=900, occurred_at=minutes_ago(5))
    ranking.post("Quick", 10, duration_ms=100)
    ranking.post("Most", 11, duration_ms=5000)

    order = [name for name, _ in ranking.totals()]
    assert order == ["Most", "Quick", "Slow", "Untimed early", "Untimed late"]


def test_a_tie_survives_a_rename_and_a_recount(ranking, admin, event, join):
    """The first to get there joined last, and is renamed to come last by name too."""
    second, first = join(event["code"], "Beto"), join(event["code"], "Ana")
    for person, points in ((second, 20), (first, 50), (second, 30)):
        ranking.post(person, points)
    until(lambda: ranking.totals() == [("Ana", 50), ("Beto", 50)])

    admin.patch(f"/hub/events/{event['id']}/participants/{first.id}", {"name": "Zoe"})
    until(lambda: "Zoe" in dict(ranking.totals()))
    assert ranking.totals() == [("Zoe", 50), ("Beto", 50)]

    admin.post(f"{ranking.path}/rebuild")
    assert ranking.totals() == [("Zoe", 50), ("Beto", 50)]
    ranking.configure(games=[{"game": "darts", "weight": 200}])
    assert ranking.totals() == [("Zoe", 100), ("Beto", 100)]


def test_standings_come_twenty_at_a_time_unless_asked_otherwise(ranking):
    ranking.key.post(ranking.points, [ranking.posted(f"P{n}", 100 - n) for n in range(1, 26)])

    assert len(ranking.standings()["rows"]) == 20
    page = ranking.standings(limit=2, offset=22)
    assert [(row["position"], row["name"]) for row in page["rows"]] == [(23, "P23"), (24, "P24")]
    assert ranking.standings(offset=99) == {"total": 25, "rows": [], "withheld": False}
    assert ranking.admin.refused("GET", f"{ranking.path}/standings?limit=0")["field"] == "limit"


def test_only_an_events_own_onlookers_read_it(ranking, admin, anyone, join, ana):
    other = admin.post("/hub/events", {"name": "Otra", "timezone": "UTC"})
    strangers = [
        join(other["code"], "Zoe").token,
        admin.post(f"/hub/events/{other['id']}/keys", {"name": "Otra"})["key"],
        admin.get(f"/hub/events/{other['id']}/stage-token")["token"],
    ]
    for route in ("standings", f"standings/{ana.id}", "frames"):
        path = f"{ranking.path}/{route}"
        for token in (admin.token, ranking.key.token, ana.token, ranking.stage_token()):
            assert anyone.holding(token).request("GET", path).status_code == 200
        for token in strangers:
            assert anyone.holding(token).refused("GET", path)["status"] == 403
        assert anyone.refused("GET", path)["status"] == 401


def test_someone_without_points_has_no_place_yet(ranking, ana):
    ranking.post("Eva", 1)

    place = ana.client.get(f"{ranking.path}/standings/{ana.id}")

    assert (place["name"], place["position"], place["total_points"]) == ("Ana", None, 0)
    assert place["total"] == 1
    assert ana.client.refused("GET", f"{ranking.path}/standings/{uuid4()}")["status"] == 404


def test_staff_rebuild_a_damaged_board_from_the_ledger(
    fleet, ranking, admin, sql, ana, open_channel
):
    ranking.post(ana, 5)
    ranking.post("Eva", 9)
    # Hub's word that she has joined would have her scored again, and mend the damage.
    fleet.wait_delivered()
    before = ranking.standings()
    sql("ranking", "UPDATE standings SET total_points = 77 WHERE participant_id = :id", id=ana.id)
    phone = open_channel(ranking.path, ana.token)

    def best_points():
        figures = admin.get(f"{ranking.path}/summary")["figures"]
        return next(each["value"] for each in figures if each["key"] == "best_points")

    assert best_points() == 77

    for caller in (ranking.key, ana.client):
        assert caller.refused("POST", f"{ranking.path}/rebuild")["status"] == 403
    assert admin.post(f"{ranking.path}/rebuild") == {"participants": 2}

    assert (ranking.standings(), best_points()) == (before, 9)
    phone.until("place", total_points=5, position=2)


def test_an_outsiders_new_name_shows_on_a_board_that_is_already_in_memory(ranking):
    ranking.post("Eva", 2)
    for _ in range(4):
        assert ranking.totals() == [("Eva", 2)]

    ranking.post("Eva", 3, name="Eva Luna")

    for _ in range(4):
        assert ranking.totals() == [("Eva Luna", 5)]
