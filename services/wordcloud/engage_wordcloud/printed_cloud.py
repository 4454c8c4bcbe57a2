"""The cloud on paper: the commonest words, spiralling out from the first. Lengths are in mm."""

from collections.abc import Iterator, Sequence
from math import cos, sin, sqrt
from typing import TYPE_CHECKING, NamedTuple

from engage_chassis.runtime.exports.cells import Locale
from engage_chassis.runtime.exports.letterhead import Letterhead
from engage_wordcloud.views import Word

if TYPE_CHECKING:
    from engage_chassis.runtime.exports.paper import Paper

MOST_WORDS = 80

_HEIGHT, _PAD, _GAP = 100, 4, 1.8
_SMALLEST, _LARGEST = 8.0, 40.0
_SHRINK = 0.85
_SPOTS = 900
_GOLDEN_ANGLE = 2.39996
# Of 255: a colour nearer than this to the ground's lightness could not be read on it.
_LEAST_CONTRAST = 70


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def meets(self, other: "Box") -> bool:
        return (
            self.x < other.x + other.width
            and other.x < self.x + self.width
            and self.y < other.y + other.height
            and other.y < self.y + self.height
        )


def free_place(width: float, height: float, field: Box, taken: Sequence[Box]) -> Box | None:
    """The one nearest to the field's centre."""
    across, down = (field.width - width) / 2, (field.height - height) / 2
    if min(across, down) < 0:
        return None
    for x, y in _spiral():
        box = Box(field.x + across * (1 + x), field.y + down * (1 + y), width, height)
        if not any(map(box.meets, taken)):
            return box
    return None


def _spiral() -> Iterator[tuple[float, float]]:
    """Evenly over a disc of radius 1, from its centre outwards."""
    for step in range(_SPOTS):
        radius, angle = sqrt(step / _SPOTS), step * _GOLDEN_ANGLE
        yield radius * cos(angle), radius * sin(angle)


def _ink(word: Word, brand: Letterhead) -> str:
    def lightness(colour: str) -> float:
        red, green, blue = bytes.fromhex(colour[1:])
        return 0.299 * red + 0.587 * green + 0.114 * blue

    colour = brand.palette[word.colour % len(brand.palette)]
    readable = abs(lightness(colour) - lightness(brand.band)) >= _LEAST_CONTRAST
    return colour if readable else brand.on_band


def draw(
    words: Sequence[Word], paper: "Paper", y: float, brand: Letterhead, _locale: Locale
) -> float:
    """`words` come most frequent first, and none is set larger than the one before it."""
    top = paper.room_for(y, _HEIGHT)
    paper.box(paper.l_margin, top, paper.epw, _HEIGHT, brand.band, radius=3)
    field = Box(paper.l_margin + _PAD, top + _PAD, paper.epw - 2 * _PAD, _HEIGHT - 2 * _PAD)
    taken: list[Box] = []
    ceiling = _LARGEST
    for word in words:
        size = min(ceiling, _SMALLEST + (_LARGEST - _SMALLEST) * word.count / words[0].count)
        while size >= _SMALLEST:
            paper.pen(size, _ink(word, brand), bold=True)
            width = paper.width_of(word.text) + _GAP
            if box := free_place(width, paper.font_size * 1.15, field, taken):
                paper.say(box.x, box.y - paper.font_size * 0.1, width, word.text, align="C")
                taken.append(box)
                ceiling = size
                break
            size *= _SHRINK
    return top + _HEIGHT + 8
