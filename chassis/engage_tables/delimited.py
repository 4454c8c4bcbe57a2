"""Split CSV and its relatives into rows.

The standard library's reader lets one unclosed quote swallow the rows after it, and drops the
quotes from a cell such as `"Hamlet" is a play`. Here the first spoils only its own row.
"""

import re
from collections.abc import Iterator

from engage_chassis.contract.refusals import Refused
from engage_tables.rows import MOST_CELLS, Fault, Row

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
# How exports, ours among them, keep a spreadsheet from taking text for a formula or a number.
_GUARDED = re.compile(r"""="([^"]*)"|'([=+\-@].*|0\d+|\d{5,})""", re.DOTALL)


def separators(text: str) -> tuple[str, str]:
    """The characters that may part its cells, and the text without a `sep=` line."""
    declared = _DECLARED.match(text)
    return (declared[1], text[declared.end() :]) if declared else (_SEPARATORS, text)


def split(text: str, separator: str) -> Iterator[Row]:
    # Counted first, quoted or not: splitting that many would take ten seconds.
    if text.count(separator) + text.count("\n") > MOST_CELLS:
        raise Refused("import_too_many_rows")
    mark = re.escape(separator)
    field = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    number = 1
    cells: list[str] = []
    fault: Fault | None = None
    for found in field.finditer(text):
        quoted, bare, end = found.groups()
        cell = (bare if quoted is None else quoted.replace('""', '"')).strip()
        if quoted is None and cell.startswith('"') and cell.count('"') % 2:
            fault = "row_open_quote"
        guarded = _GUARDED.fullmatch(cell) if cell else None
        cells.append((guarded[1] or guarded[2] or "") if guarded else cell)
        if end != separator:
            if any(cells):
                yield Row(number, tuple(cells), fault)
            number, cells, fault = number + 1, [], None
