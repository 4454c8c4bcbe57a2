"""Open Trivia DB's JSON. A file does not say which of the four encodings its texts have."""

import html
import json
import re
from base64 import b64decode
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import unquote, unquote_plus

from engage_chassis.contract.refusals import Refused
from engage_tables.text import legible
from engage_trivia.imports.formats import items
from engage_trivia.imports.formats.items import Fields, Item

Decode = Callable[[str], str]

_START = re.compile(r'\s*+(?:\{\s*+["}]|\[\s*+[\[{\]])')
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4})++(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
_ENTITY = re.compile(r"&#?\w{1,30};")


def recognises(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str) -> Iterator[Item]:
    entries = _entries(_parsed(text))
    known = [each for each in entries if isinstance(each, dict) and "correct_answer" in each]
    if entries and not known:
        raise Refused("import_unknown_format")
    decode = _encoding([_string(each.get("question")) for each in known])
    for at, entry in enumerate(entries, start=1):
        yield Item(at, "entry").read(_question, entry, decode)


def _parsed(text: str) -> Any:
    try:
        # Numbers stay as they were written: an answer of 1.50 is not 1.5.
        return json.loads(text, parse_int=str, parse_float=str, strict=False)
    except json.JSONDecodeError as error:
        raise Refused("import_json_broken", line=error.lineno) from error
    except RecursionError as error:
        raise Refused("import_unknown_format") from error


def _entries(value: Any) -> list[Any]:
    """From one reply, a list of replies, or a bare list of questions."""
    entries: list[Any] = []
    for part in value if isinstance(value, list) else [value]:
        inner = part.get("results", part.get("questions")) if isinstance(part, dict) else None
        entries += inner if isinstance(inner, list) else [part]
    return entries


def _encoding(wordings: list[str]) -> Decode:
    """Judged on the whole file, since an answer such as `5%` or `Java` fits several."""
    given = list(filter(None, wordings))
    if not given or any(" " in each for each in given):
        return _from_html
    if sum(bool(_BASE64.fullmatch(each)) for each in given) > len(given) / 2:
        return _from_base64
    if any("%20" in each for each in given):
        return unquote
    return (
        unquote_plus
        if any(re.search(r"[^\W\d]\+|%[0-9A-F]{2}", each) for each in given)
        else _from_html
    )


def _from_html(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _from_base64(text: str) -> str:
    try:
        return b64decode(text, validate=True).decode()
    except ValueError:
        raise Refused("item_unreadable") from None


def _string(value: Any) -> str:
    return str(value) if isinstance(value, str | bool) else ""


def _question(item: Item, entry: Any, decode: Decode) -> Fields:
    def text(value: Any) -> str:
        return legible(decode(legible(_string(value)))).strip()

    if not isinstance(entry, dict):
        raise Refused("item_unreadable")
    item.text, item.category = text(entry.get("question")), text(entry.get("category"))
    right, wrong = text(entry.get("correct_answer")), entry.get("incorrect_answers")
    if not right:
        raise Refused("item_no_key")
    if text(entry.get("type")).lower() == "boolean":
        return items.yes_no(right)
    others = [text(each) for each in wrong] if isinstance(wrong, list) else []
    # Sorted, or the key would come first whenever a host turns shuffling off.
    return items.choice(sorted([(right, True), *((each, False) for each in others)]))
