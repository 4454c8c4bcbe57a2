def names(board):
    return [row["name"] for row in board["rows"]]


def count(channel, kind):
    channel.drain()
    return sum(frame["type"] == kind for frame in channel.seen)


def test_screens_on_both_replicas_follow_every_award(ranking, fleet, open_channel, ana, beto):
    screens = [
        open_channel(ranking.path, ana.token, url=fleet.replica_url("ranking", n)) for n in (0, 1)
    ]
    for screen in screens:
        screen.until("board", rows=[], event_name="Convención", code=ranking.event["code"])
        screen.until("place", position=None, total_points=0)

    ranking.post(ana, 10)
    for screen in screens:
        screen.until("place", position=1, breakdown_points={"darts": 10})
    ranking.publish(ranking.award(beto.id, 20))
    for screen in screens:
        screen.until("place", position=2, total_points=10)
        screen.until("board", lambda board: names(board) == ["Beto", "Ana"], total=2)


def test_only_what_changed_is_sent(ranking, open_channel, ana, beto):
    ranking.key.post(ranking.points, [ranking.posted(f"P{n}", 50) for n in range(20)])
    ranking.post(ana, 100)
    ranking.post(beto, 1)
    ranking.settle()
    url = ranking.fleet.replica_url("ranking")
    leader, trailer = (open_channel(ranking.path, p.token, url=url) for p in (ana, beto))
    leader.until("place", position=1)
    trailer.until("place", position=22)

    ranking.post(beto, 1)
    trailer.until("place", total_points=2)
    assert (count(leader, "board"), count(leader, "place")) == (1, 1)

    ranking.post("P3", 1)
    leader.until("board", lambda board: names(board)[:2] == ["Ana", "P3"])
    assert (count(leader, "board"), count(leader, "place")) == (2, 1)


def test_the_place_channel_carries_no_list(ranking, open_channel, ana):
    card = open_channel(f"{ranking.path}/place", ana.token)
    ranking.post(ana, 10)

    card.until("place", position=1, total_points=10)
    assert count(card, "board") == 0
    assert open_channel(f"{ranking.path}/place", ranking.stage_token()).next("error")["fatal"]


def test_renames_and_bans_reach_open_screens(ranking, admin, open_channel, ana, beto):
    ranking.post(ana, 10)
    ranking.post(beto, 5)
    stage = open_channel(ranking.path, ranking.stage_token())
    phone = open_channel(ranking.path, beto.token)

    ranking.tell_of(ana.id, "Ana María", version=2)
    stage.until("board", lambda board: names(board) == ["Ana María", "Beto"])

    ranking.tell_of(ana.id, "Ana María", version=3, status="banned")
    stage.until("board", lambda board: names(board) == ["Beto"], total=1)
    phone.until("place", position=1)
    admin.post(f"{ranking.path}/rebuild")
    assert ranking.totals() == [("Beto", 5)]
    assert ranking.key.refused("POST", ranking.points, ranking.posted(ana, 1))["status"] == 404

    ranking.tell_of(ana.id, "Ana", version=4)
    admin.patch(f"/hub/events/{ranking.id}", {"name": "Feria"})
    stage.until("board", lambda board: names(board) == ["Ana", "Beto"], event_name="Feria")
    assert count(stage, "place") == 0


def test_phones_get_the_stages_podium_only_once_it_is_all_revealed(
    ranking, admin, open_channel, ana, beto
):
    phone = open_channel(ranking.path, ana.token)
    ranking.post(ana, 10)
    phone.until("board", lambda board: names(board) == ["Ana"], podium=[])
    admin.patch(f"{ranking.path}/stage", {"mode": "podium", "revealed": 2})
    assert phone.until("board", suspense=True)["podium"] == []

    ranking.post(beto, 20)
    admin.patch(f"{ranking.path}/stage", {"revealed": 3})

    podium = phone.until("board", lambda board: names(board) == ["Beto", "Ana"])["podium"]
    assert [(winner["name"], winner["points"]) for winner in podium] == [("Ana", 10)]


def test_polling_gives_what_the_socket_gives(ranking, open_channel, ana):
    ranking.post(ana, 10)
    ranking.settle()
    phone = open_channel(ranking.path, ana.token)

    _, board, place = ana.client.get(f"{ranking.path}/frames")["frames"]

    assert board["rows"] == phone.until("board")["rows"]
    assert place | {"version": 0} == phone.until("place") | {"version": 0}


def test_a_board_watched_again_after_everyone_left_is_live(ranking, fleet, open_channel, ana):
    for total in (1, 2, 3):
        phone = open_channel(ranking.path, ana.token, url=fleet.replica_url("ranking"))
        phone.until("place", total_points=total - 1)
        ranking.post(ana, 1)
        phone.until("place", total_points=total)
        phone.close()


def test_deleting_the_event_closes_its_screens(ranking, admin, open_channel):
    stage = open_channel(ranking.path, ranking.stage_token())
    stage.until("board")

    admin.delete(f"/hub/events/{ranking.id}")

    stage.until("error", code="event_not_found", fatal=True)


def test_revoking_a_key_closes_its_socket(ranking, admin, open_channel):
    display = open_channel(ranking.path, ranking.key.token)
    display.until("board")

    (key,) = admin.get(f"/hub/events/{ranking.id}/keys")["keys"]
    admin.delete(f"/hub/events/{ranking.id}/keys/{key['id']}")

    display.until("error", code="invalid_token", fatal=True)
