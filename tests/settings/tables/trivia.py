from services.trivia.tests.games import RIGHT, Game, question
from tests.settings import activity
from tests.settings.activity import begun
from tests.settings.asking import BASE, MEDIA, OPTION, PAIRS, answer, board, first_options
from tests.settings.rows import Form, Row, Table, has, is_, says, shows
from tests.settings.trial import limit_of

MANY = {"questions": [question(number) for number in range(20)]}
AUTOMATIC = {"live.pace": "automatic", "live.reveal_seconds": 60}
CLOSED = {"access.closes_at": "2020-01-01T12:00:00Z"}


def both_right(trial):
    return trial.play(answer(0), {"type": "next"}, answer(0, question=1))


def first_questions(trial):
    return {view["question"]["text"] for view in trial.previews(8)}


def answered(trial):
    screen = board(trial)
    screen.page.evaluate("senses.delays.length = 0")
    return screen.click(OPTION)


def result(trial):
    both_right(trial)
    return trial.visit(".trivia-end")


def _room(trial):
    needs = map(trial.fixture, ("fleet", "join", "open_channel"))
    return Game(trial.staff.post(f"{trial.api}/rooms"), trial.staff, *needs)


def _started(trial):
    room = _room(trial)
    phone = room.sit(trial.participant(), replica=0)
    room.command("start")
    return room, phone


def receipt(trial):
    _, phone = _started(trial)
    return phone.answer(0, RIGHT)


def all_answered(trial):
    room, phone = _started(trial)
    phone.answer(0, RIGHT)
    return room


def reveal(trial):
    room, _ = _started(trial)
    return room.reveal(0)


def latecomer(trial):
    room, _ = _started(trial)
    return trial.newcomer().request("GET", f"{room.path}/frames").is_success


def newcomer(trial):
    return trial.newcomer().request("GET", f"{_room(trial).path}/frames").is_success


def hides(label):
    return lambda screen: label not in screen.page.locator(".trivia-end dt").all_text_contents()


TABLE = Table(
    "trivia",
    "trivia",
    base=BASE | {"live.pace": "manual", "live.close_when_all_answered": False},
    rows=[
        *activity.ROWS,
        says("questions.*", board, at="questions.0.text"),
        Row("question_count", 1, begun, is_(1, "view", "total")),
        Row("order", "shuffled", first_questions, lambda texts: texts != {"Question 0"}, MANY),
        Row("shuffle_options", True, first_options, lambda texts: texts != {RIGHT}),
        Row("seconds", 77, begun, lambda play: limit_of(play) == 77),
        Row("points", 7, both_right, is_(14, "points")),
        Row("speed_bonus", 1000, both_right, lambda play: play["points"] > 1000),
        Row("streak_bonus", 7, both_right, is_(17, "points")),
        Row("live.pace", "automatic", reveal, lambda room: room["deadline"] is not None),
        Row(
            "live.reveal_seconds",
            120,
            reveal,
            lambda room: room["deadline"] - room["started_at"] >= 120_000,
            AUTOMATIC,
        ),
        Row(
            "live.close_when_all_answered",
            True,
            all_answered,
            lambda room: room.poll()["room"]["phase"] == "reveal",
        ),
        Row("live.late_joining", True, latecomer, is_(True)),
        Row("live.obeys_access", True, newcomer, is_(False), CLOSED),
        Row("live.feedback", "instant", receipt, is_("right", "verdict")),
        Row("solo.enabled", False, begun, is_("hosted_only", "code")),
        Row("solo.timer", "off", begun, lambda play: play["deadline"] is None),
        Row(
            "solo.total_seconds",
            777,
            begun,
            lambda play: limit_of(play) == 777,
            {"solo.timer": "whole"},
        ),
        Row("solo.timer_style", "number", board, has(".trivia-time b[role=timer]")),
        Row("solo.progress", "bar", board, has(".trivia-advance")),
        Row("solo.advance", "automatic", answered, lambda screen: screen.says("Question 1")),
        Row(
            "solo.advance_seconds",
            3,
            answered,
            lambda screen: screen.waits(3000),
            {"solo.advance": "automatic"},
        ),
        Row("solo.show_score", False, result, hides("Puntos")),
        Row("solo.show_time", False, result, hides("Tiempo")),
        Row("solo.show_right", False, result, hides("Aciertos")),
        says("messages.closing", result),
        shows("backgrounds.text", board),
        shows("backgrounds.pairs", board, {"questions.0": PAIRS}),
        *(
            shows(f"backgrounds.{kind}", board, {"questions.0.media": MEDIA[kind]})
            for kind in ("image", "video", "audio")
        ),
    ],
    forms=[
        Form(
            activity.EVERY_FIELD
            | AUTOMATIC
            | {"questions": [question(0), question(1)], "solo.timer": "whole"}
            | {"solo.advance": "automatic"}
        )
    ],
)
