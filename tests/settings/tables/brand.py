from tests.settings.activity import cover
from tests.settings.asking import BASE, OPTION, board
from tests.settings.rows import File, Form, Row, Table, paints, picture, shows, sounds, styled
from tests.settings.trial import START
from tests.support import media

LOGOS = {"brand.logo": picture("logo"), "brand.alternate_logo": picture("sponsor")}
PICTURED = {"brand.background_image": picture("hall"), "brand.background": "#102030"}
TICKED = {"questions.0.kind": "multiple", "solo.progress": "bar"}
FONTS = "[...document.fonts].filter((f) => f.status === 'loaded').map((f) => f.family).join()"


def hovered(trial):
    screen = cover(trial)
    screen.page.locator(START).hover()
    return screen


def stage(trial):
    return trial.project(".stage-invitation")


def ticked(trial):
    return board(trial).click(OPTION)


def missed(trial):
    return board(trial).click(OPTION, 1).once("[data-over=true]")


def finished(trial):
    screen = board(trial)
    for _ in range(2):
        screen.once("[data-over=false]").click(OPTION).click(".asked-confirm button")
    return screen.once(".trivia-end")


def timed_out(trial):
    return board(trial).once("[data-over=true]")


def logo_rows(name, at):
    def box(screen):
        return screen.once(".brand-logo").page.locator(".brand-logo").nth(at).bounding_box()

    moved, way = ("top_right", "x") if at == 0 else ("top_left", "y")
    return [
        shows(name, cover),
        Row(f"{name}_size", 200, cover, lambda screen: box(screen)["height"], LOGOS),
        Row(f"{name}_position", moved, cover, lambda s: box(s)[way] * (-1) ** at, LOGOS),
    ]


def set_in(family):
    def sign(screen):
        return family in screen.style("h1", "font-family") and family in screen.page.evaluate(FONTS)

    return sign


def backdrop(screen):
    return screen.page.evaluate("getComputedStyle(document.body, '::before').backgroundImage")


TAP = sounds("sound_tap", missed)

TABLE = Table(
    "brand",
    "trivia",
    base=BASE,
    under="brand.",
    rows=[
        *logo_rows("logo", 0),
        *logo_rows("alternate_logo", 1),
        *(
            paints(name, cover)
            for name in ("primary", "background", "text", "button", "button_text")
        ),
        paints("secondary", stage),
        paints("hover", hovered),
        *(paints(name, ticked, TICKED) for name in ("header", "selected", "progress")),
        paints("right", missed),
        paints("wrong", missed),
        Row("palette", ["#112233", "#445566"], board, lambda screen: screen.paints((68, 85, 102))),
        Row("font", "Lora", cover, set_in("Lora")),
        Row("font_file", File("own.woff2", media.font), cover, set_in("brand-")),
        Row("font_size", 19, cover, styled("html", "font-size", "19px")),
        Row("font_weight", 300, cover, styled("body", "font-weight", "300")),
        Row("backdrop", "rays", cover, lambda screen: "conic-gradient" in backdrop(screen)),
        shows("background_image", hovered),
        Row("background_veil", 20, cover, lambda s: "(16, 32, 48, 0.2)" in backdrop(s), PICTURED),
        TAP,
        Row(
            "sounds", True, missed, TAP.sign, {"brand.sounds": False, "brand.sound_tap": TAP.value}
        ),
        sounds("sound_wrong", missed),
        *(sounds(f"sound_{name}", finished) for name in ("start", "right", "win")),
        *(sounds(f"sound_{name}", timed_out, {"seconds": 4}) for name in ("tick", "time_up")),
    ],
    forms=[Form(LOGOS | PICTURED, ["Apariencia"])],
)
