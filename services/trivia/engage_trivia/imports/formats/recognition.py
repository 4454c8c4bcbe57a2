"""Tell a file's format by its content, and read it."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal

from engage_chassis.contract.refusals import Refused
from engage_tables.files import is_workbook
from engage_tables.tables import Table, read_tables, text_tables
from engage_tables.text import decode
from engage_trivia.imports.formats import (
    aiken,
    blooket,
    gift,
    kahoot,
    moodle_xml,
    open_trivia,
    quizizz,
    sheets,
    template,
)
from engage_trivia.imports.formats.items import Item

Format = Literal[
    "blooket", "kahoot", "quizizz", "template", "gift", "aiken", "moodle_xml", "open_trivia"
]
Reading = tuple[Format, Iterable[Item]]

# What is copied from a chat or a wiki often keeps the fence around it.
_FENCED = re.compile(r"\A\s*+```\w*+(\n.*)```\s*+\Z", re.DOTALL)


def read(data: bytes) -> Reading:
    if is_workbook(data):
        reading = _of_tables(read_tables(data, sheets.identify, sheets.enough))
        if reading is None:
            raise Refused("import_no_header")
        return reading
    text = _FENCED.sub(r"\1", decode(data))
    if moodle_xml.recognises(text):
        return "moodle_xml", moodle_xml.read(text)
    if open_trivia.recognises(text):
        return "open_trivia", open_trivia.read(text)
    if reading := _of_tables(text_tables(text, sheets.identify, sheets.enough)):
        return reading
    as_gift, as_aiken = gift.signs(text), aiken.signs(text)
    if as_gift > as_aiken:
        return "gift", gift.read(text)
    if as_aiken:
        return "aiken", aiken.read(text)
    raise Refused("import_unknown_format")


def _of_tables(tables: Sequence[Table]) -> Reading | None:
    """Every sheet of questions is read, and the first names the format."""
    readings = list(filter(None, map(_of_table, tables)))
    if not readings:
        return None
    return readings[0][0], chain.from_iterable(found for _, found in readings)


def _of_table(table: Table) -> Reading | None:
    if blooket.recognises(table):
        return "blooket", blooket.read(table)
    if kahoot.recognises(table):
        return "kahoot", kahoot.read(table)
    if quizizz.recognises(table):
        return "quizizz", quizizz.read(table)
    return ("template", template.read(table)) if template.recognises(table) else None
