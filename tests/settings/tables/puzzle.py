import io

from PIL import Image

from tests.settings import activity
from tests.settings.activity import begun
from tests.settings.rows import Form, Row, Table, is_, lacks, paints, picture, rgb, says, shows
from tests.settings.trial import limit_of
from tests.support.puzzle import latest_state
from tests.support.screens import LAPTOP

LEVELS = ("easy", "medium", "hard", "custom")
PIECE = ".puzzle-piece"
FREE = {"points_per_piece": 0, "points_for_finishing": 0, "points_per_second": 0}
SMALL = {"columns": 2, "rows": 2, "seconds": 3600, "piece_size": "small", **FREE}
OWN = [picture(f"piece {number}", (200, 200)) for number in range(4)]
PAID = {"levels.easy.points_per_piece": 10}


def dealt(trial):
    (offer,) = trial.play()["view"]["offers"]
    return trial.play({"type": "choose", "level": offer["name"]}, {"type": "look"})


def right_drops(trial, **offset):
    dealt(trial)
    homes = enumerate(latest_state(trial.sql, trial)["homes"])
    return [{"type": "place", "piece": piece, "cell": cell, **offset} for piece, cell in homes]


def solved(trial):
    return trial.play(*right_drops(trial))


def near_miss(trial):
    return trial.play(right_drops(trial, dx=0.3)[0])["view"]["verdict"]


def one_wrong(trial):
    first, second, third, _ = right_drops(trial)
    return trial.play(first, second | {"cell": third["cell"]})["points"]


def corner(trial):
    name = dealt(trial)["view"]["jigsaw"]["picture"]
    whole = Image.open(io.BytesIO(trial.ana.request("GET", f"/puzzle/images/{name}").content))
    return whole.convert("RGB").getpixel((20, 20))


def is_of(name):
    return lambda colour: all(abs(a - b) < 8 for a, b in zip(colour, rgb(name), strict=True))


def board(trial):
    return trial.start(PIECE)


def wide_board(trial):
    return trial.start(PIECE, LAPTOP)


def looking(trial):
    return trial.start(".puzzle-looking")


def result(trial):
    solved(trial)
    return trial.visit(".activity-result")


def given_up(trial):
    dealt(trial)
    trial.play({"type": "give_up"})
    return trial.visit(".activity-result")


def late(trial):
    dealt(trial)
    trial.run_out_of_time()
    return trial.visit(".activity-result")


def cells(play):
    return len(play["view"]["jigsaw"]["cells"])


def straight(play):
    return not any(edge for piece in play["view"]["jigsaw"]["pieces"] for edge in piece["edges"])


def panel_is_above(screen):
    return screen.box(".puzzle-panel")["y"] < screen.box(".puzzle-table")["y"]


def level_rows(name):
    own = f"levels.{name}"
    alone = {"levels.easy.enabled": False, f"{own}.enabled": True}
    others = {f"levels.{each}.enabled": each != name for each in LEVELS}
    many = alone | {f"{own}.columns": 4, f"{own}.rows": 4}
    return [
        Row(f"{own}.enabled", True, begun, lambda play: len(play["view"]["offers"]), others),
        Row(f"{own}.columns", 3, dealt, lambda play: cells(play) == 6, alone),
        Row(f"{own}.rows", 4, dealt, lambda play: cells(play) == 8, alone),
        Row(f"{own}.piece_size", "large", board, lambda screen: screen.box(PIECE)["width"], many),
        Row(f"{own}.seconds", 777, dealt, lambda play: limit_of(play) == 777, alone),
        Row(f"{own}.points_per_piece", 7, solved, is_(28, "points"), alone),
        Row(f"{own}.points_for_finishing", 9, solved, is_(9, "points"), alone),
        Row(f"{own}.points_per_second", 1, solved, lambda play: play["points"] > 3000, alone),
    ]


TABLE = Table(
    "puzzle",
    "puzzle",
    base={"look_seconds": 0}
    | {f"levels.{name}": {**SMALL, "enabled": name == "easy"} for name in LEVELS},
    rows=[
        *activity.ROWS,
        *(row for name in LEVELS for row in level_rows(name)),
        Row("source", "pieces", corner, is_of("piece 0"), {"pieces": OWN}),
        Row("picture", picture("whole", (400, 300)), corner, is_of("whole")),
        Row("pieces", OWN[::-1], corner, is_of("piece 3"), {"source": "pieces", "pieces": OWN}),
        Row("shape", "square", dealt, straight),
        Row("look_seconds", 600, dealt, is_("looking", "view", "phase")),
        Row("countdown", False, looking, lacks("[role=timer]"), {"look_seconds": 600}),
        Row("mode", "precision", near_miss, is_("imprecise")),
        Row("tolerance", 40, near_miss, is_("placed"), {"mode": "precision"}),
        Row("guides.thumbnail", False, wide_board, lacks(".puzzle-thumbnail")),
        Row("guides.borders", False, wide_board, lacks(".puzzle-board path")),
        Row("guides.side_panel", False, wide_board, panel_is_above),
        Row("penalty", "points", one_wrong, is_(5), PAID),
        Row("penalty_amount", 3, one_wrong, is_(7), PAID | {"penalty": "points"}),
        says("messages.completed", result),
        says("messages.closing", result),
        says("messages.timed_out", late),
        says("messages.gave_up", given_up),
        shows("look.board_background", board),
        paints("look.board_colour", board),
        paints("look.border_colour", board),
        paints("look.counter_colour", board),
        paints("look.timer_colour", board),
    ],
    forms=[
        Form(
            activity.EVERY_FIELD
            | {f"levels.{name}.enabled": True for name in LEVELS}
            | {"mode": "precision", "penalty": "points"}
        ),
        Form({"source": "pieces", "pieces": OWN}, ["Contenido"]),
    ],
)
