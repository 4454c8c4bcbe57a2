import csv
import io

from PIL import Image

from tests.support.media import png
from tests.support.puzzle import latest_state, publish

SMALL = {"columns": 2, "rows": 2}


def act(player, play, **action):
    return player.client.post(f"/puzzle/plays/{play['id']}/actions", action)


def begin(player, activity):
    play = player.client.post(f"{activity.api}/plays", {})
    return act(player, act(player, play, type="choose", level="easy"), type="look")


def test_a_forged_time_or_placement_changes_nothing(admin, event, join, sql):
    activity, ana = publish(admin, event, mode="precision"), join(event["code"], "Ana")
    play = begin(ana, activity)
    homes, path = latest_state(sql, activity)["homes"], f"/puzzle/plays/{play['id']}"
    right = {"type": "place", "piece": 0, "cell": homes[0]}

    def refusal(move):
        return ana.client.refused("POST", f"{path}/actions", move)["code"]

    assert refusal(right | {"elapsed_ms": 1}) == "invalid_input"
    assert refusal(right | {"piece": -1}) == "piece_not_found"
    assert refusal(right | {"cell": 9}) == "cell_not_found"
    assert refusal({"type": "look"}) == refusal({"type": "begin"}) == "out_of_step"
    assert refusal({"type": "choose", "level": "easy"}) == "level_already_chosen"
    act(ana, play, **right | {"cell": homes[1]})
    after = act(ana, play, **right, dx=0.3)
    assert (after["points"], after["deadline"]) == (0, play["deadline"])
    assert after["view"]["jigsaw"] == play["view"]["jigsaw"]

    sql("puzzle", "UPDATE plays SET deadline = deadline - 3600000 WHERE id = :id", id=play["id"])
    assert refusal(right) == "play_ended"
    assert ana.client.get(path)["ending"] == "timed_out"


def test_own_pieces_are_cut_once_and_served_for_good_under_names_of_their_own(
    admin, anyone, event, join, sql, upload
):
    colours = [(200, 0, 0), (0, 200, 0), (0, 0, 200), (200, 200, 0)]
    links = [upload(admin, f"{n}.png", png(colour))["link"] for n, colour in enumerate(colours)]
    ana = join(event["code"], "Ana")
    activity, twin = (publish(admin, event, SMALL, source="pieces", pieces=links) for _ in "12")

    play = begin(ana, activity)

    jigsaw = play["view"]["jigsaw"]
    assert begin(ana, twin)["view"]["jigsaw"]["picture"] == jigsaw["picture"]
    for number, piece in enumerate(jigsaw["pieces"]):
        reply = anyone.request("GET", f"/puzzle/images/{piece['image']}")
        assert "immutable" in reply.headers["cache-control"]
        assert piece["image"] not in "".join(links)
        seen = Image.open(io.BytesIO(reply.content)).getpixel((50, 50))[:3]
        play = act(ana, play, type="place", piece=number, cell=colours.index(seen))
    assert play["ending"] == "completed"
    assert anyone.refused("GET", f"/puzzle/images/{'0' * 24}")["status"] == 404


def test_a_picture_that_is_too_small_or_gone_is_refused_at_its_field(admin, event, upload):
    small = upload(admin, "logo.png", png(size=(100, 100)))["link"]
    activity = publish(admin, event, picture=small)

    def fault(**settings):
        (error,) = admin.refused("PUT", activity.api, {"settings": settings})["errors"]
        return error["field"], error["code"]

    harder = {"hard": {"enabled": True}}
    assert fault(picture=small, levels=harder) == ("settings.picture", "picture_too_small")
    gone = f"/api/v1/hub/media/{'0' * 64}.png"
    assert fault(picture=gone) == ("settings.picture", "picture_unreadable")


def test_statistics_and_the_export_match_what_was_played(admin, event, join, sql):
    activity = publish(admin, event, SMALL | {"seconds": None})
    for name, count in (("Ana", 4), ("Beto", 1)):
        player = join(event["code"], name)
        play = begin(player, activity)
        for piece, cell in enumerate(latest_state(sql, activity)["homes"][:count]):
            act(player, play, type="place", piece=piece, cell=cell)
    act(player, play, type="give_up")

    results = admin.get(f"{activity.api}/results")
    export = admin.request("GET", f"{activity.api}/export?format=csv&language=en")

    assert {f["key"]: f["value"] for f in results["figures"]}["pieces_placed"] == 2.5
    assert [chart["bars"][0]["value"] for chart in results["charts"]] == [2, 50]
    rows = csv.DictReader(io.StringIO(export.content.decode("utf-8-sig")))
    columns = ("Participant", "Level", "Outcome", "Pieces placed", "Points")
    assert [[row[column] for column in columns] for row in rows] == [
        ["Ana", "Easy", "Completed", "4", "90"],
        ["Beto", "Easy", "Gave up", "1", "10"],
    ]
