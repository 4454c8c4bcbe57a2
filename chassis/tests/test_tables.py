"""The reader that every imported table goes through."""

import csv
from datetime import datetime
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from engage_chassis.contract.refusals import Refused
from engage_tables.files import LARGEST_FILE
from engage_tables.tables import by_name, read_tables
from engage_tables.text import decode

COLUMNS = by_name({"id": ["ID", "Cédula"], "name": ["Name", "Nombre"]})
PEOPLE = [["007", "Muñoz, Íñigo"], ["8", 'José "Pepe" Díaz; hijo'], ["9", "Ana\nMaría"]]


def read(data):
    return read_tables(data, COLUMNS, lambda found: "name" in found)


def cells(data):
    [table] = read(data)
    return [[table.cell(row, "id"), table.cell(row, "name")] for row in table.rows]


def delimited(rows, separator=",", end="\n"):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman", "cp850"]
)
def test_every_encoding_and_separator_gives_the_same_cells(encoding, separator):
    rows = [["Invitados, por nombre"], [], [" CEDULA ", "nombre:"], *PEOPLE, ["", ""]]

    assert cells(delimited(rows, separator, "\r\n").encode(encoding)) == PEOPLE


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Peña", "cp1252"),
        ("It’s £5 – or so", "cp1252"),
        ("João Conceição", "cp1252"),
        ("Какой город является столицей России? Москва, конечно же.", "cp1251"),
    ],
)
def test_short_texts_keep_their_letters(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_line_pasted_from_an_older_file_spoils_no_other():
    assert decode("Íñigo\n".encode() + "José".encode("cp1252")) == "Íñigo\nJosé"


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    [table] = read(b'sep=;\n"Two\nlines"\n\nID;Name\n1;Ana\n\nID;Name\n2;Luis')

    assert [row.number for row in (table.header, *table.rows)] == [3, 4, 7]
    assert table.letter("name") == "B"


def test_a_single_column_keeps_its_commas():
    assert cells(b"Name\nDiaz, Ana\nRuiz, Luis") == [["", "Diaz, Ana"], ["", "Ruiz, Luis"]]


def test_a_slip_marks_its_own_row_and_no_other():
    [table] = read(b'ID,Name\n1,"Ana\n2,"Lalo" Ruiz\n3,Diaz, Eva\n4, "Sol, Mar" ')

    assert [row.fault for row in table.rows] == ["row_open_quote", None, "row_overflows", None]
    assert [table.cell(row, "name") for row in table.rows[1::2]] == ['"Lalo" Ruiz', "Sol, Mar"]


def test_marks_that_guard_a_cell_from_a_spreadsheet_are_removed():
    assert cells(b"ID,Name\n'007,'=Ana\n=\"008\",'90s") == [["007", "=Ana"], ["008", "'90s"]]


def test_a_file_without_the_header_has_no_table():
    assert read(b"Colour,Size\nred,4") == []


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (7.0, "General", "7"),
        (7, "000", "007"),
        (1.1 + 2.2, "General", "3.3"),
        (5215512345678, "General", "5215512345678"),
        (0.05, "0%", "5%"),
        (20, '"$"#,##0', "$20"),
        (20, "#,##0 [$€-C0A]", "20 €"),
        (1 / 3, "0.00", "0.33"),
        (2 / 3, "0%", "67%"),
        (0.1256, "0.0%", "12.6%"),
        (3.5, '"$"#,##0.00', "$3.50"),
        (7, "0.00", "7"),
        (1.3, "0", "1.3"),
        (True, "General", "TRUE"),
        (datetime.fromisoformat("2024-03-01"), "dd/mm/yy", "2024-03-01"),
    ],
)
def test_a_workbook_is_read_as_its_author_saw_it(value, style, text):
    book = Workbook()
    book.active.append(["Instructions"])
    sheet = book.create_sheet("People")
    sheet["B3"], sheet["C3"], sheet["B5"], sheet["C5"] = "ID", "Name", value, " A\xadna "
    sheet["B5"].number_format = style
    book.copy_worksheet(sheet).sheet_state = "hidden"

    assert cells(saved(book)) == [[text, "Ana"]]


REFUSED = {
    "import_empty": lambda: b"\xef\xbb\xbf \r\n",
    "import_too_large": lambda: b"a" * (LARGEST_FILE + 1),
    "import_not_text": lambda: bytes(range(256)),
    "import_damaged": lambda: saved(Workbook())[:-200],
    "import_document": lambda: zipped({"word/document.xml": ""}),
    "import_archive": lambda: zipped({"people.csv": "Name"}),
    "import_locked": lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "import_other_spreadsheet": lambda: zipped({"mimetype": "opendocument.spreadsheet"}),
    "import_unpacks_too_large": lambda: zipped({"[Content_Types].xml": " " * 9_000_000}),
    "import_entities": lambda: zipped({"[Content_Types].xml": '<!DOCTYPE a [<!ENTITY b "c">]>'}),
}


@pytest.mark.parametrize("code", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(code):
    with pytest.raises(Refused, match=code):
        read(REFUSED[code]())
