"""Write rows to a CSV or XLSX file as they come, holding none of them."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import chain, islice
from tempfile import TemporaryDirectory
from typing import IO, Any, Literal

from xlsxwriter import Workbook

from engage_chassis.contract.results import Unit
from engage_chassis.runtime import background
from engage_chassis.runtime.exports import cells
from engage_chassis.runtime.exports.cells import Locale
from engage_chassis.runtime.exports.sheets import Row, Sheet

Separator = Literal["comma", "semicolon"]

ROWS_PER_WORKSHEET = 1_048_575
"""Excel's limit, less the header. Further rows go on in another worksheet."""

# Where lists take a semicolon, it is because numbers take the comma.
_MARKS: dict[Separator, tuple[str, str]] = {"comma": (",", "."), "semicolon": (";", ",")}
_WIDTHS: dict[Unit, int] = {"text": 28, "time": 20}


def write_csv(
    file: IO[bytes], sheet: Sheet, rows: Iterable[Row], locale: Locale, separator: Separator
) -> None:
    between, decimal_mark = _MARKS[separator]

    def line(values: Iterable[cells.Plain]) -> None:
        fields = (cells.csv_field(value, decimal_mark) for value in values)
        file.write(f"{between.join(fields)}\r\n".encode())

    # Without the mark, Excel guesses another encoding and spoils the accents.
    file.write("\ufeff".encode())
    line(map(cells.header, sheet.columns))
    for row in rows:
        line(_plain(row, sheet, locale))


def write_xlsx(file: IO[bytes], sheet: Sheet, rows: Iterable[Row], locale: Locale) -> None:
    with TemporaryDirectory() as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        workbook = Workbook(file, options | {"default_date_format": "yyyy-mm-dd hh:mm:ss"})
        left = iter(rows)
        _fill(workbook, sheet, islice(left, ROWS_PER_WORKSHEET), locale)
        for first in left:
            _fill(workbook, sheet, chain([first], islice(left, ROWS_PER_WORKSHEET - 1)), locale)
        background.off_loop(workbook.close)


def _plain(row: Row, sheet: Sheet, locale: Locale) -> Sequence[cells.Plain]:
    return [cells.plain(value, c.unit, locale) for value, c in zip(row, sheet.columns, strict=True)]


def _fill(workbook: Any, sheet: Sheet, rows: Iterable[Row], locale: Locale) -> None:
    name = re.sub(r"[\[\]:*?/\\']", " ", sheet.title)[:27]
    earlier = len(workbook.worksheets())
    worksheet = workbook.add_worksheet(f"{name} {earlier + 1}" if earlier else name)
    heading = workbook.add_format({"bold": True, "bottom": 1})
    # The text format keeps "007" as text even after someone edits its cell.
    text = workbook.add_format({"num_format": "@"})
    for place, column in enumerate(sheet.columns):
        title = cells.header(column)
        worksheet.set_column(place, place, max(_WIDTHS.get(column.unit, 10), len(title) + 4))
        worksheet.write_string(0, place, title, heading)
    worksheet.freeze_panes(1, 0)
    number = 0
    for number, row in enumerate(rows, start=1):
        for place, value in enumerate(_plain(row, sheet, locale)):
            if isinstance(value, datetime):
                worksheet.write_datetime(number, place, value)
            elif isinstance(value, int | float):
                worksheet.write_number(number, place, value)
            elif value and value.startswith("<r>"):
                # Whole, XlsxWriter would take it for its own markup and leave it unescaped.
                worksheet.write_rich_string(number, place, "<", "r", value[2:], text)
            elif value:
                worksheet.write_string(number, place, value, text)
    worksheet.autofilter(0, 0, number, len(sheet.columns) - 1)
