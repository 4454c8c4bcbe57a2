from engage_fighter.controls import QUICK, RIGHT
from tests.settings import activity
from tests.settings.rows import Form, Row, Table, flashes, is_
from tests.support.waiting import until

SHORT = {"round_seconds": 3}
ONE_ROUND = SHORT | {"rounds": "single"}
ONE_BLOW = {"rounds": "single", "round_seconds": 8, "health": 1, "points_per_fight": 0}


def keys(ticks):
    return {"type": "keys", "keys": [0] * ticks}


def first_second(trial):
    return trial.play(keys(30))["view"]["fight"]


def stood_still(trial):
    return trial.play(keys(300))


def won(trial):
    rush = {"type": "keys", "keys": [RIGHT] * 66 + [QUICK] * 234}

    def fight():
        play = trial.play(rush, rush)
        return play["view"]["outcome"]["result"] == "won" and play

    return until(fight)


def menu(trial):
    return trial.start(".fighter-card")


def ring(trial):
    return trial.project("canvas")


def offers_the_hardest(screen):
    return screen.page.get_by_role("radio", name="Difícil").is_checked()


TABLE = Table(
    "fighter",
    "fighter",
    base={},
    rows=[
        *activity.ROWS,
        Row("rounds", "single", stood_still, is_("completed", "ending"), SHORT),
        Row("round_seconds", 77, first_second, is_(77, "seconds")),
        Row("health", 77, first_second, is_(77, "fighters", 0, "health")),
        Row("bot_level", "hard", menu, offers_the_hardest),
        Row("points_per_fight", 77, stood_still, is_(77, "points"), ONE_ROUND),
        Row("daily_cap", 3, stood_still, is_(3, "points"), ONE_ROUND),
        Row("points_per_win", 77, won, is_(77, "points"), ONE_BLOW),
        flashes("banner_text", ring),
    ],
    forms=[Form(activity.EVERY_FIELD)],
)
