"""A row of text, as both kinds of file give it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

MOST_ROWS = 200_000
MOST_CELLS = 4_000_000

Fault = Literal["row_open_quote", "row_overflows"]


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it: from 1, counting titles and blank rows."""
    cells: tuple[str, ...]
    fault: Fault | None = None
    """The code of a refusal, if the cells may not be under their own headings."""

    def cell(self, place: int | None) -> str:
        """Empty past the row's end, and for a column that the table lacks."""
        return self.cells[place] if place is not None and place < len(self.cells) else ""

    @property
    def width(self) -> int:
        """Up to the last cell with something in it."""
        return max((at + 1 for at, cell in enumerate(self.cells) if cell), default=0)


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty for a CSV."""
    rows: Iterable[Row]
    """Without the blank ones."""
