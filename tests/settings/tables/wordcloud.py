from PIL import Image

from tests.settings import activity
from tests.settings.rows import File, Form, Row, Table, is_, says
from tests.support import media
from tests.support.wordcloud import submission

WORDS = [first + second for first in ("sol", "mar", "luz", "pan") for second in "aeiou"]


def figure(name, size):
    def make():
        whole = Image.new("RGBA", (120, 120))
        whole.paste("navy", (5, 5, 5 + size[0], 5 + size[1]))
        return media.encoded(whole, "PNG")

    return File(name, make)


SHAPED = {"layout": "shape", "silhouette": figure("square.png", (100, 100))}
LISTED = {"approved_words": ["calma"]}


def said(trial):
    return trial.play(submission("innovacion", "cabrón"))


def shown(trial):
    said(trial)
    return [word["text"] for word in trial.ana.get(f"{trial.api}/own-words")["words"]]


def colours(trial):
    trial.play(submission(*WORDS[:5]))
    return [word["colour"] for word in trial.staff.get(f"{trial.api}/results")["words"]]


def board(trial):
    return trial.start(".cloud-form")


def thanks(trial):
    trial.play(submission("calma"), {"type": "finish"})
    return trial.visit(".cloud-play")


def stage(trial):
    trial.play(submission(*WORDS))
    return trial.project(".cloud-word")


def upright_words(screen):
    return screen.page.locator(".cloud-word[style*='rotate(-90deg)']").count()


def is_oblong(screen):
    return screen.page.locator(".cloud-ground").evaluate(
        "(shape) => shape.width > 1.5 * shape.height"
    )


TABLE = Table(
    "wordcloud",
    "wordcloud",
    base=activity.OPEN | {"max_entries": 20},
    rows=[
        *activity.ROWS,
        says("prompt", board),
        says("messages.closing", thanks),
        Row("max_entries", 2, said, is_("completed", "ending")),
        Row("max_length", 6, said, is_("entry_too_long", "code")),
        Row("points_for_playing", 77, said, is_(77, "points")),
        Row("points_per_entry", 7, said, is_(24, "points")),
        Row("only_approved", True, said, is_("word_not_listed", "code"), LISTED),
        Row("approval", True, shown, is_([])),
        Row("word_filter", False, shown, lambda words: "cabrón" in words),
        Row("approved_words", ["Innovación"], shown, is_(["Innovación"])),
        Row("colours", "random", colours, lambda found: found != [0, 1, 2, 3, 4]),
        Row("layout", "random", stage, upright_words),
        Row("silhouette", figure("oblong.png", (100, 50)), stage, is_oblong, SHAPED),
    ],
    forms=[Form(activity.EVERY_FIELD | SHAPED | LISTED)],
)
