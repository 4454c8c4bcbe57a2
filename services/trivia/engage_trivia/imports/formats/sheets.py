"""What the spreadsheet formats share: the names of columns, and how a row of options is read."""

import re
from collections.abc import Callable, Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from engage_chassis.contract.refusals import Refused
from engage_tables.rows import Row
from engage_tables.tables import Table, heading_key
from engage_trivia.imports.formats import items, keys
from engage_trivia.imports.formats.items import Fields, Item
from engage_trivia.imports.formats.keys import Options

_PLACES = range(10)
_ANSWER = "(?:answers?|options?|choices?|respuestas?|opcion(?:es)?|alternativas?|resposta|opt|ans)"
_QUESTION = "(?:questions?|preguntas?|pergunta)"
_OPTION = re.compile(rf"(?:{_ANSWER} ?(?:# |text )?([0-9a-j])\b.*|([a-h]))")
_WRONG = re.compile(
    rf"(?:{_ANSWER} )?(?:incorrect[ao]?|wrong|distractor)(?: {_ANSWER})?(?: ([1-9])\b.*)?"
)
# By how a heading begins, and in this order: "Question type" is not the wording.
_HEADINGS = {
    "number": rf"(?:{_QUESTION} (?:#|no|n|num|number|numero|id)|#|no?|id|num|numero)$",
    "type": rf"(?:{_QUESTION} )?(?:type|kind|tipo)\b",
    "picture": rf"(?:{_QUESTION} )?(?:image|imagen|picture)\b",
    "explanation": rf"(?:{_ANSWER} )?(?:explanation|explicacion|feedback|retroalimentacion)\b",
    "category": rf"(?:{_QUESTION} )?(?:category|categoria|topic|tema)\b",
    "question": rf"{_QUESTION}(?:$| (?:text|max|title|stem|prompt|required|oblig|.*\d\d))"
    r"|texto de (?:la )?pregunta|enunciado|wording",
    "key": rf"(?:{_ANSWER} (?:e?s )?)?(?:correct|correta|right|key\b|clave|solucion|solution)"
    rf"|{_ANSWER}(?: s)?$",
    "seconds": r"(?:time|tiempo|limite de tiempo|seconds|segundos)\b",
    "points": r"(?:points|puntos)\b",
    "tolerance": r"(?:tolerance|tolerancia)\b",
    "unit": r"(?:unit|unidad)$",
    "language": r"(?:language|idioma)\b",
    "details": r"(?:more settings|mas ajustes)\b",
}
_SECONDS = re.compile(r"(\d{1,4})(?:[.,]0+)? ?(?:s|se[cg]\w*)?\.?", re.IGNORECASE)
_LONGEST_SECONDS = 3600
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def identify(heading: str) -> str | None:
    if option := _OPTION.fullmatch(heading):
        label = option[1] or option[2]
        # An "Option 0" clashes with "Option 1", so a sheet that counts so is refused, not misread.
        return f"option {max(0, int(label) - 1) if label.isdigit() else ord(label) - ord('a')}"
    if wrong := _WRONG.fullmatch(heading):
        return f"wrong {wrong[1] or 0}"
    return next((name for name, start in _HEADINGS.items() if re.match(start, heading)), None)


def enough(columns: Set[str]) -> bool:
    return "question" in columns and bool(columns & {"key", "option 0"})


def headed(table: Table, column: str, pattern: str) -> bool:
    return bool(re.search(pattern, heading_key(table.heading(column))))


@dataclass(frozen=True)
class Line:
    """One row, by the names of its columns."""

    table: Table
    row: Row

    def __getitem__(self, column: str) -> str:
        return self.table.cell(self.row, column)

    @property
    def options(self) -> Options:
        return {at: text for at in _PLACES if (text := self[f"option {at}"])}

    @property
    def wrong(self) -> list[str]:
        return [text for at in _PLACES if (text := self[f"wrong {at}"])]

    @property
    def is_empty(self) -> bool:
        """Templates come with their rows numbered, or with a type or a time filled in."""
        return not (self["question"] or self.options or self["details"] or self.row.fault)

    def name(self, column: str) -> str | None:
        if column not in self.table.columns:
            return None
        heading = re.split(r" [-–(]", self.table.heading(column))[0]
        return f"{self.table.letter(column)} ({items.quoted(heading)})"

    @contextmanager
    def blaming(self, column: str) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            refusal.field = refusal.field or self.name(column)
            raise


def lines(table: Table) -> list[Line]:
    for column in table.twice:
        if column == "key" or column.startswith("option"):
            raise Refused("import_column_repeated", heading=items.quoted(table.heading(column)))
    return [line for row in table.rows if not (line := Line(table, row)).is_empty]


def item(line: Line, reader: Callable[..., Fields], *given: Any) -> Item:
    def whole(item: Item) -> Fields:
        if line.row.fault:
            raise Refused(line.row.fault)
        if not line["question"] and not line["details"]:
            raise Refused("item_no_wording", field=line.name("question"))
        if line["picture"]:
            item.note(Refused("note_media"))
        for date in filter(_DATE.fullmatch, [*line.options.values(), *line.wrong, line["key"]]):
            item.note(Refused("note_date", value=date))
        return (
            _timed(line, item) | items.explained(line["explanation"]) | reader(item, line, *given)
        )

    found = Item(line.row.number, "row", line.table.sheet, line["question"], line["category"])
    return found.read(whole)


def _timed(line: Line, item: Item) -> Fields:
    given = _SECONDS.fullmatch(line["seconds"])
    if given and 0 < int(given[1]) <= _LONGEST_SECONDS:
        return {"seconds": int(given[1])}
    if line["seconds"]:
        item.note(Refused("note_time", value=items.quoted(line["seconds"])))
    return {}


def by_number(key: str, options: Options) -> set[int]:
    """Where the format says that a key is a position, a number is never an option's text."""
    if re.fullmatch(r"[\d\s.,;]+", key):
        return keys.by_position(key, options)
    return keys.by_position(key, options) or agreed(key, options, keys.by_letter, keys.by_text)


def agreed(key: str, options: Options, *ways: Callable[[str, Options], set[int]]) -> set[int]:
    readings = [places for way in ways if (places := way(key, options))]
    if any(places != readings[0] for places in readings):
        raise Refused("item_key_ambiguous", value=items.quoted(key))
    return readings[0] if readings else set()


def choice(
    line: Line,
    find: Callable[[str, Options], set[int]] = by_number,
    *,
    several: bool = False,
    as_written: bool = False,
) -> Fields:
    options, key = line.options, line["key"]
    if len(options) < 2:
        raise Refused(
            "item_few_options", field=line.name("option 1" if 0 in options else "option 0")
        )
    with line.blaming("key"):
        if not key:
            raise Refused("item_no_key")
        right = find(key, options)
        if not right:
            raise Refused("item_key_unknown", value=items.quoted(key))
    # Typed as "Verdadero" and "Falso", they were stored as truth values, which have no language.
    if sorted(options.values()) == ["FALSE", "TRUE"] and len(right) == 1 and not as_written:
        return items.yes_no(options[right.pop()])
    texts = zip(options, _unlettered(options), strict=True)
    return items.choice([(text, at in right) for at, text in texts], several=several)


def _unlettered(options: Options) -> list[str]:
    """Once shuffled, options that begin "A. ", "B. " would be out of order."""
    found = [
        re.fullmatch(rf"(?is){'abcdefghij'[at]}[.)]\s+(.+)", text) for at, text in options.items()
    ]
    return [each[1] for each in found if each] if all(found) else list(options.values())
