"""What GIFT and Moodle XML share: texts that may be HTML, and answers weighted in percent."""

import html
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from engage_chassis.contract.refusals import Refused
from engage_tables.text import legible
from engage_trivia.imports.formats import items
from engage_trivia.imports.formats.items import Fields, Item

FULL = 99.5

_BLOCKS = "p|div|br|hr|li|ul|ol|dl|dt|dd|h[1-6]|pre|blockquote|table|thead|tbody|tr|td|th|center"
_INLINE = "a|b|i|u|s|em|strong|span|font|code|tt|kbd|small|big|mark|sub|sup|strike|label|o:p"
_MEDIA = "img|audio|video|source|track|iframe|object|embed"
# Any other tag is somebody's text, such as `List<String>`.
_TAG = re.compile(rf"</?(?:({_BLOCKS})|{_INLINE}|{_MEDIA})(?:\s[^<>=]*+=[^<>]*+|\s*/?)>", re.I)
_SHOWS_MEDIA = re.compile(rf"<(?:{_MEDIA})\s[^<>=]*+=|!\[[^\[\]]*+\]\([^()]*+\)", re.I)
_MARKDOWN_PICTURE = re.compile(r"!\[[^\[\]]*+\]\([^()]*+\)")
_MARKDOWN_MARKS = re.compile(r"(?<![\w*])(\*\*|`)([^*`]++)\1(?!\w)")
_MARKED_UP = re.compile(r"[^<>\s]\s*+</\w+>|[^\w\s] ?<br ?/?>|\w<br ?/?>|<img\s[^<>]*src", re.I)
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<(style|script)\b[^<>]*+>[^<]*+</\1>", re.I | re.S)
_RAISED_OR_LOWERED = re.compile(r"<(su[bp])>([^<>]*+)</\1>", re.I)
_ENTITY = re.compile(r"&#?\w{1,30};")
_PLAIN = "0123456789+-"
_SMALL = {
    "sup": str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    "sub": str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋"),
}
_WILDCARD = re.compile(r"(?<!\\)\*")


class Answer(NamedTuple):
    text: str
    weight: float


class Range(NamedTuple):
    middle: float
    tolerance: float

    def covers(self, other: "Range") -> bool:
        return abs(self.middle - other.middle) + other.tolerance <= self.tolerance


def readable(text: str, style: str, item: Item) -> str:
    """`style` is Moodle's name for a text's format. Undeclared, tags may be the subject."""
    if not style.startswith("plain"):
        if _SHOWS_MEDIA.search(text):
            item.note(Refused("note_media"))
        text = _MARKDOWN_PICTURE.sub("", text)
        if style == "markdown":
            text = _MARKDOWN_MARKS.sub(r"\2", text)
        if style == "html" or _MARKED_UP.search(text):
            text = _RAISED_OR_LOWERED.sub(_small, _HIDDEN.sub("", text))
            text = _TAG.sub(lambda tag: " " if tag[1] else "", text)
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return " ".join(legible(text).split())


def _small(found: re.Match[str]) -> str:
    tag, text = found[1].lower(), found[2].strip()
    if not text.strip(_PLAIN):
        return text.translate(_SMALL[tag])
    if tag == "sup" and text in ("st", "nd", "rd", "th", "er", "o", "a", "º", "ª", "®"):
        return text
    return ("^" if tag == "sup" else "_") + (text if len(text) == 1 else f"({text})")


def category(path: str) -> str:
    """The last step of `$course$/top/History`."""
    last = re.split(r"(?<!/)/(?!/)", path.strip().rstrip("/"))[-1].replace("//", "/").strip()
    return "" if last == "top" or last.startswith("$") else last


def choice(answers: Sequence[Answer], item: Item, *, single: bool | None) -> Fields:
    """`single` is None where the file does not say."""
    full = sum(each.weight >= FULL for each in answers)
    if single is False or not full:
        fields = items.choice([(text, weight > 0) for text, weight in answers], several=not single)
        if single and fields["kind"] == "multiple":
            raise Refused("item_no_full_key")
        return fields | ({"partial": True} if fields["kind"] == "multiple" else {})
    _note_partial_credit(answers, item)
    if full > 1:
        item.note(Refused("note_several_keys"))
    return items.choice([(text, weight >= FULL) for text, weight in answers])


def typed(answers: Sequence[Answer], item: Item) -> Fields:
    full = [text for text, weight in answers if weight >= FULL]
    exact = [text.replace("\\*", "*") for text in full if not _WILDCARD.search(text)]
    if full and not exact:
        raise Refused("item_wildcard")
    if len(exact) < len(full):
        item.note(Refused("note_wildcard"))
    _note_partial_credit(answers, item)
    return items.typed(exact)


def numeric(answers: Sequence[Answer], item: Item) -> Fields:
    """Each answer is `n`, `n:tolerance` or `low..high`."""
    ranges = [_range(text, item) for text, weight in answers if weight >= FULL and text != "*"]
    if not ranges:
        raise Refused("item_no_key")
    widest = max(ranges, key=lambda each: each.tolerance)
    if not all(map(widest.covers, ranges)):
        raise Refused("item_several_numbers")
    _note_partial_credit(answers, item)
    return {"kind": "number", "right": widest.middle, "tolerance": widest.tolerance}


def _range(text: str, item: Item) -> Range:
    def number(part: str) -> float:
        # Moodle's own decimal mark is the point, so it is no cause for a note.
        return items.number(part, Item(item.at, item.unit))

    if not text:
        raise Refused("item_no_key")
    if ".." in text:
        low, high = (Decimal(str(number(end))) for end in text.split("..", 1))
        if not (low.is_finite() and high.is_finite()):
            raise Refused("item_not_a_number", value=items.quoted(text))
        return Range(float((low + high) / 2), float(abs(high - low) / 2))
    middle, _, tolerance = text.partition(":")
    return Range(number(middle), abs(number(tolerance.strip() or "0")))


def _note_partial_credit(answers: Sequence[Answer], item: Item) -> None:
    if any(0 < each.weight < FULL for each in answers):
        item.note(Refused("note_partial_credit"))
