"""What a file would import and what it would not, in the reader's language."""

from itertools import islice
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language, View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import problems
from engage_questions.kinds import Question
from engage_tables.text import legible
from engage_trivia.imports.formats import recognition
from engage_trivia.imports.formats.items import Attachment, Item, Unit
from engage_trivia.imports.formats.recognition import Format

MOST_ITEMS = 20_000
_LONGEST_CATEGORY = 120
_EXCERPT = 160

_question: TypeAdapter[Question] = TypeAdapter(Question)
_UNITS: dict[Unit, Words] = {
    "row": Words("Fila", "Row"),
    "line": Words("Línea", "Line"),
    "entry": Words("Pregunta", "Question"),
}
_COLUMN = Words("columna", "column")


class Note(View):
    code: str
    detail: str


class Placed(View):
    at: int
    """Its row, its first line, or in JSON its position. From 1."""
    place: str
    """The same in words, with the sheet if the file has several."""
    text: str


class Ready(Placed):
    kind: str
    right: list[str]
    """The key, in words."""
    question: Question
    """As an activity's settings and the bank take it."""
    category: str | None
    language: Language | None
    notes: list[Note]
    """What was changed or left out."""
    attachments: list[Attachment]


class Skipped(Placed):
    code: str
    reason: str
    """Begins with the place, and the column at fault if there is one."""


class Preview(View):
    format: Format
    questions: list[Ready]
    skipped: list[Skipped]
    notice: str | None
    """Set when the file has no questions at all."""


def of(data: bytes, language: Language) -> Preview:
    format, found = recognition.read(data)
    items = list(islice(found, MOST_ITEMS + 1))
    if len(items) > MOST_ITEMS:
        raise Refused("import_too_many_questions", most=MOST_ITEMS)
    several_sheets = len({item.sheet for item in items}) > 1
    judged = [_judged(item, language, several_sheets) for item in items]
    return Preview(
        format=format,
        questions=[each for each in judged if isinstance(each, Ready)],
        skipped=[each for each in judged if isinstance(each, Skipped)],
        notice=None if items else _say(Refused("import_no_questions"), language),
    )


def _say(refusal: Refused, language: Language) -> str:
    return problems.describe(refusal, language).detail


def _judged(item: Item, language: Language, several_sheets: bool) -> Ready | Skipped:
    place = f"{_UNITS[item.unit].say(language)} {item.at}"
    place += f" ({item.sheet})" if several_sheets else ""
    try:
        question = _validated(item, language)
    except Refused as fault:
        column = f", {_COLUMN.say(language)} {fault.field}" if fault.field else ""
        return Skipped(
            at=item.at,
            place=place,
            text=" ".join(item.text[:_EXCERPT].split()),
            code=fault.code,
            reason=f"{place}{column}: {_say(fault, language)}",
        )
    return Ready(
        at=item.at,
        place=place,
        text=question.text,
        kind=question.kind,
        right=_key_in_words(question),
        question=question,
        category=" ".join(legible(item.category).split())[:_LONGEST_CATEGORY] or None,
        language=item.language,
        notes=[Note(code=note.code, detail=_say(note, language)) for note in item.notes],
        attachments=list(item.attachments.values()),
    )


def _validated(item: Item, language: Language) -> Question:
    if item.fault:
        raise item.fault
    fields = {"text": " ".join(item.text.split()), **item.fields}
    try:
        return _question.validate_python(fields)
    except ValidationError as error:
        faults = error.errors()
        if all(_is_long_explanation(fault["loc"], fault["type"]) for fault in faults):
            item.note(Refused("note_explanation"))
            return _question.validate_python(fields | {"explanation": None})
        raise _refusal(error, item, language) from None


def _is_long_explanation(path: tuple[Any, ...], code: str) -> bool:
    return path[1:2] == ("explanation",) and code == "string_too_long"


def _refusal(error: ValidationError, item: Item, language: Language) -> Refused:
    fault = error.errors()[0]
    part, most = fault["loc"][1:2], fault.get("ctx", {}).get("max_length", 0)
    match fault["type"]:
        case "blank" if part == ("text",):
            return Refused("item_no_wording")
        case "string_too_long" if part == ("text",):
            return Refused("item_long_wording", most=most)
        case "string_too_long" if part in (("options",), ("pairs",), ("right",)):
            return Refused("item_long_answer", most=most)
        case "too_long":
            return Refused("item_many_answers", most=most)
        case "option_empty":
            pictured = any(note.code == "note_media" for note in item.notes)
            return Refused("item_picture_option" if pictured else "item_empty_option")
        case "option_repeated":
            return Refused("option_repeated")
    detail = problems.describe(problems.InvalidInput(error, item.fields), language).detail
    return Refused("item_invalid", detail=detail)


def _key_in_words(question: Question) -> list[str]:
    match question.kind:
        case "single" | "multiple":
            return [option.wording for option in question.options if option.right]
        case "typed":
            return list(question.right)
        case "yes_no":
            return [str(question.right)]
        case "number":
            return [question.describe(question.right)]
        case "pairs":
            return [f"{pair.left.wording} → {pair.right.wording}" for pair in question.pairs]
