import csv
import io
from pathlib import Path

from engage_memory.deck import STANDARD
from tests.support.media import png
from tests.support.memory import pairs_dealt, publish
from tests.support.waiting import until


def act(player, play, **action):
    return player.client.post(f"/memory/plays/{play['id']}/actions", action)


def flip(player, play, *cards):
    for card in cards:
        play = act(player, play, type="flip", card=card)
    return play


def begin(player, activity):
    return player.client.post(f"{activity.api}/plays", {})


def exported(admin, activity, table, *columns):
    wanted = {"format": "csv", "table": table, "language": "en", "separator": "comma"}
    reply = admin.request("GET", f"{activity.api}/export", params=wanted)
    assert reply.is_success, reply.text
    rows = csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig")))
    return [tuple(row[column] for column in columns) for row in rows]


def test_every_standard_face_has_a_drawing():
    drawings = (Path(__file__).parents[1] / "web/deck").glob("*.svg")

    assert sorted(STANDARD) == sorted(drawing.stem for drawing in drawings)


def test_a_new_activity_is_played_as_it_is_and_its_points_reach_the_ranking(
    admin, event, join, sql
):
    activity, ana = publish(admin, event), join(event["code"], "Ana")
    play = begin(ana, activity)
    assert play["view"]["cards"] == [None] * 12

    for pair in pairs_dealt(sql, activity):
        play = flip(ana, play, *pair)

    assert play["ending"] == "completed"
    assert play["points"] == 6 * 10 + 50 + (3_600_000 - play["elapsed_ms"]) // 1000
    standings = f"/ranking/events/{event['id']}/standings"
    until(lambda: [r["total_points"] for r in admin.get(standings)["rows"]] == [play["points"]])


def test_choosing_a_level_takes_none_of_the_time_and_the_server_ends_it(admin, event, join, sql):
    activity = publish(admin, event, levels={"hard": {"enabled": True}})
    ana = join(event["code"], "Ana")
    play = begin(ana, activity)
    age = """UPDATE plays SET started_at = started_at - 900000, deadline = deadline - 900000
             WHERE id = :id"""
    sql("memory", age, id=play["id"])
    act(ana, play, type="choose", level="hard")
    sql("memory", age, id=play["id"])

    late = ana.client.refused(
        "POST", f"/memory/plays/{play['id']}/actions", {"type": "flip", "card": 0}
    )

    ended = ana.client.get(f"/memory/plays/{play['id']}")
    assert late["code"] == "play_ended"
    assert (ended["ending"], ended["elapsed_ms"]) == ("timed_out", 300_000)
    assert ended["view"]["cards"] == [None] * 30


def test_too_few_faces_for_a_level_are_refused_at_that_field(admin, event, upload):
    faces = [{"image": upload(admin, "rojo.png", png())["link"]}]
    wanted = {"event_id": event["id"], "settings": {"faces": faces}}

    problem = admin.refused("POST", "/memory/activities", wanted)

    assert problem["field"] == "settings.faces"
    assert "needs 6 pairs, and you have 1" in problem["detail"]


def test_statistics_and_exports_match_what_was_played(admin, event, join):
    level = {"pairs": 4, "turns": 4, "seconds": None}
    activity = publish(admin, event, level, shuffle=False)
    ana, beto = join(event["code"], "Ana"), join(event["code"], "Beto")
    flip(ana, begin(ana, activity), 0, 4, 1, 2, 1, 2, 1, 2)
    flip(ana, begin(ana, activity), 0, 4, 1, 5, 2, 6, 3, 7)
    flip(beto, begin(beto, activity), 0, 4, 1, 5)

    results = admin.get(f"{activity.api}/results")

    figures = {figure["key"]: figure["value"] for figure in results["figures"]}
    expected = {"started": 3, "completed": 1, "turns": 4, "pairs_found": 2.5, "percent_done": 62.5}
    assert {key: figures[key] for key in expected} == expected
    assert [chart["bars"][0]["value"] for chart in results["charts"]] == [3, 33.3]
    columns = ("Participant", "Level", "Outcome", "Turns", "Pairs found", "Points")
    assert exported(admin, activity, "plays", *columns) == [
        ("Ana", "Easy", "Completed", "4", "4", "90"),
        ("Beto", "Easy", "Unfinished", "2", "2", "20"),
        ("Ana", "Easy", "Out of turns", "4", "1", "10"),
    ]
    best = exported(admin, activity, "participants", "Participant", "Plays", "Points")
    assert best == [("Ana", "2", "90"), ("Beto", "1", "20")]
