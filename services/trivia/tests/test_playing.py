"""Questions, answers and results, with the players spread over both replicas."""

import json

import httpx

from services.trivia.tests.games import RIGHT, WRONG, answer, question
from tests.support.waiting import until


def test_a_game_ends_with_the_same_totals_on_phones_stage_and_ranking(game, sql):
    ana, beto, caro = phones = [game.sit(name) for name in ("Ana", "Beto", "Caro")]
    game.start()
    for index in range(3):
        asked = [phone.channel.until("room", phase="question", index=index) for phone in phones]
        assert asked[0] == asked[1] == asked[2]
        ana.answer(index, RIGHT)
        beto.answer(index, RIGHT if index else WRONG)
        assert game.stage.refused("GET", f"{game.path}/standings")["code"] == "not_finished"
        shown = game.reveal(index)
        key = answer(asked[0], RIGHT)["value"]
        assert shown["question"] == asked[0]["question"]
        assert shown["reveal"]["key"]["right"] == [key]
        assert shown["reveal"]["counts"][key] == (2 if index else 1)
        assert shown["reveal"]["unanswered"] == 1
        ana.channel.until("me", points=5 * (index + 1), position=1)
        game.command("next", step=shown["step"])

    assert game.results() == [("Ana", 15), ("Beto", 10), ("Caro", 0)]
    assert (
        caro.channel.until("me", total_time_ms=3 * 3_600_000)["outcome"]["verdict"] == "unanswered"
    )
    silent = "SELECT 1 FROM answers WHERE participant_id = :id AND value IS NULL"
    assert len(sql("trivia", silent, id=caro.player.id)) == 3
    until(lambda: game.ranking() == {"Ana": 15, "Beto": 10})


def test_equal_scores_go_by_answer_time(game):
    ana, zoe = game.sit("Ana"), game.sit("Zoe")
    game.start(question_count=1)
    zoe.answer(0, RIGHT)
    answered = game.poll()["clock"]["now"]
    until(lambda: game.poll()["clock"]["now"] > answered + 100)
    ana.answer(0, RIGHT)
    game.go_on(0)

    assert game.results() == [("Zoe", 5), ("Ana", 5)]


def test_a_streak_and_a_question_s_own_points_count(open_game):
    game = open_game([question(0), question(1, points=20), question(2)])
    ana = game.sit("Ana")
    game.start(streak_bonus=100)
    for index in range(3):
        ana = game.sit(ana.player)
        ana.answer(index, RIGHT)
        game.go_on(index)

    assert game.results() == [("Ana", 5 + 120 + 205)]


def test_an_answer_counts_once_however_it_is_resent_and_cannot_change(game):
    ana = game.sit("Ana")
    game.start(question_count=1)
    asked = ana.channel.until("room", phase="question")
    tabs = [game.sit(ana.player).channel for _ in range(4)]
    for tab in tabs:
        tab.send(answer(asked, RIGHT))
    receipts = [tab.next("receipt") for tab in tabs]

    assert ana.answer(0, WRONG)["code"] == "already_answered"
    reloaded = game.sit(ana.player).channel.latest
    assert receipts == [reloaded["receipt"]] * 4
    assert reloaded["room"]["deadline"] == asked["deadline"]
    game.go_on(0)
    ana.channel.send(answer(asked, RIGHT))
    assert ana.channel.next("receipt") == receipts[0]
    assert game.results() == [("Ana", 5)]


def test_an_early_impossible_or_late_answer_is_refused_and_stores_nothing(game, sql):
    channel = game.sit("Ana").channel

    def refusal(index, value, on=channel):
        on.send({"type": "answer", "question": index, "value": value})
        return on.next("error", "receipt").get("code")

    assert refusal(0, 0) == "question_not_open"
    game.start()
    assert refusal(1, 0) == "question_not_open"
    assert [refusal(0, value) for value in (-1, 4, 10**30)] == ["option_not_offered"] * 3
    assert [refusal(0, value) for value in (True, "0", 0.5, [0])] == ["unfit_answer"] * 4
    assert refusal(0, None) == "invalid_input"
    assert refusal(0, 0, on=game.connect(game.stage.token)) == "players_only"
    game.reveal(0)
    assert refusal(0, 0) == "too_late"
    assert not sql(
        "trivia", "SELECT 1 FROM answers WHERE room_id = :id AND value IS NOT NULL", id=game.id
    )


def test_nothing_tells_right_from_wrong_before_the_question_closes(game):
    ana, beto = game.sit("Ana"), game.sit("Beto")
    screens = [game.connect(game.stage.token), game.connect(game.host.token)]
    game.start()
    assert ana.answer(0, RIGHT)["verdict"] is beto.answer(0, WRONG)["verdict"] is None
    for screen in screens:
        screen.until("crowd", answered=2)
    polled = [game.poll(phone.player.client) for phone in (ana, beto)]
    for channel in (ana.channel, beto.channel):
        channel.drain()

    assert polled[0]["me"] | {"name": "Beto"} == polled[1]["me"]
    sent = [channel.seen for channel in (ana.channel, beto.channel, *screens)]
    everything = json.dumps([sent, polled, game.host.get(game.path)])
    for telltale in ('"key"', '"right": true', '"verdict": "', '"counts"', "Question 1"):
        assert telltale not in everything
    assert game.ranking() == {}


def test_a_quick_room_tells_each_player_at_once(quick):
    channels = [quick.sit(f"Player {value}").channel for value in range(4)]
    # Other tests leave questions of two options in the bank, under categories of their own.
    quick.start(question_count=1, categories=["geography"])
    for value, channel in enumerate(channels):
        channel.send({"type": "answer", "question": 0, "value": value})
    verdicts = [channel.next("receipt")["verdict"] for channel in channels]

    right = [value for value, verdict in enumerate(verdicts) if verdict == "right"]
    assert right == quick.reveal(0)["reveal"]["key"]["right"]


def test_a_question_closes_when_all_who_were_present_have_answered(game):
    ana, beto, gone = (game.sit(name) for name in ("Ana", "Beto", "Gone"))
    stage = game.connect(game.stage.token)
    stage.until("crowd", connected=3)
    gone.channel.close()
    stage.until("crowd", connected=2)
    game.start(close_when_all_answered=True)

    ana.answer(0, RIGHT)
    stage.until("crowd", answered=1)
    assert beto.answer(0, RIGHT)["type"] == "receipt"

    assert stage.until("room", phase="reveal")["reveal"]["unanswered"] == 1


def test_the_clock_alone_takes_a_game_to_its_end(game):
    ana = game.sit("Ana")
    game.start(question_count=2, seconds=1, reveal_seconds=1, pace="automatic")

    assert ana.channel.until("room", phase="finished")["leaders"][0]["total_time_ms"] == 2000


def test_a_phone_that_polls_plays_like_any_other(game, join):
    ana = join(game.code, "Ana").client
    game.poll(ana)
    game.start(question_count=1)
    asked = until(lambda: (frame := game.poll(ana)["room"])["question"] and frame)

    def send(text):
        return ana.post(f"{game.path}/messages", answer(asked, text))["frames"][0]

    assert send(RIGHT) == send(RIGHT) == game.poll(ana)["receipt"]
    assert send(WRONG)["code"] == "already_answered"
    game.reveal(0)
    assert game.poll(ana)["me"]["outcome"]["points"] == 5


def test_scores_leave_memory_after_the_end_and_the_results_stay(game, fleet):
    def holders():
        headers = {"Authorization": f"Bearer {fleet.service_token}"}
        urls = (f"{fleet.replica_url('trivia', n)}/internal/trivia/memory" for n in (0, 1))
        replies = (httpx.get(url, headers=headers, trust_env=False, timeout=60) for url in urls)
        return sum(game.id in reply.json()["rooms"] for reply in replies)

    ana, _ = game.sit("Ana"), game.sit("Beto")
    game.start()
    ana.answer(0, RIGHT)
    assert holders() == 2

    game.command("end")

    until(lambda: holders() == 0, 60)
    assert game.results() == [("Ana", 5), ("Beto", 0)]
