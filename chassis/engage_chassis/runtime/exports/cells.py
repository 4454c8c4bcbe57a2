"""How a value is written in a file. Pure."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.results import Heading, Unit

Cell = bool | int | float | str | datetime | None
Plain = int | float | str | datetime | None

_YES, _NO = Words("Sí", "Yes"), Words("No", "No")
_SUFFIXES: dict[Unit, str] = {"duration": " (s)", "percent": " (%)"}
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_NUMBER_OR_DATE = re.compile(r"(?=\D*\d)[\d\s.,:/%$€()-]+(?:[eE][+-]?\d+)?")


@dataclass(frozen=True)
class Locale:
    language: Language
    zone: ZoneInfo


def header(column: Heading) -> str:
    return column.title + _SUFFIXES.get(column.unit, "")


def without_controls(text: str) -> str:
    return _CONTROLS.sub("", text)


def plain(value: Cell, unit: Unit, locale: Locale) -> Plain:
    """For a spreadsheet: durations in seconds, and times on the event's wall clock."""
    if isinstance(value, str):
        return without_controls(value)
    if isinstance(value, bool):
        return (_YES if value else _NO).say(locale.language)
    if isinstance(value, datetime):
        return value.astimezone(locale.zone).replace(tzinfo=None, microsecond=0)
    return value / 1000 if value is not None and unit == "duration" else value


def csv_field(value: Plain, decimal_mark: str) -> str:
    """CSV has no types, so an apostrophe marks text that would be read as something else."""
    if value is None:
        return ""
    if isinstance(value, str):
        guard = "'" if _FORMULA.match(value) or _NUMBER_OR_DATE.fullmatch(value) else ""
        return '"' + guard + value.replace('"', '""') + '"'
    if isinstance(value, datetime):
        return f'"{value}"'
    return str(value).removesuffix(".0").replace(".", decimal_mark)


def spoken(value: Cell, unit: Unit, locale: Locale) -> str:
    """For a reader, as the panel would show it."""
    written = plain(value, "text", locale)
    if written is None:
        return "—"
    if isinstance(written, str):
        return " ".join(written.split())
    if isinstance(written, datetime):
        return f"{written:%Y-%m-%d %H:%M}"
    if unit == "duration":
        minutes, tenths = divmod(round(written / 100), 600)
        seconds = f"{_number(tenths / 10, locale)} s"
        return f"{minutes} min {seconds}" if minutes else seconds
    return _number(written, locale) + (" %" if unit == "percent" else "")


def _number(value: float, locale: Locale) -> str:
    english = f"{value:,.2f}".rstrip("0").rstrip(".")
    return english if locale.language == "en" else english.translate(str.maketrans(",.", ".,"))


def file_stem(*parts: str) -> str:
    """Letters and digits of any script, joined by hyphens, and short enough for any disk."""
    text = unicodedata.normalize("NFC", " ".join(part[:40] for part in parts).lower())
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return "-".join(kept.split()).encode()[:200].decode(errors="ignore")
