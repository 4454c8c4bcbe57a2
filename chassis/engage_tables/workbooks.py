"""Read an XLSX file's cells as the text that its author saw."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from decimal import ROUND_HALF_UP, Decimal
from io import BytesIO
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from engage_chassis.contract.refusals import Refused
from engage_tables.rows import MOST_CELLS, Row, Sheet
from engage_tables.text import legible

_LAST_ROW = 1_048_576
_LOCALE = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_CURRENCY = re.compile(r"[$€£]")
_DECIMALS = re.compile(r"0\.([0#]{1,12})(?![0#E])")


def sheets(data: bytes) -> list[Sheet]:
    """Those that are not hidden."""
    try:
        with warnings.catch_warnings():
            # They tell of features that saving would lose, and nothing is saved.
            warnings.filterwarnings("ignore", module="openpyxl")
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            with closing(book):
                shown = (each for each in book.worksheets if each.sheet_state == "visible")
                return [Sheet(legible(each.title), tuple(_rows(each))) for each in shown]
    except Refused:
        raise
    # openpyxl lets through whatever its parsers raise.
    except Exception as error:
        raise Refused("import_damaged") from error


def _rows(worksheet: Any) -> Iterator[Row]:
    # Some programs declare a size that leaves rows out.
    worksheet.reset_dimensions()
    seen = 0
    for number, row in enumerate(worksheet.iter_rows(), start=1):
        seen += len(row)
        if number > _LAST_ROW or seen > MOST_CELLS:
            raise Refused("import_too_many_rows")
        cells = tuple(map(_text, row))
        if any(cells):
            yield Row(number, cells)


def _text(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(value):
            return "TRUE" if value else "FALSE"
        case int(value) | float(value):
            return _number(value, cell.number_format or "")
        case datetime() as moment:
            return str(moment.date() if moment.time() == time() else moment.replace(microsecond=0))
        case time() as hour:
            return hour.isoformat("seconds" if hour.second else "minutes")
        case value:
            return legible(unescape(str(value))).replace("\r\n", "\n").strip()


def _number(value: float, style: str) -> str:
    # Excel keeps 15 digits; any more are the noise of binary fractions.
    exact = Decimal(value if isinstance(value, int) else f"{value:.15g}")
    style = _LOCALE.sub(r"\1", style.partition(";")[0])
    if style.endswith("%") and not style.endswith("\\%"):
        return f"{_rounded(exact * 100, style, usual=0).normalize():f}%"
    shown = _rounded(exact, style)
    digits = f"{shown.normalize():f}"
    if re.fullmatch("0{2,30}", style):
        return digits.zfill(len(style))
    if sign := _CURRENCY.search(style):
        digits = digits if shown == shown.to_integral_value() else f"{shown:f}"
        return f"{digits} {sign[0]}" if "0" in style[: sign.start()] else f"{sign[0]}{digits}"
    return digits


def _rounded(exact: Decimal, style: str, usual: int | None = None) -> Decimal:
    """Unless told, a style with no decimals keeps them: a key `1,3` may be hiding there."""
    places = len(found[1]) if (found := _DECIMALS.search(style)) else usual
    if places is None or exact == exact.to_integral_value():
        return exact
    return exact.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
