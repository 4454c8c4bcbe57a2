"""The rows of the settings that every activity has."""

from tests.settings.rows import Row, is_, paints, says

OPEN = {"access.attempts": "unlimited"}
LIMITED = {"access.attempts": "limited"}
EVERY_FIELD = LIMITED | {
    "access.opens_at": "2020-01-01T12:00:00Z",
    "access.closes_at": "2099-01-01T12:00:00Z",
}


def cover(trial):
    return trial.visit(".activity-cover h1")


def standing(trial):
    return trial.ana.get(f"{trial.api}/cover")


def begun(trial):
    return trial.play()


ROWS = [
    says("title", cover),
    says("subtitle", cover),
    says("instructions", cover),
    paints("brand", cover, at="brand.background"),
    Row("access.opens_at", "2099-01-01T12:00:00Z", begun, is_("not_open_yet", "code")),
    Row("access.closes_at", "2020-01-01T12:00:00Z", begun, is_("activity_closed", "code")),
    Row("access.requires_login", True, begun, is_("login_required", "code")),
    Row("access.attempts", "once", standing, is_(1, "attempts_left")),
    Row("access.max_attempts", 7, standing, is_(7, "attempts_left"), LIMITED),
]
