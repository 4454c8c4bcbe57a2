"""Moodle XML: a `<quiz>` of `<question type="…">`."""

import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from engage_chassis.contract.refusals import Refused
from engage_trivia.imports.formats import items, moodle
from engage_trivia.imports.formats.items import Fields, Item
from engage_trivia.imports.formats.moodle import Answer

_START = re.compile(r"\s*+<(?:\?xml|!--|!DOCTYPE|quiz\b)", re.IGNORECASE)
# The text is decoded already, and a declaration after a blank line would be an error.
_DECLARATION = re.compile(r"<\?xml[^<>\n]*\?>")
_MISMATCHED_TAG = 7
_DEEPEST = 100


class _Builder(TreeBuilder):
    """Remembers the line on which each question begins, and each tag still open."""

    def __init__(self) -> None:
        super().__init__()
        self.expat: Any = None
        self.lines: dict[Element, int] = {}
        self.open: list[tuple[str, int]] = []

    def start(self, tag: str, attributes: dict[str, str], /) -> Element:
        element = super().start(tag.lower(), attributes)
        self.open.append((tag, self.expat.CurrentLineNumber))
        if len(self.open) > _DEEPEST:
            raise Refused("import_xml_broken", line=self.expat.CurrentLineNumber)
        if element.tag == "question":
            self.lines[element] = self.expat.CurrentLineNumber
        return element

    def end(self, tag: str, /) -> Element:
        self.open.pop()
        return super().end(tag.lower())


def recognises(text: str) -> bool:
    return bool(_START.match(text))


def read(text: str) -> Iterator[Item]:
    category = ""
    for question, at in _questions(text).items():
        if question.get("type") == "category":
            category = moodle.category(_raw(question.find("category")))
        else:
            yield Item(at, "line", category=category).read(_question, question)


def _questions(text: str) -> dict[Element, int]:
    builder = _Builder()
    parser = DefusedXMLParser(target=builder)
    builder.expat = parser.parser
    try:
        parser.feed(_DECLARATION.sub("", text, count=1))
        root = parser.close()
    except DefusedXmlException as error:
        raise Refused("import_entities") from error
    except ParseError as error:
        line = error.position[0]
        if error.code == _MISMATCHED_TAG and builder.open:
            tag, opened = builder.open[-1]
            raise Refused(
                "import_xml_unclosed", tag=items.quoted(tag), opened=opened, line=line
            ) from error
        raise Refused("import_xml_broken", line=line) from error
    if root.tag != "quiz":
        raise Refused("import_unknown_format")
    return builder.lines


def _raw(element: Element | None) -> str:
    """Files written by hand leave out `<text>`, or put HTML straight into it."""
    if element is None:
        return ""
    inner = element.find("text")
    if inner is None:
        return (element.text or "").strip()
    markup = "".join(tostring(child, encoding="unicode") for child in inner)
    return f"{inner.text or ''}{markup}".strip()


def _text(element: Element | None, item: Item) -> str:
    style = "" if element is None else element.get("format", "")
    return moodle.readable(_raw(element), style, item)


def _flag(question: Element, name: str) -> bool | None:
    value = _raw(question.find(name))
    return value == "1" if value in ("0", "1") else items.truth(value)


def _question(item: Item, question: Element) -> Fields:
    item.text = _text(question.find("questiontext"), item)
    pictures = [*question.findall("image"), *question.findall("image_base64")]
    if any(text.strip() for picture in pictures for text in picture.itertext()):
        item.note(Refused("note_media"))
    return _kind(question, item) | items.explained(_text(question.find("generalfeedback"), item))


def _kind(question: Element, item: Item) -> Fields:
    match question.get("type", "").strip().lower():
        case "multichoice":
            return _choice(question, item, single=_flag(question, "single"))
        case "multichoiceset" | "oumultiresponse":
            return _choice(question, item, single=False) | {"partial": False}
        case "truefalse":
            return _true_or_false(question, item)
        case "shortanswer":
            answers = [Answer(_raw(each), _weight(each)) for each in question.findall("answer")]
            return moodle.typed(answers, item)
        case "numerical":
            return _numeric(question, item)
        case "matching" | "match" | "ddmatch":
            rows = question.findall("subquestion")
            couples = [(_text(row, item), _text(row.find("answer"), item)) for row in rows]
            return items.pairs([couple for couple in couples if any(couple)], item)
        case "essay":
            raise Refused("item_essay")
        case "cloze" | "multianswer":
            raise Refused("item_cloze")
        case "":
            raise Refused("item_no_type")
        case other:
            raise Refused("item_unsupported", type=items.quoted(other))


def _weight(answer: Element) -> float:
    given = answer.get("fraction", "").strip().removesuffix("%") or "0"
    if not re.fullmatch(r"[+-]?\d+([.,]\d*)?", given):
        raise Refused("item_not_a_number", value=items.quoted(given))
    return float(given.replace(",", "."))


def _choice(question: Element, item: Item, *, single: bool | None) -> Fields:
    # Generators leave spare answers empty. One that is only a picture is not spare.
    given = [each for each in question.findall("answer") if _raw(each) or _weight(each) > 0]
    fields = moodle.choice(
        [Answer(_text(each, item), _weight(each)) for each in given], item, single=single
    )
    return fields | ({"lock_order": True} if _flag(question, "shuffleanswers") is False else {})


def _true_or_false(question: Element, item: Item) -> Fields:
    right = [each for each in question.findall("answer") if _weight(each) > 0]
    if len(right) != 1:
        raise Refused("item_no_key")
    return items.yes_no(_text(right[0], item))


def _numeric(question: Element, item: Item) -> Fields:
    def written(answer: Element) -> str:
        tolerance = _raw(answer.find("tolerance")) or _raw(question.find("tolerance"))
        return _raw(answer) if _raw(answer) in ("", "*") else f"{_raw(answer)}:{tolerance}"

    answers = [Answer(written(each), _weight(each)) for each in question.findall("answer")]
    return moodle.numeric(answers, item) | {"unit": _raw(question.find("units/unit/unit_name"))}
