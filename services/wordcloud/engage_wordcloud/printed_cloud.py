"""The cloud on paper, in its own layout. Lengths are in mm, and sizes of type in points."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from engage_chassis.contract.forms import Words
from engage_chassis.runtime.exports.cells import Locale
from engage_chassis.runtime.exports.letterhead import Letterhead
from engage_wordcloud import printed_field
from engage_wordcloud.printed_field import Box, Field
from engage_wordcloud.settings import Layout
from engage_wordcloud.views import CloudFrame, Word

if TYPE_CHECKING:
    from PIL.Image import Image

    from engage_chassis.runtime.exports.paper import Paper

MOST_WORDS = 200

_CELL, _PAD, _GAP = 0.5, 5, 1.6
_MM_PER_POINT = 25.4 / 72
_LINE = 1.1
_SMALLEST, _LARGEST = 7.0, 40.0
_SHRINK = 0.88
_ROOMY = 0.7
# Of 255: a colour nearer than this to the ground's lightness could not be read on it.
_LEAST_CONTRAST = 70
_LEFT_OUT = Words("No caben {} de {} palabras.", "{} of {} words do not fit.")


class Manner(NamedTuple):
    height: int
    turned: float
    """The share of short words that stand upright."""
    scatter: float


_MANNERS: dict[Layout, Manner] = {
    "horizontal": Manner(100, turned=0, scatter=0.25),
    "random": Manner(100, turned=0.36, scatter=1.1),
    "circular": Manner(130, turned=0.18, scatter=0.25),
    "shape": Manner(130, turned=0.18, scatter=0.25),
}


class Placed(NamedTuple):
    word: Word
    size: float
    box: Box
    turned: bool


def arrange(
    words: Sequence[Word], ems: Sequence[float], field: Field, layout: Layout
) -> list[Placed]:
    """`words` come most frequent first, `ems` wide. Nothing is placed if the first does not fit."""
    manner, placed = _MANNERS[layout], []
    ceiling = top = _top_size(words, ems, field)
    for rank, (word, width) in enumerate(zip(words, ems, strict=True)):
        chance = Random(word.id)
        turned = rank > 2 and width < 6.5 and chance.random() < manner.turned
        x, y = (at * (1 + (chance.random() - 0.5) * manner.scatter) for at in field.centre)
        size = min(ceiling, _size(word, words[0], top))
        while True:
            across, down = _footprint(width, size)[:: -1 if turned else 1]
            box = field.nearest(across, down, (x, y) if rank else field.centre)
            if box or size == _SMALLEST:
                break
            size = max(_SMALLEST, size * _SHRINK)
        if box:
            field.occupy(box)
            placed.append(Placed(word, size, box, turned))
            ceiling = size
        elif not rank:
            break
    return placed


def _size(word: Word, commonest: Word, top: float) -> float:
    return _SMALLEST + (top - _SMALLEST) * word.count / commonest.count


def _footprint(ems: float, size: float) -> tuple[int, int]:
    em = size * _MM_PER_POINT
    return ceil((ems * em + _GAP) / _CELL), ceil(_LINE * em / _CELL)


def _top_size(words: Sequence[Word], ems: Sequence[float], field: Field) -> float:
    """A crowded cloud leaves rare words out sooner than flatten the difference."""

    def area(top: float) -> int:
        sizes = (_size(word, words[0], top) for word in words)
        return sum(across * down for across, down in map(_footprint, ems, sizes))

    top = _LARGEST
    lowest = _SMALLEST + 18 * (1 - words[-1].count / words[0].count)
    while top * _SHRINK >= lowest and area(top) > _ROOMY * field.area:
        top *= _SHRINK
    return top


def draw(
    cloud: CloudFrame,
    layout: Layout,
    silhouette: bytes | None,
    paper: "Paper",
    y: float,
    brand: Letterhead,
    locale: Locale,
) -> float:
    height = _MANNERS[layout].height
    columns, rows = (int((side - 2 * _PAD) / _CELL) for side in (paper.epw, height))
    picture = paper.picture(silhouette) if silhouette else None
    figure = printed_field.figure_of(picture, columns, rows) if picture else None
    outline = printed_field.disc if layout == "circular" else printed_field.rounded
    field = Field(columns, rows, printed_field.solid(figure) if figure else outline(columns, rows))
    paper.pen(_LARGEST, bold=True)
    ems = [paper.width_of(word.text) / paper.font_size for word in cloud.words]
    placed = arrange(cloud.words, ems, field, layout)
    if not placed and layout != "horizontal":
        return draw(cloud, "horizontal", None, paper, y, brand, locale)

    top = paper.room_for(y, height)
    paper.box(paper.l_margin, top, paper.epw, height, brand.band, radius=3)
    corner = (paper.l_margin + _PAD, top + _PAD)
    if figure:
        paper.image(_faint(figure, brand.on_band), *corner, columns * _CELL, rows * _CELL)
    for each in placed:
        _write(paper, each, corner, _ink(each.word, brand))
    if left_out := cloud.total_words - len(placed):
        paper.pen(7.5, brand.on_band)
        note = _LEFT_OUT.say(locale.language).format(left_out, cloud.total_words)
        paper.say(paper.l_margin, top + height - _PAD + 0.4, paper.epw - _PAD, note, align="R")
    return top + height + 8


def _faint(figure: "Image", colour: str) -> "Image":
    """So that the shape shows before words have filled it."""
    tinted = figure.convert("RGBA")
    tinted.paste(colour, (0, 0, *figure.size))
    tinted.putalpha(figure.point(lambda solid: solid // 10))
    return tinted


def _write(paper: "Paper", placed: Placed, corner: tuple[float, float], ink: str) -> None:
    word, size, box, turned = placed
    x = corner[0] + (box.x + box.width / 2) * _CELL
    y = corner[1] + (box.y + box.height / 2) * _CELL
    length = (box.height if turned else box.width) * _CELL
    with paper.rotation(90 * turned, x, y):
        paper.pen(size, ink, bold=True)
        paper.say(x - length / 2, y - paper.leading / 2, length, word.text, align="C")


def _ink(word: Word, brand: Letterhead) -> str:
    def lightness(colour: str) -> float:
        red, green, blue = bytes.fromhex(colour[1:])
        return 0.299 * red + 0.587 * green + 0.114 * blue

    colour = brand.palette[word.colour % len(brand.palette)]
    readable = abs(lightness(colour) - lightness(brand.band)) >= _LEAST_CONTRAST
    return colour if readable else brand.on_band
