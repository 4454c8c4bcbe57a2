"""The manual's pictures, each made of one or more of the tour's screens."""

import io
from contextlib import closing

from PIL import Image, ImageDraw

from tests.tour.route import walks_to

GROUND, GAP, CORNER = "#e6e9f5", 24, 18
GUIDE = {
    "panel-event": "panel-event-activities",
    "panel-editor": "panel-editors-wheel",
    "ranking": "panel-ranking-people",
    "room-host": "panel-host-reveal",
}


def plain(*screens):
    return [(screen, "default") for screen in screens]


def branded(*screens):
    return [(screen, "light") for screen in screens]


def pictures_in(language):
    """By file name: the height of a row, and rows of screens with their brands."""
    guide = {f"{name}.{language}.webp": (800, [plain(each)]) for name, each in GUIDE.items()}
    if language != "en":
        return guide
    lead = plain("stage-event-podium", "player-room-question", "player-event-home")
    stages = [
        plain("stage-room-single") + branded("stage-games-wordcloud"),
        branded("stage-games-wheel") + plain("stage-event-ranking"),
    ]
    phones = [
        *plain("player-wheel-cover"),
        *branded("player-memory-board"),
        *plain("player-jigsaw-board"),
        *branded("player-poll-chart"),
        *plain("player-fighter-setup"),
    ]
    return guide | {
        "screens.jpg": (540, [lead]),
        "stage.webp": (432, stages),
        "phones.webp": (540, [phones]),
    }


def shoot(tour, language, wanted):
    """Each wanted screen and brand as an image. A walk ends at its last wanted screen."""
    shots = {}
    for screen, brand in wanted:
        if (screen, brand) in shots:
            continue
        (walk,) = walks_to([screen])
        left = {each for each, worn in wanted if worn == brand and walk in walks_to([each])}
        with closing(tour.take(walk, language, brand)) as screens:
            while left:
                reached, visit = next(screens)
                if reached in left:
                    left.remove(reached)
                    shots[reached, brand] = Image.open(io.BytesIO(visit.page.screenshot()))
    return shots


def composed(rows, height):
    if len(rows) == len(rows[0]) == 1:
        return rows[0][0].convert("RGB")
    rows = [
        [shot.resize((shot.width * height // shot.height, height), Image.LANCZOS) for shot in row]
        for row in rows
    ]
    width = max(sum(shot.width + GAP for shot in row) for row in rows)
    sheet = Image.new("RGB", (GAP + width, GAP + len(rows) * (height + GAP)), GROUND)
    for number, row in enumerate(rows):
        left = GAP
        for shot in row:
            sheet.paste(shot, (left, GAP + number * (height + GAP)), rounded(shot.size))
            left += shot.width + GAP
    return sheet


def rounded(size):
    """Drawn large and reduced, since Pillow does not smooth edges."""
    mask = Image.new("L", (4 * size[0], 4 * size[1]))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * CORNER, fill=255)
    return mask.reduce(4)


def retake(tour, language, folder):
    """Yields each file as it is written."""
    pictures = pictures_in(language)
    wanted = [shot for _, rows in pictures.values() for row in rows for shot in row]
    shots = shoot(tour, language, wanted)
    for name, (height, rows) in pictures.items():
        picture = composed([[shots[each] for each in row] for row in rows], height)
        picture.save(folder / name, quality=82)
        yield folder / name
