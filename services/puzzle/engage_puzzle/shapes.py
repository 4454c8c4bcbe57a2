"""The geometry of a cut, in the picture's pixels. `web/play/shapes.ts` draws the same outlines.

Every piece has the same size, so that a size tells of no cell. Where the grid does not divide the
picture, neighbours share a line of pixels.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

Point = tuple[float, float]
Edges = tuple[int, int, int, int]
"""Top, right, bottom and left: 1 is a knob, -1 a socket and 0 straight."""

BLEED = 2
"""How far a piece's pixels pass its outline, so that no seam shows between two."""

# Four cubic curves: along an edge from its middle, and outwards, in units of a cell's short side.
_HALF = ((-0.15, 0.0), (-0.05, 0.0), (-0.06, 0.05), (-0.1, 0.1), (-0.17, 0.19), (-0.09, 0.26))
_DEPTH = 0.26
_KNOB = (*_HALF, (0.0, _DEPTH), *((-along, out) for along, out in reversed(_HALF)))
_STEPS = 12


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    columns: int
    rows: int
    interlocking: bool

    @property
    def cell(self) -> tuple[int, int]:
        return ceil(self.width / self.columns), ceil(self.height / self.rows)

    @property
    def margin(self) -> int:
        """Around the cell, on each side of a piece's image."""
        return BLEED + (ceil(_DEPTH * min(self.cell)) if self.interlocking else 0)

    def corner(self, cell: int) -> tuple[int, int]:
        (row, column), (width, height) = divmod(cell, self.columns), self.cell
        return (
            column * (self.width - width) // (self.columns - 1),
            row * (self.height - height) // (self.rows - 1),
        )

    def edges(self, cell: int) -> Edges:
        """Knobs alternate like a chessboard's colours, so an outline suits many cells."""
        row, column = divmod(cell, self.columns)
        upright = (-1 if (row + column) % 2 else 1) * self.interlocking
        return (
            upright * (row > 0),
            -upright * (column < self.columns - 1),
            upright * (row < self.rows - 1),
            -upright * (column > 0),
        )

    def outline(self, edges: Edges) -> Iterator[Point]:
        """Clockwise, from the cell's corner."""
        (width, height), unit = self.cell, min(self.cell)
        sides = (
            (0, 0, 1, 0, width),
            (width, 0, 0, 1, height),
            (width, height, -1, 0, width),
            (0, height, 0, -1, height),
        )
        for (x, y, dx, dy, length), edge in zip(sides, edges, strict=True):
            yield x, y
            for along, out in _knob() if edge else ():
                ahead, aside = length / 2 + along * unit, out * unit * edge
                yield x + dx * ahead + dy * aside, y + dy * ahead - dx * aside


def _knob() -> Iterator[Point]:
    for first in range(0, len(_KNOB) - 1, 3):
        for step in range(_STEPS + 1):
            t = step / _STEPS
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3)
            pulls = list(zip(weights, _KNOB[first : first + 4], strict=True))
            yield sum(w * x for w, (x, _) in pulls), sum(w * y for w, (_, y) in pulls)
