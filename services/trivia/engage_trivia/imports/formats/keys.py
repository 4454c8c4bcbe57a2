"""The ways in which a key names options. Each gives their places from 0, or none at all."""

import re
from collections.abc import Mapping

from engage_tables.tables import heading_key

Options = Mapping[int, str]
"""By place, so that an empty column moves none of those after it."""

# With a decimal comma, a spreadsheet stores `1,3` as the number 1.3.
_BETWEEN = re.compile(r"\s+(?:y|and)\s+|[\s,;.|&+()\[\]]+", re.IGNORECASE)
_NAMED = re.compile(r"\b(?:option|opci[oó]n|answer|respuesta|choice)[ _]?(?=\w\b)", re.IGNORECASE)


def by_position(key: str, options: Options) -> set[int]:
    return _by_label(re.sub(r"[.,]0+$", "", key), "123456789", options)


def by_letter(key: str, options: Options) -> set[int]:
    return _by_label(key.upper(), "ABCDEFGHIJ", options)


def by_text(key: str, options: Options) -> set[int]:
    exact = {at for at, text in options.items() if text == key}
    found = exact or {at for at, text in options.items() if _loose(text) == _loose(key)}
    return found if len(found) == 1 else set()


def _loose(text: str) -> str:
    # Signs tell "-1" from "1" and "C#" from "C++", so only words are compared without them.
    return heading_key(text) if text.replace(" ", "").isalpha() else text.casefold()


def _by_label(key: str, labels: str, options: Options) -> set[int]:
    marks = filter(None, _BETWEEN.split(_NAMED.sub("", key)))
    places = {labels.find(mark) if len(mark) == 1 else -1 for mark in marks}
    return places if places <= options.keys() else set()
