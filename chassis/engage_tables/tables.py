"""Find the tables in a file by their headings."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import islice
from statistics import multimode

from openpyxl.utils import get_column_letter

from engage_chassis.contract.refusals import Refused
from engage_tables import delimited, workbooks
from engage_tables.files import is_workbook
from engage_tables.rows import MOST_ROWS, Row, Sheet
from engage_tables.text import decode

_ROWS_SEARCHED = 40
_MOST_COLUMNS = 1000
_LONGEST_HEADING = 200

Identify = Callable[[str], str | None]
"""Given a heading as `heading_key` leaves it, the caller's name for that column, if it has one."""
Enough = Callable[[Set[str]], bool]
"""Whether a row that names these columns can be the header."""


@dataclass(frozen=True)
class Table:
    sheet: str
    header: Row
    columns: Mapping[str, int]
    """The place of each column that was identified; of the first, if two have one name."""
    rows: Sequence[Row]
    """Those under the header, without blank ones and without repeats of the header."""
    twice: Set[str]
    """The names that more than one heading has, for a caller that will not choose."""

    def cell(self, row: Row, column: str) -> str:
        return row.cell(self.columns.get(column))

    def heading(self, column: str) -> str:
        """As the file has it, on one line."""
        return " ".join(self.cell(self.header, column).split())

    def letter(self, column: str) -> str:
        return get_column_letter(self.columns[column] + 1)


def heading_key(heading: str) -> str:
    """Lower-case words without accents or punctuation: `Opción_1:` gives `opcion 1`."""
    letters = unicodedata.normalize("NFKD", heading[:_LONGEST_HEADING]).casefold()
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W\d_]+|\d+|#", bare))


def by_name(names: Mapping[str, Sequence[str]]) -> Identify:
    """For columns whose every accepted heading can be listed."""
    return {heading_key(each): name for name, known in names.items() for each in known}.get


def read_tables(data: bytes, identify: Identify, enough: Enough) -> list[Table]:
    """One for each sheet that has such a header, so possibly none."""
    if not is_workbook(data):
        return text_tables(decode(data), identify, enough)
    found = (_table(sheet, identify, enough) for sheet in workbooks.sheets(data))
    return [table for table in found if table]


def text_tables(text: str, identify: Identify, enough: Enough) -> list[Table]:
    """The separator is the one under which the header makes most sense."""
    separators, text = delimited.separators(text)

    def table(separator: str, most: int | None = None) -> Table | None:
        return _table(Sheet("", islice(delimited.split(text, separator), most)), identify, enough)

    trials = {each: trial for each in separators if (trial := table(each, 2 * _ROWS_SEARCHED))}
    if not trials:
        return []
    best = table(max(trials, key=lambda each: _sense(trials[each])))
    return [replace(best, rows=[_checked(row, best.header) for row in best.rows])] if best else []


def read_unheaded(data: bytes) -> list[Table]:
    """For a file with no headings: every row of each sheet, under a blank header numbered 0."""
    sheets = workbooks.sheets(data) if is_workbook(data) else [_unheaded_text(decode(data))]
    tables = []
    for sheet in sheets:
        rows = list(islice(sheet.rows, MOST_ROWS))
        if len(rows) >= MOST_ROWS:
            raise Refused("import_too_many_rows")
        header = Row(0, ("",) * _usual_length(rows[:_ROWS_SEARCHED]))
        checked = [_checked(row, header) for row in rows] if not sheet.name else rows
        tables.append(Table(sheet.name, header, {}, checked, frozenset()))
    return tables


def _unheaded_text(text: str) -> Sheet:
    """The separator is the one that parts most rows into most cells."""
    separators, text = delimited.separators(text)

    def cells(separator: str) -> int:
        return _usual_length(list(islice(delimited.split(text, separator), _ROWS_SEARCHED)))

    # Of two that do as well, the comma is the likelier to be part of a name.
    return Sheet("", delimited.split(text, max(separators[::-1], key=cells)))


def _usual_length(rows: Sequence[Row]) -> int:
    return max(multimode(len(row.cells) for row in rows), default=0)


def _sense(table: Table) -> tuple[int, int, int]:
    faults = sum(_checked(row, table.header).fault is not None for row in table.rows)
    return len(table.columns), table.header.width, -faults


def _checked(row: Row, header: Row) -> Row:
    # An unquoted separator in a cell has pushed the rest of the row to the right.
    overflows = any(row.cells[len(header.cells) :])
    return replace(row, fault=row.fault or "row_overflows") if overflows else row


def _table(sheet: Sheet, identify: Identify, enough: Enough) -> Table | None:
    left = iter(sheet.rows)
    top = list(islice(left, _ROWS_SEARCHED))
    names = [
        [identify(heading_key(cell)) if cell else None for cell in row.cells[:_MOST_COLUMNS]]
        for row in top
    ]
    known = [set(filter(None, row)) for row in names]
    candidates = [at for at in range(len(top)) if known[at] and enough(known[at])]
    if not candidates:
        return None
    # A title may happen to name a column, but the header names more.
    at = max(candidates, key=lambda each: (len(known[each]), top[each].width))
    header, rows = top[at], [*top[at + 1 :], *islice(left, MOST_ROWS)]
    if len(rows) >= MOST_ROWS:
        raise Refused("import_too_many_rows")
    return Table(
        sheet=sheet.name,
        header=header,
        columns={name: names[at].index(name) for name in names[at] if name},
        rows=[row for row in rows if row.cells != header.cells],
        twice={name for name in known[at] if names[at].count(name) > 1},
    )
