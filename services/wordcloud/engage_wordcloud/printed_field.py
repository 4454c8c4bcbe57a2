"""Where a printed cloud's words may go: a rounded box, a disc or a silhouette. Pure.

Lengths are in square cells, and a row of them is a number with a bit for each one that is free.
"""

from collections.abc import Callable
from functools import reduce
from math import ceil, hypot
from operator import and_
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

Outline = Callable[[int, int], bool]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Field:
    def __init__(self, columns: int, rows: int, inside: Outline) -> None:
        cells = [(x, y) for y in range(rows) for x in range(columns) if inside(x, y)]
        self._free = [0] * rows
        for x, y in cells:
            self._free[y] |= 1 << x
        xs, ys = zip(*cells or [(0, 0)], strict=True)
        self.area = len(cells)
        self.centre = (sum(xs) / len(xs), sum(ys) / len(ys))
        # So that a cloud grows as oblong as its field.
        self._across = (max(ys) - min(ys) + 1) / (max(xs) - min(xs) + 1)

    def nearest(self, width: int, height: int, to: tuple[float, float]) -> Box | None:
        """The free place whose centre is nearest to that point."""
        starts = [_run_starts(row, width) for row in self._free]
        left, top = max(0, round(to[0] - width / 2)), to[1] - height / 2
        places = [
            (hypot((x - left) * self._across, y - top), Box(x, y, width, height))
            for y in range(len(starts) - height + 1)
            for x in _either_side(reduce(and_, starts[y : y + height]), left)
        ]
        return min(places)[1] if places else None

    def occupy(self, box: Box) -> None:
        for y in range(box.y, box.y + box.height):
            self._free[y] &= ~((1 << box.width) - 1 << box.x)


def _run_starts(row: int, length: int) -> int:
    """The cells from which that many in a row are free."""
    known = 1
    while known < length:
        step = min(known, length - known)
        row &= row >> step
        known += step
    return row


def _either_side(row: int, x: int) -> list[int]:
    """The last set bit before `x`, and the first from there on."""
    before, after = row & (1 << x) - 1, row >> x << x
    return [bits.bit_length() - 1 for bits in (before, after & -after) if bits]


def rounded(columns: int, rows: int) -> Outline:
    return lambda x, y: ((2 * x + 1) / columns - 1) ** 4 + ((2 * y + 1) / rows - 1) ** 4 <= 1.15


def disc(columns: int, rows: int) -> Outline:
    return lambda x, y: hypot(2 * x + 1 - columns, 2 * y + 1 - rows) <= min(columns, rows)


def solid(figure: "Image") -> Outline:
    cells = figure.tobytes()
    return lambda x, y: cells[y * figure.width + x] > 127


def figure_of(picture: "Image", columns: int, rows: int) -> "Image | None":
    """What is opaque or, with no transparency, what differs from the corner: as on screen.

    White on black, as large as fits, and centred. None if the picture is blank.
    """
    # Large, and most workers never print.
    from PIL import Image, ImageChops

    pixels = picture.width * picture.height
    figure = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    if figure.histogram()[255] >= 0.98 * pixels:
        corner = picture.crop((0, 0, 1, 1)).resize(picture.size)
        red, green, blue, _ = ImageChops.difference(picture, corner).split()
        furthest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        figure = furthest.point(lambda difference: 255 * (difference > 48))
    if figure.histogram()[255] < pixels / 100:
        return None
    cropped = figure.crop(figure.getbbox())
    scale = min(columns / cropped.width, rows / cropped.height)
    fitted = cropped.resize((ceil(cropped.width * scale), ceil(cropped.height * scale)))
    whole = Image.new("L", (columns, rows))
    whole.paste(fitted, ((columns - fitted.width) // 2, (rows - fitted.height) // 2))
    return whole
