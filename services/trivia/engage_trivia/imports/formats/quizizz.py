"""The sheet of Quizizz, now Wayground: a type for each question, and a row of help."""

from collections.abc import Iterator

from engage_chassis.contract.refusals import Refused
from engage_tables.tables import Table, heading_key
from engage_trivia.imports.formats import items, sheets
from engage_trivia.imports.formats.items import Fields, Item
from engage_trivia.imports.formats.sheets import Line

_HELP = "text of the question"


def recognises(table: Table) -> bool:
    return sheets.headed(table, "option 0", "^option 1") and (
        sheets.headed(table, "question", "^question text")
        or sheets.headed(table, "seconds", "^time in seconds")
        or sheets.headed(table, "picture", "^image link")
    )


def read(table: Table) -> Iterator[Item]:
    for line in sheets.lines(table):
        if not heading_key(line["question"]).startswith(_HELP):
            yield sheets.item(line, _question)


def _question(item: Item, line: Line) -> Fields:
    match heading_key(line["type"]).replace(" ", ""):
        case "" | "multiplechoice" | "mcq" | "opcionmultiple" | "singlechoice":
            return sheets.choice(line)
        case "checkbox" | "multipleselect" | "msq":
            return sheets.choice(line, several=True)
        case "truefalse" | "trueorfalse":
            return sheets.choice(line) if line.options else items.yes_no(line["key"])
        case "fillintheblank" | "fillintheblanks":
            with line.blaming("option 0"):
                return items.typed(line.options.values())
        case _:
            with line.blaming("type"):
                raise Refused("item_unsupported", type=items.quoted(line["type"]))
