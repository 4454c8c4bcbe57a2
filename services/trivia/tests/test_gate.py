"""An event's room follows what staff do to its activity and its people."""

from services.trivia.tests.games import RIGHT, WRONG, question
from tests.support.waiting import until


def activity_of(game):
    return f"/trivia/activities/{game.host.get(game.path)['activity_id']}"


def test_a_typed_name_gets_no_seat_where_login_is_required(admin, event, join):
    settings = {"access": {"requires_login": True}}
    made = admin.post("/trivia/activities", {"event_id": event["id"], "settings": settings})
    admin.post(f"/trivia/activities/{made['id']}/publish")
    room = admin.post(f"/trivia/activities/{made['id']}/rooms")

    problem = join(room["code"], "Ana").client.refused("GET", f"/trivia/rooms/{room['id']}/frames")

    assert problem["code"] == "login_required"


def test_a_deactivated_activitys_room_asks_nothing_more(game, admin, join):
    ana, activity = game.sit("Ana"), activity_of(game)
    game.start(pace="automatic", reveal_seconds=1, late_joining=True, close_when_all_answered=True)

    admin.patch(activity, {"active": False})
    assert ana.answer(0, RIGHT)["type"] == "receipt"

    game.until(phase="reveal", index=0, paused="host")
    late = join(game.code, "Beto").client
    assert game.refusal("resume") == "activity_closed"
    assert late.refused("GET", f"{game.path}/frames")["code"] == "activity_closed"
    assert admin.refused("POST", f"{activity}/rooms")["code"] == "activity_closed"
    admin.patch(activity, {"active": True})
    game.command("resume")
    game.until(phase="question", index=1)


def test_a_void_in_a_later_season_corrects_the_season_of_the_room(open_game, admin):
    game = open_game([question(0), question(1)])
    ana = game.sit("Ana")
    game.start()
    for index in range(2):
        ana.answer(index, RIGHT)
        game.go_on(index)
    game.until(phase="finished")
    path = f"/ranking/events/{game.event_id}"
    until(lambda: game.ranking() == {"Ana": 10})
    played_in = admin.get(path)["season"]["id"]
    admin.post(f"{path}/seasons", {})

    game.command("void", question=0)

    def totals(**query):
        return [row["total_points"] for row in admin.get(f"{path}/standings", **query)["rows"]]

    until(lambda: totals(season=played_in) == [5])
    assert totals() == []


def test_a_void_after_the_podium_corrects_the_activitys_ranking(open_game, admin):
    game = open_game([question(0), question(1)])
    ana = game.sit("Ana")
    game.start()
    for index in range(2):
        ana.answer(index, RIGHT)
        game.go_on(index)
    activity_id = game.host.get(game.path)["activity_id"]

    game.command("void", question=0)

    def rows():
        return admin.get(f"/ranking/events/{game.event_id}/standings", activity_id=activity_id)[
            "rows"
        ]

    until(
        lambda: (
            [(row["total_points"], row.get("figures", {}).get("right")) for row in rows()]
            == [(5, 1)]
        )
    )


def test_questions_with_one_wording_are_counted_apart(open_game, admin):
    flipped = [{"text": RIGHT}, {"text": WRONG, "right": True}]
    game = open_game([question(0), question(0, options=flipped)])
    ana = game.sit("Ana")
    game.start()
    for index in range(2):
        ana.answer(index, RIGHT)
        game.go_on(index)

    most_failed = admin.get(f"{activity_of(game)}/results")["charts"][0]["bars"]

    assert most_failed == [{"label": f"Question 0 [{WRONG}]", "value": 100}]


def test_a_viewer_cannot_read_a_drafts_keys_through_its_sample(game, member):
    sample = f"{activity_of(game)}/results/rows?table=answers&sample=true"

    assert member("viewer").refused("GET", sample)["code"] == "forbidden"
