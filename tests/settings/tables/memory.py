from tests.settings import activity
from tests.settings.activity import begun
from tests.settings.rows import (
    Form,
    Row,
    Table,
    flashes,
    is_,
    lacks,
    paints,
    picture,
    says,
    shows,
    styled,
)
from tests.settings.trial import limit_of

LEVELS = ("easy", "medium", "hard", "custom")
CARD = ".memory-card"
FREE = {"points_per_pair": 0, "points_for_finishing": 0, "points_per_second": 0}
SMALL = {"pairs": 2, "seconds": 3600, **FREE}
FACES = {"faces": [{"image": picture("one"), "partner": picture("two")}, {"image": picture("3")}]}


def flips(*cards):
    return [{"type": "flip", "card": card} for card in cards]


def solved(trial):
    """After one miss."""
    return trial.play(*flips(0, 1, 0, 2, 1, 3))


def in_order(trial):
    return trial.play(*flips(0, 32, 1, 33, 2, 34, 3, 35, 4, 36, 5, 37))["view"]["matched"]


def board(trial):
    return trial.start(CARD)


def matched(trial):
    screen = trial.start(CARD, moving=True).click(CARD, 0).click(CARD, 2)
    return screen.once("[data-state=matched]")


def missed(trial):
    return board(trial).click(CARD, 0).click(CARD, 1)


def result(trial):
    solved(trial)
    return trial.visit(".activity-result")


def late(trial):
    trial.play()
    trial.run_out_of_time()
    return trial.visit(".activity-result")


def cards_across(screen):
    tops = "(cards) => cards.map((card) => card.getBoundingClientRect().top)"
    found = screen.page.locator(CARD).evaluate_all(tops)
    return found.count(found[0])


def level_rows(name):
    own = f"levels.{name}"
    alone = {"levels.easy.enabled": False, f"{own}.enabled": True}
    others = {f"levels.{each}.enabled": each != name for each in LEVELS}
    many = alone | {f"{own}.pairs": 10}
    return [
        Row(f"{own}.enabled", True, begun, lambda play: len(play["view"]["offers"]), others),
        Row(f"{own}.pairs", 5, begun, lambda play: len(play["view"]["cards"]) == 10, alone),
        Row(f"{own}.columns", 2, board, lambda screen: cards_across(screen) == 2, many),
        Row(f"{own}.seconds", 777, begun, lambda play: limit_of(play) == 777, alone),
        Row(f"{own}.turns", 2, solved, is_("out_of_turns", "ending"), alone),
        Row(f"{own}.points_per_pair", 7, solved, is_(14, "points"), alone),
        Row(f"{own}.points_for_finishing", 9, solved, is_(9, "points"), alone),
        Row(f"{own}.points_per_second", 1, solved, lambda play: play["points"] > 3000, alone),
    ]


TABLE = Table(
    "memory",
    "memory",
    base={"shuffle": False}
    | {f"levels.{name}": {**SMALL, "enabled": name == "easy"} for name in LEVELS},
    rows=[
        *activity.ROWS,
        *(row for name in LEVELS for row in level_rows(name)),
        shows("faces.*.image", matched, FACES),
        says("faces.*.name", matched, FACES),
        shows("faces.*.partner", matched, FACES),
        says("faces.*.partner_name", matched, FACES),
        flashes("messages.match", matched, FACES),
        flashes("messages.miss", missed),
        says("messages.completed", result),
        says("messages.closing", result),
        says("messages.timed_out", late),
        says("messages.out_of_turns", result, {"levels.easy.turns": 2}),
        Row("timer", False, board, lacks("[role=timer]")),
        Row("shuffle", True, in_order, lambda found: len(found) < 12, {"levels.easy.pairs": 32}),
        Row(
            "motion.flip_ms", 777, matched, styled(".memory-sides", "transition-duration", "0.777s")
        ),
        Row("motion.miss_ms", 2345, missed, lambda screen: screen.waits(350 + 2345)),
        Row("motion.effects", "none", matched, styled(CARD, "animation-name", "none")),
        Row("motion.effect_ms", 1234, matched, styled(CARD, "animation-duration", "1.234s")),
        shows("look.card_back", board),
        shows("look.board_background", board),
        paints("look.back_colour", board),
        paints("look.face_colour", board),
        paints("look.board_colour", board),
    ],
    forms=[
        Form(activity.EVERY_FIELD | {f"levels.{name}.enabled": True for name in LEVELS}),
        Form(FACES, ["Contenido"]),
    ],
)
