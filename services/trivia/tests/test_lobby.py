"""Opening a room, sitting down in it, and who may do what."""

import pytest

from tests.support.api import Client, connect
from tests.support.fleet import Fleet
from tests.support.waiting import until


def seats(*expected):
    return lambda crowd: [(s["name"], s["connected"]) for s in crowd["latest"]] == list(expected)


def test_the_lobby_shows_who_sits_drops_and_leaves(quick):
    ana, beto = quick.sit("Ana"), quick.sit("Beto")
    ana.channel.until("crowd", seats(("Beto", True), ("Ana", True)))

    beto.channel.close()
    ana.channel.until("crowd", seats(("Beto", False), ("Ana", True)))

    beto.player.client.post(f"{quick.path}/leave")
    ana.channel.until("crowd", seats(("Ana", True)), players=1)


def test_a_big_lobby_shows_the_count_and_the_latest_names(quick, join):
    for number in range(65):
        quick.poll(join(quick.code, f"Player {number}").client)

    crowd = quick.connect(quick.stage.token).until("crowd", players=65)
    assert [seat["name"] for seat in crowd["latest"]] == [f"Player {n}" for n in range(64, 4, -1)]


def test_in_a_quick_room_a_name_opens_its_seat_only_while_it_is_vacant(quick, anyone, join):
    stage, ana = quick.connect(quick.stage.token), quick.sit("Ana")
    quick.start()
    stage.until("crowd", connected=1)
    again = {"code": quick.code, "name": "ANA"}
    assert anyone.refused("POST", "/hub/join", again)["code"] == "name_taken"

    ana.channel.close()
    stage.until("crowd", connected=0)
    back = quick.sit(join(quick.code, "ANA"))

    assert back.player.id == ana.player.id
    assert back.channel.until("room", phase="question")["index"] == 0


def test_in_an_event_a_name_alone_never_opens_a_seat(game, anyone):
    game.sit("Ana").channel.close()
    game.connect(game.stage.token).until("crowd", players=1, connected=0)

    again = {"code": game.code, "name": "Ana"}
    assert anyone.refused("POST", "/hub/join", again)["code"] == "name_taken"


def test_only_the_host_starts_and_only_once(quick, anyone):
    ana = quick.sit("Ana")
    other_host = anyone.holding(anyone.post("/trivia/rooms")["host_token"])
    for pretender in (ana.player.client, quick.stage, other_host):
        assert quick.refusal("start", by=pretender) == "host_only"
    assert quick.refusal("start", by=anyone) == "unauthenticated"
    ana.channel.send({"type": "start", "role": "admin"})
    assert ana.channel.next("error")["code"] == "invalid_input"
    assert quick.poll()["room"]["phase"] == "lobby"

    quick.command("start", pace="manual")

    assert quick.refusal("start") == "already_started"
    frame = ana.channel.until("room", total=10)
    assert (frame["limit_ms"], frame["rules"]["points"]) == (15_000, 5)


def test_a_newcomer_is_refused_after_the_start_until_the_host_allows_it(game, join):
    game.start()
    late = join(game.code, "Tardío")

    error = game.connect(late.token).next("error")
    assert (error["code"], error["fatal"]) == ("closed_to_newcomers", True)
    game.command("adjust", late_joining=True)
    assert game.sit(late).answer(0, "Sí")["type"] == "receipt"


def test_every_replica_lists_someone_who_came_at_the_last_reveal(game):
    stage = game.connect(game.stage.token, replica=0)
    game.start(question_count=1, late_joining=True)
    step = game.reveal(0)["step"]
    stage.until("room", phase="reveal")

    game.sit("Tardío", replica=1)
    game.command("next", step=step)

    assert [row["name"] for row in stage.until("room", phase="finished")["leaders"]] == ["Tardío"]


def test_a_token_opens_only_its_own_room_and_rooms_do_not_touch(quick, game):
    ana, namesake = quick.sit("Ana"), game.sit("Ana")
    for token in (namesake.player.token, game.stage.token):
        assert quick.connect(token).next("error")["code"] == "forbidden"
    for token in (ana.player.token, quick.host.token):
        assert game.connect(token).next("error")["code"] == "forbidden"

    game.command("end")

    namesake.channel.until("room", phase="finished")
    assert quick.poll()["room"]["phase"] == "lobby"


def test_an_unpublished_trivia_has_no_room(admin, event):
    activity = admin.post("/trivia/activities", {"event_id": event["id"], "settings": {}})
    rooms = f"/trivia/activities/{activity['id']}/rooms"
    assert admin.refused("POST", rooms)["code"] == "not_published"

    admin.post(f"/trivia/activities/{activity['id']}/publish")
    assert admin.post(rooms)["host_token"] is None


def test_an_expired_quick_room_is_deleted_everywhere(quick, anyone, sql):
    def minutes_left():
        left = "SELECT extract(epoch FROM expires_at - now()) / 60 FROM rooms WHERE id = :id"
        return float(sql("trivia", left, id=quick.id)[0][0])

    def holds(service, table):
        return sql(service, f"SELECT 1 FROM {table} WHERE event_id = :id", id=quick.event_id)

    ana = quick.sit("Ana")
    assert minutes_left() == pytest.approx(120, abs=5)
    quick.start()
    quick.command("end")
    quick.until(phase="finished")
    assert minutes_left() == pytest.approx(60, abs=5)
    until(lambda: holds("ranking", "known_participants"))

    sql("trivia", "UPDATE rooms SET expires_at = now() WHERE id = :id", id=quick.id)

    assert ana.channel.next("error")["code"] == "room_not_found"
    until(lambda: not holds("hub", "participants") and not holds("hub", "outbox"))
    until(lambda: not holds("trivia", "rooms") and not holds("trivia", "outbox"))
    until(lambda: not holds("ranking", "known_participants"))
    assert anyone.refused("GET", f"/hub/codes/{quick.code}")["code"] == "code_not_found"


def test_an_operator_can_turn_quick_rooms_off():
    with (
        Fleet(env={"ENGAGE_QUICK_ROOMS": "false", "ENGAGE_GAMES": "trivia"}) as fleet,
        connect(fleet.url) as http,
    ):
        assert Client(http).get("/trivia/quick-rooms") == {"enabled": False}
        assert Client(http).refused("POST", "/trivia/rooms")["code"] == "quick_rooms_off"
