"""Every kind of question, self-paced and in a room, on the fleet."""

import json

from services.trivia.tests.kinds import EVERY_KIND, right_value
from tests.support import exports
from tests.support.waiting import until

SECRETS = ("Bogotá", "3.1416", "satélite", '"right": true')
ALL_POINTS = 5 + 10 + 5 + 5 + 5 + 9


def publish(admin, event, **settings):
    settings = {"questions": EVERY_KIND, "order": "fixed", "seconds": 3600, **settings}
    activity = admin.post("/trivia/activities", {"event_id": event["id"], "settings": settings})
    admin.post(f"/trivia/activities/{activity['id']}/publish")
    return f"/trivia/activities/{activity['id']}"


def test_every_kind_plays_self_paced_and_reaches_the_ranking(admin, event, join):
    path, ana = publish(admin, event), join(event["code"], "Ana").client
    play = ana.post(f"{path}/plays")
    actions = f"/trivia/plays/{play['id']}/actions"
    for index in range(len(EVERY_KIND)):
        assert not any(secret in json.dumps(play, ensure_ascii=False) for secret in SECRETS)
        value = right_value(play["view"]["question"])
        play = ana.post(actions, {"type": "answer", "question": index, "value": value})
        assert play["view"]["marked"]["verdict"] == "right"
        if not play["ending"]:
            play = ana.post(actions, {"type": "next"})

    assert (play["ending"], play["points"], play["view"]["right"]) == ("completed", ALL_POINTS, 6)
    assert ana.refused("POST", f"{path}/plays")["code"] == "no_attempts_left"
    standings = f"/ranking/events/{event['id']}/standings"
    until(lambda: [row["total_points"] for row in ana.get(standings)["rows"]] == [ALL_POINTS])


def test_a_trivia_kept_for_a_room_cannot_be_played_ahead(admin, event, join):
    path = publish(admin, event, solo={"enabled": False})

    assert (
        join(event["code"], "Ana").client.refused("POST", f"{path}/plays")["code"] == "hosted_only"
    )


def test_a_faulty_question_is_named_by_its_place(admin, event):
    faulty = {"text": "?", "options": [{"text": "a", "right": True}, {"text": " "}]}
    body = {"event_id": event["id"], "settings": {"questions": [EVERY_KIND[2], faulty]}}

    (error,) = admin.refused("POST", "/trivia/activities", body)["errors"]

    assert (error["field"], error["code"]) == ("settings.questions.1.options.1", "option_empty")


def send(phone, index, value):
    phone.channel.send({"type": "answer", "question": index, "value": value})
    return phone.channel.next("receipt", "error")


def test_every_kind_plays_in_a_room(open_game, sql):
    game = open_game(EVERY_KIND)
    ana, beto = game.sit("Ana"), game.sit("Beto")
    game.start()
    for index in range(len(EVERY_KIND)):
        frame = ana.channel.until("room", phase="question", index=index)
        assert not any(secret in json.dumps(frame, ensure_ascii=False) for secret in SECRETS)
        assert send(beto, index, [[9]])["code"] == "unfit_answer"
        receipt = send(ana, index, right_value(frame["question"]))
        assert (receipt["complete"], receipt["verdict"], receipt["checks"]) == (True, None, None)
        game.go_on(index)

    assert game.results() == [("Ana", ALL_POINTS), ("Beto", 0)]
    runs = """SELECT name, right_answers, questions, points FROM counted_runs
              WHERE activity_id = (SELECT activity_id FROM rooms WHERE id = :id) ORDER BY name"""
    assert sql("trivia", runs, id=game.id) == [("Ana", 6, 6, ALL_POINTS), ("Beto", 0, 6, 0)]


def test_joins_are_stored_one_by_one_and_cannot_be_rewritten(open_game):
    game = open_game([EVERY_KIND[-1]])
    ana = game.sit("Ana", replica=0)
    game.start(feedback="instant")
    first, second, third = right_value(ana.channel.until("room", phase="question")["question"])
    slip = [first[0], second[1]]

    assert send(ana, 0, [slip])["checks"] == [False]
    elsewhere = game.sit(ana.player, replica=1)
    assert elsewhere.channel.latest["receipt"]["value"] == [slip]
    assert send(elsewhere, 0, [first, second, third])["code"] == "already_answered"
    assert send(elsewhere, 0, [slip, first, second])["complete"] is False
    assert send(ana, 0, [slip])["value"] == [slip, first, second]
    assert send(ana, 0, [slip, first, second, third])["verdict"] == "partial"
    assert game.reveal(0)["reveal"]["counts"] == [0, 1, 1]
    assert ana.channel.until("me", points=6)["outcome"]["verdict"] == "partial"


def test_the_person_by_question_sheet_lines_up_plays_that_were_shuffled_apart(admin, event, join):
    """Three more share a wording: two of them their key too."""
    twins = [{"kind": "yes_no", "text": "¿Es un ave?", "right": key} for key in (True, True, False)]
    path = publish(admin, event, questions=[*EVERY_KIND, *twins], order="shuffled")
    for name in ("Zoe", "Álvaro"):
        client = join(event["code"], name).client
        play = client.post(f"{path}/plays")
        actions = f"/trivia/plays/{play['id']}/actions"
        for index in range(len(EVERY_KIND) + 3):
            asked = play["view"]["question"]
            value = name == "Zoe" if asked["text"] == "¿Es un ave?" else right_value(asked)
            play = client.post(actions, {"type": "answer", "question": index, "value": value})
            if not play["ending"]:
                play = client.post(actions, {"type": "next"})

    sheet = exports.xlsx_rows(exports.fetch(admin, path, table="marks", format="xlsx").content)

    listed = [f"{number}. {each['text']}" for number, each in enumerate(EVERY_KIND, start=1)]
    titles = list(sheet[0])
    birds = titles[-3:]
    assert (titles[-9:-3], birds[-1]) == (listed, "9. ¿Es un ave? [No]")
    assert exports.picked(sheet, "Participante", "Aciertos", *listed, *birds) == [
        ("Álvaro", 7, *[1] * 6, 0, 0, 1),
        ("Zoe", 8, *[1] * 6, 1, 1, 0),
    ]


def test_a_sheet_too_wide_for_a_page_prints_in_parts_that_each_name_their_rows(admin, event, join):
    texts = [f"¿Es {number} un número mayor que cero?" for number in range(1, 21)]
    path = publish(
        admin, event, questions=[{"kind": "yes_no", "text": t, "right": True} for t in texts]
    )
    ana = join(event["code"], "Anastasia").client
    actions = f"/trivia/plays/{ana.post(f'{path}/plays')['id']}/actions"
    for index in range(len(texts)):
        if not ana.post(actions, {"type": "answer", "question": index, "value": True})["ending"]:
            ana.post(actions, {"type": "next"})

    content = exports.fetch(admin, path, table="marks", format="pdf").content
    printed = exports.pdf_text(content)

    assert [text for text in texts if text not in printed] == []
    assert printed.count("Anastasia") == 3
