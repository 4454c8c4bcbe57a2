"""Write our template, empty or with questions in it."""

import json
from collections.abc import Sequence
from decimal import Decimal
from io import BytesIO
from typing import Annotated, Any

from pydantic import Field
from xlsxwriter import Workbook

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Input, Language
from engage_chassis.contract.text import Title
from engage_questions.faces import Face
from engage_questions.kinds import Question
from engage_tables.rows import Row
from engage_tables.tables import Table
from engage_tables.text import legible
from engage_trivia.imports import guide
from engage_trivia.imports.formats import patches, template
from engage_trivia.imports.preview import MOST_ITEMS

_LETTERS = "ABCDEFGH"
_TRUTHS = {
    "yes_no": (Words("No", "No"), Words("Sí", "Yes")),
    "true_false": (Words("Falso", "False"), Words("Verdadero", "True")),
}
_HEADINGS: dict[str, tuple[Words, int]] = {
    "question": (Words("Pregunta", "Question"), 48),
    **{
        f"option {at}": (Words(f"Opción {letter}", f"Option {letter}"), 20 if at < 4 else 10)
        for at, letter in enumerate(_LETTERS)
    },
    "key": (Words("Respuesta correcta", "Correct answer"), 20),
    "type": (Words("Tipo", "Type"), 16),
    "seconds": (Words("Segundos", "Seconds"), 10),
    "points": (Words("Puntos", "Points"), 10),
    "explanation": (Words("Explicación", "Explanation"), 36),
    "tolerance": (Words("Tolerancia", "Tolerance"), 11),
    "unit": (Words("Unidad", "Unit"), 10),
    "category": (Words("Categoría", "Category"), 16),
    "language": (Words("Idioma", "Language"), 10),
    "details": (Words("Más ajustes", "More settings"), 24),
}
_PLACES = {column: at for at, column in enumerate(_HEADINGS)}


class Exported(Input):
    question: Question
    category: Title | None = None
    language: Language | None = None


class Export(Input):
    questions: Annotated[list[Exported], Field(max_length=MOST_ITEMS)]


def workbook(entries: Sequence[Exported], language: Language) -> bytes:
    file = BytesIO()
    book = Workbook(file, {"in_memory": True})
    sheet = book.add_worksheet(Words("Preguntas", "Questions").say(language))
    heading = book.add_format({"bold": True, "bottom": 1, "bg_color": "#EEF0FA"})
    # As text, a spreadsheet turns no "1/2" into a date and no "=" into a formula.
    text = book.add_format({"num_format": "@", "valign": "top", "text_wrap": True})
    unwrapped = book.add_format({"num_format": "@", "valign": "top"})
    for place, (column, (title, width)) in enumerate(_HEADINGS.items()):
        sheet.set_column(place, place, width, unwrapped if column == "details" else text)
        sheet.write_string(0, place, title.say(language), heading)
    sheet.freeze_panes(1, 1)
    kinds = {"validate": "list", "source": [each.say(language) for each in template.KINDS.values()]}
    sheet.data_validation(1, _PLACES["type"], MOST_ITEMS, _PLACES["type"], kinds)
    for number, entry in enumerate(entries, start=1):
        for column, value in _row(entry, language).items():
            _write(sheet, number, _PLACES[column], value)
    guide.add_to(book, language)
    book.close()
    return file.getvalue()


def _write(sheet: Any, number: int, place: int, value: str) -> None:
    if value.startswith("<r>"):
        # Whole, XlsxWriter would take it for its own markup and leave it unescaped.
        sheet.write_rich_string(number, place, "<", "r", value[2:])
    elif value:
        sheet.write_string(number, place, value)


def _row(entry: Exported, language: Language) -> dict[str, str]:
    question = entry.question
    said = {
        "question": question.wording,
        "type": template.KINDS[question.kind].say(language),
        "seconds": str(question.seconds or ""),
        "points": "" if question.points is None else str(question.points),
        "explanation": question.explanation.text if question.explanation else "",
        "category": entry.category or "",
        "language": entry.language or "",
        **_answers(question, language),
    }
    cells = {column: legible(text).replace("\r", "").strip() for column, text in said.items()}
    cells["question"] = cells["question"] or "?"
    patch = _unsaid(question, cells)
    return cells | {"details": json.dumps(patch) if patch else ""}


def _answers(question: Question, language: Language) -> dict[str, str]:
    match question.kind:
        case "single" | "multiple":
            texts = {f"option {at}": _face(each) for at, each in enumerate(question.options)}
            return texts | {"key": ", ".join(_LETTERS[at] for at in question.right_ones)}
        case "yes_no":
            return {"key": _TRUTHS[question.labels][question.right].say(language)}
        case "typed":
            return {"key": " | ".join(each.replace("|", "/") for each in question.right)}
        case "number":
            tolerance = _number(question.tolerance) if question.tolerance else ""
            return {"key": _number(question.right), "tolerance": tolerance, "unit": question.unit}
        case "pairs":
            return {
                f"option {at}": f"{_left(pair.left)} -> {_face(pair.right)}"
                for at, pair in enumerate(question.pairs)
            }


def _face(face: Face) -> str:
    return legible(face.text).strip() or f"[{face.icon or '…'}]"


def _left(face: Face) -> str:
    return _face(face).replace("->", "⇒").replace("→", "⇒")


def _number(value: float) -> str:
    text = f"{Decimal(str(value)).normalize():f}"
    # Three decimals could be taken for thousands.
    return f"{text}0" if len(text.partition(".")[2]) == 3 else text


def _unsaid(question: Question, cells: dict[str, str]) -> Any:
    """Read the cells back as an import would, and see what is missing."""
    header = Row(1, tuple(title.en for title, _ in _HEADINGS.values()))
    row = Row(2, tuple(cells.get(column, "") for column in _HEADINGS))
    [item] = template.read(Table("", header, _PLACES, [row], frozenset()))
    whole = question.model_dump(mode="json")
    return patches.between(
        item.fields, _telling(whole, question.model_dump(exclude_defaults=True), item.fields)
    )


def _telling(whole: Any, unusual: Any, read: Any) -> Any:
    """The whole, without the defaults that the reading also left to themselves."""
    if isinstance(whole, dict) and isinstance(read, dict):
        return {
            name: _telling(value, unusual.get(name, value), read.get(name))
            for name, value in whole.items()
            if name in unusual or name in read
        }
    if isinstance(whole, list) and isinstance(read, list) and len(whole) == len(read):
        return list(map(_telling, whole, unusual, read))
    return unusual
