from tests.settings import activity
from tests.settings.activity import begun
from tests.settings.rows import Form, Row, Table, has, is_, paints, says, styled
from tests.settings.trial import limit_of
from tests.support import exports
from tests.support.polls import AGAIN, DRINK, WORD, ballot
from tests.support.waiting import until

NEXT = {"type": "next"}
TEA = ballot("drink", ["tea"])
MULTIPLE = {"questions.0.kind": "multiple"}
YES_NO = {"questions.0": AGAIN}
TYPED = {"questions.0": WORD}
MANY = {"questions": [DRINK | {"id": f"q{n}"} for n in range(20)]}
INKED = """(canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    .data.filter((level, at) => at % 4 === 3 && level === 255).length"""


def voted(trial):
    opening = [] if trial.play()["view"]["question"] else [NEXT]
    return trial.play(*opening, TEA)


def voted_for_all(trial):
    return trial.play(ballot("drink", ["coffee", "tea", "water"]))["code"]


def second_vote(trial):
    voted(trial)
    return trial.play(TEA, by=trial.newcomer())["code"]


def asked(trial):
    return trial.play(NEXT) if not trial.play()["view"]["question"] else trial.play()


def written(trial):
    return trial.play(ballot("word", "calma"))["code"]


def tally(trial):
    frames = trial.newcomer().get(f"{trial.api}/frames")["frames"]
    return next(frame for frame in frames if frame["type"] == "tally")["questions"][0]


def charted_texts(trial):
    written(trial)
    return until(lambda: (found := tally(trial))["voters"] and found)["counts"] or []


def signature(trial):
    voted(trial)
    return exports.csv_rows(exports.fetch(trial.staff, trial.api).content)[0]["Participante"]


def first_questions(trial):
    return {view["question"]["id"] for view in trial.previews(8)}


def board(trial):
    return trial.start(".poll-screen h1")


def chart(trial):
    voted(trial)
    screen = trial.visit(".poll-chart canvas")
    until(lambda: inked(screen))
    return screen


def entering_chart(trial):
    voted(trial)
    return trial.visit(".poll-chart", moving=True)


def yes_no_chart(trial):
    trial.play(ballot("again", ["yes"]))
    return trial.visit(".poll-chart")


def inked(screen):
    return sum(canvas.evaluate(INKED) for canvas in screen.page.locator(".poll-plot canvas").all())


TABLE = Table(
    "polls",
    "polls",
    base=activity.OPEN | {"questions": [DRINK]},
    rows=[
        *activity.ROWS,
        Row("questions.*.id", "kept", begun, is_("kept", "view", "question", "id")),
        Row("questions.*.options.*.id", "kept", tally, is_("kept", "counts", 0, "id")),
        says("questions.*.text", board),
        says("questions.*.options.*.text", board),
        paints("questions.*.options.*.colour", chart, {"questions.0.chart": "pie"}),
        says("messages.closing", chart, {"questions.0.chart": "pie"}),
        paints("questions.*.yes_colour", yes_no_chart, YES_NO),
        paints("questions.*.no_colour", yes_no_chart, YES_NO),
        Row("questions.*.kind", "multiple", voted_for_all, is_(None)),
        Row("questions.*.max_choices", 2, voted_for_all, is_("too_many_choices"), MULTIPLE),
        Row("questions.*.max_length", 4, written, is_("answer_too_long"), TYPED),
        Row("questions.*.moderation", "approval", charted_texts, is_([]), TYPED),
        Row("questions.*.charted", False, charted_texts, is_([]), TYPED),
        Row("questions.*.chart", "pie", chart, has(".poll-plot[data-shape=ring]")),
        Row("questions.*.seconds", 777, asked, lambda play: limit_of(play) == 777),
        Row("questions.*.earns_points", False, voted, is_(0, "points")),
        Row("order", "shuffled", first_questions, lambda ids: ids != {"q0"}, MANY),
        Row("hide_results", True, tally, is_(None, "counts")),
        Row("anonymous", True, signature, is_("")),
        Row("points_per_question", 77, voted, is_(77, "points")),
        Row("points_for_finishing", 7, voted, is_(17, "points")),
        Row("speed_bonus", 100_000, voted, lambda play: play["points"] > 10),
        Row("restrictions.networks", ["10.0.0.0/8"], voted, is_("network_not_allowed", "code")),
        Row("restrictions.votes_per_address", 1, second_vote, is_("address_has_voted")),
        Row("look.labels", "count", chart, lambda screen: not screen.says("%")),
        Row("look.corners", "square", chart, inked),
        Row(
            "look.animation",
            "fade",
            entering_chart,
            styled(".poll-chart", "animation-name", "fade"),
        ),
    ],
    forms=[
        Form(
            activity.EVERY_FIELD
            | {"questions": [DRINK | {"kind": "multiple"}, AGAIN, WORD]}
            | {"questions.0.options.0.colour": "#663300"}
            | {"restrictions.networks": ["10.0.0.0/8"], "restrictions.countries": ["CO"]}
        )
    ],
    unseen={
        "restrictions.countries": "It needs a fleet with a country database: see polls' own tests."
    },
    fieldless={
        "questions.*.id": "The editor gives it, so that rewording keeps the votes.",
        "questions.*.options.*.id": "The same.",
    },
)
