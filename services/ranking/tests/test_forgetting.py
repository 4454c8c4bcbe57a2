"""Clearing an event and erasing a person, which nothing that arrives later can undo."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.waiting import until

TABLES = ("ledger", "standings", "touches", "revisions", "boards", "books", "outsiders", "rulings")


def traces(sql, text):
    found = "SELECT 1 FROM {} AS held WHERE strpos(CAST(held AS text), :text) > 0 LIMIT 1"
    return [table for table in TABLES if sql("ranking", found.format(table), text=text)]


def test_clearing_leaves_one_real_score_first_of_one(ranking, sql, ana, open_channel):
    rehearsed, posted = ranking.award(ana.id, 50), ranking.posted("Eva", 70)
    ranking.publish(rehearsed)
    ranking.key.post(ranking.points, posted)
    ranking.configure(games=[{"game": "darts", "weight": 200}])
    ranking.admin.post(f"{ranking.path}/seasons")
    ranking.admin.patch(f"{ranking.path}/stage", {"mode": "frozen", "view": {"season": "all"}})
    screen = open_channel(f"{ranking.path}/stage", ranking.stage_token())

    ranking.admin.post(f"/hub/events/{ranking.id}/clear", {"confirmation": "Convención"})
    screen.until("stage", mode="live", total=0)
    ranking.publish(rehearsed, ranking.award(ana.id, 5))
    assert ranking.key.refused("POST", ranking.points, posted)["code"] == "award_cleared"
    ranking.post("Leo", 3, id=posted["id"])
    ranking.settle()

    assert ranking.totals(season="all") == [("Leo", 6)]
    screen.until("stage", total=1)
    assert len(ranking.admin.get(ranking.path)["seasons"]) == 1
    until(lambda: traces(sql, ana.id) == [])


def test_an_erased_person_leaves_every_board_for_good(ranking, fleet, sql, ana, beto):
    ranking.configure(bonuses={"first_to_finish": {"count": 1, "points": 100}})
    award = ranking.award(ana.id, 50, completed=True)
    ranking.publish(award, ranking.award(beto.id, 5, completed=True))
    ranking.settle()
    ranking.admin.patch(f"{ranking.path}/stage", {"mode": "frozen"})
    assert ranking.totals(game="trivia") == [("Ana", 150), ("Beto", 5)]
    data = f"{fleet.internal_url}/internal{ranking.path}/participants/{ana.id}/data"
    held = ranking.admin.http.get(data, headers={"Authorization": f"Bearer {fleet.service_token}"})
    assert [each["points"] for each in held.json()["awards"]] == [50]

    ranking.admin.post(
        f"/hub/events/{ranking.id}/erasures", {"participant_id": ana.id, "confirmation": "Ana"}
    )
    until(lambda: ranking.totals() == [("Beto", 105)])
    ranking.publish(award, ranking.award(ana.id, 1))
    ranking.settle()

    until(lambda: traces(sql, ana.id) == [])
    assert ranking.totals(game="trivia") == [("Beto", 105)]
    (row,) = ranking.admin.get(f"{ranking.path}/stage/frames")["frames"][1]["rows"]
    assert (row["position"], row["name"]) == (1, "Beto")


def test_someone_from_an_outside_game_can_be_erased(ranking, sql, ana):
    posted = ranking.posted("Evangelina", 70)
    outsider = ranking.key.post(ranking.points, posted)["participant_id"]
    known_as = ranking.profile(outsider)["external_id"]

    ranking.admin.post(
        f"/hub/events/{ranking.id}/erasures", {"external_id": known_as, "confirmation": known_as}
    )

    until(lambda: ranking.totals() == [])
    assert ranking.key.refused("POST", ranking.points, posted)["code"] == "person_erased"
    until(lambda: traces(sql, outsider) + traces(sql, "Evangelina") == [])
    assert ranking.profile(ana.id)["external_id"] is None


def test_posts_that_race_a_clearing_leave_only_what_came_after_it(ranking):
    def post(award):
        return ranking.key.request("POST", ranking.points, award).status_code

    awards = [ranking.posted(f"P{number}", 1) for number in range(40)]
    before = [post(award) for award in awards[:5]]
    with ThreadPoolExecutor(4) as pool:
        racing = pool.map(post, awards[5:])
        ranking.admin.post(f"/hub/events/{ranking.id}/clear", {"confirmation": "Convención"})
        statuses = [*before, *racing]
    ranking.fleet.wait_delivered()
    kept = dict(ranking.totals())

    # A sponsor's retry neither brings a cleared award back nor counts a kept one twice.
    assert set(statuses) <= {200, 410}
    for award, status in zip(awards, statuses, strict=True):
        if status == 200:
            assert post(award) == (200 if award["name"] in kept else 410)
    assert not kept.keys() & {award["name"] for award in awards[:5]}
    assert dict(ranking.totals()) == kept == dict.fromkeys(kept, 1)


def test_an_award_from_after_a_clearing_is_not_cleared_when_hubs_word_comes(ranking, ana, beto):
    ranking.publish(ranking.award(ana.id, 50))
    ranking.settle()

    ranking.publish(ranking.award(beto.id, 5, epoch=2))
    ranking.settle()
    ranking.admin.post(f"/hub/events/{ranking.id}/clear", {"confirmation": "Convención"})
    ranking.fleet.wait_delivered()

    assert [points for _, points in ranking.totals()] == [5]
