"""Kahoot's sheet: up to four answers, and the positions of the right ones."""

from collections.abc import Iterator

from engage_chassis.contract.refusals import Refused
from engage_tables.tables import Table
from engage_trivia.imports.formats import sheets
from engage_trivia.imports.formats.items import Fields, Item
from engage_trivia.imports.formats.sheets import Line

_EXAMPLE = "which spreadsheet tools can read"


def recognises(table: Table) -> bool:
    return (
        sheets.headed(table, "question", r"\bmax\w* (de )?\d+")
        or sheets.headed(table, "seconds", "^time limit sec")
        or sheets.headed(table, "key", "choose at least one")
    )


def read(table: Table) -> Iterator[Item]:
    return (sheets.item(line, _question) for line in sheets.lines(table))


def _question(item: Item, line: Line) -> Fields:
    fields = sheets.choice(line)
    if fields["kind"] == "multiple":
        item.note(Refused("note_several_keys"))
    if item.text.lower().startswith(_EXAMPLE):
        item.note(Refused("note_example"))
    return fields
