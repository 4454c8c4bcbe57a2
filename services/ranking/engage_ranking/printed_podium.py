"""The first three on their steps, for the PDF."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from engage_chassis.contract.forms import Words
from engage_chassis.runtime.exports.cells import Locale, spoken
from engage_chassis.runtime.exports.letterhead import Letterhead, ink_on
from engage_ranking.look import Look

if TYPE_CHECKING:
    from engage_chassis.runtime.exports.paper import Paper

_POINTS = Words("{} pts", "{} pts")
_WIDTH, _GAP, _ABOVE = 52, 3, 18
# By place: its column, and the height of its step.
_STEPS = ((1, 32), (0, 25), (2, 19))


class Winner(NamedTuple):
    name: str
    note: str
    """A person's team."""
    points: float


def draw(
    winners: Sequence[Winner],
    look: Look,
    paper: "Paper",
    y: float,
    _brand: Letterhead,
    locale: Locale,
) -> float:
    height = _ABOVE + _STEPS[0][1]
    floor = paper.room_for(y, height) + height
    left = (paper.w - 3 * _WIDTH - 2 * _GAP) / 2
    metals = (look.gold, look.silver, look.bronze)
    for at, (name, note, points) in enumerate(winners):
        column, rise = _STEPS[at]
        x, top = left + column * (_WIDTH + _GAP), floor - rise
        paper.box(x, top, _WIDTH, rise, metals[at], radius=2)
        paper.pen(22, ink_on(metals[at]), bold=True)
        paper.say(x, top + 1.5, _WIDTH, str(at + 1), align="C")
        paper.pen(11, ink_on(metals[at]), bold=True)
        total = _POINTS.say(locale.language).format(spoken(points, "number", locale))
        paper.say(x, top + 11.5, _WIDTH, total, align="C")
        if note:
            paper.pen(9)
            top -= paper.leading
            paper.say(x, top - 1.5, _WIDTH, note, align="C")
        paper.pen(12, bold=True)
        lines = paper.lines(name, _WIDTH, 2)
        paper.put(x, top - 1.5 - len(lines) * paper.leading, _WIDTH, lines, align="C")
    return floor + 8
