"""Blooket's sheet: like Kahoot's, with `typing` in a further column for a typed answer."""

from collections.abc import Iterator
from dataclasses import replace

from engage_chassis.contract.refusals import Refused
from engage_tables.tables import Table, heading_key
from engage_trivia.imports.formats import items, sheets
from engage_trivia.imports.formats.items import Fields, Item
from engage_trivia.imports.formats.sheets import Line


def recognises(table: Table) -> bool:
    numbered = sheets.headed(table, "number", "^question #")
    return sheets.headed(table, "key", "only include") or (
        numbered and sheets.headed(table, "option 0", "^answer 1")
    )


def read(table: Table) -> Iterator[Item]:
    known = set(table.columns.values())
    for line in sheets.lines(table):
        others = (cell for at, cell in enumerate(line.row.cells) if at not in known)
        if line["type"].lower() == "typing" or "typing" in map(heading_key, filter(None, others)):
            # That column has no heading, so the row may well be longer than the header.
            yield sheets.item(Line(table, replace(line.row, fault=None)), _typed)
        else:
            yield sheets.item(line, _choice)


def _typed(item: Item, line: Line) -> Fields:
    with line.blaming("option 0"):
        return items.typed(line.options.values())


def _choice(item: Item, line: Line) -> Fields:
    fields = sheets.choice(line)
    if fields["kind"] == "multiple":
        item.note(Refused("note_several_keys"))
    return fields
