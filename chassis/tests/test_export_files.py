"""The files themselves, written from rows given here."""

import io
import re
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import get_args
from zoneinfo import ZoneInfo

import openpyxl
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from engage_chassis.contract.brand import Family
from engage_chassis.contract.results import Bar, Chart, Figure, Heading, Results
from engage_chassis.runtime.exports import cells, pdf, spreadsheets, typefaces
from engage_chassis.runtime.exports.letterhead import Letterhead
from engage_chassis.runtime.exports.sheets import Sheet
from tests.support import media
from tests.support.exports import csv_rows, pdf_fonts, pdf_pages, pdf_text, picked, xlsx_rows

BOGOTA = cells.Locale("es", ZoneInfo("America/Bogota"))
MOMENT = datetime(2026, 3, 1, 2, 30, 15, 999, tzinfo=UTC)
PLAIN = Letterhead("#0c1433", "#ffffff", "#3f5bf6", ("#ff6584", "#6f9bff"), logo=None)
TRAPS = ["+573001234567", "007", "=1+1", "@SUM(A1)", "-5", " =1", "＝1", "\t1", "3/4", "1e5", "1,5"]


def sheet_of(*units):
    return Sheet("A/B: ¿?", [Heading(key=unit, title=unit, unit=unit) for unit in units], "", {})


def as_csv(sheet, rows, separator="comma"):
    file = io.BytesIO()
    spreadsheets.write_csv(file, sheet, rows, BOGOTA, separator)
    return file.getvalue()


def as_xlsx(sheet, rows):
    file = io.BytesIO()
    spreadsheets.write_xlsx(file, sheet, rows, BOGOTA)
    return file.getvalue()


def as_pdf(names, brand=PLAIN, total=None, charts=()):
    results = Results(figures=[Figure(key="n", label="Promedio", value=1234.5)], charts=charts)
    rows = [[name] for name in names]
    report = pdf.Printout("¿Año?", "Feria", MOMENT, results, sheet_of("text"), rows, total or 0)
    return pdf.render(report, brand, BOGOTA)


def test_csv_marks_text_that_would_be_read_as_a_formula_number_or_date():
    safe = ["Ana", "Sala 7", 'Dijo "sí", y; se\nfue', "a=b"]

    written = csv_rows(as_csv(sheet_of("text"), [[text] for text in TRAPS + safe]))

    assert [row["text"] for row in written] == [f"'{text}" for text in TRAPS] + safe


def test_xlsx_holds_text_exactly_as_it_was_typed():
    texts = [*TRAPS, "<r><t>&</r>", "<r>", "{=1+1}", "https://example.com", "李 🎉", "#N/A"]

    written = xlsx_rows(as_xlsx(sheet_of("text"), [[text] for text in texts]))

    assert [row["text"] for row in written] == texts


@given(st.text(max_size=12), st.sampled_from([("comma", ","), ("semicolon", ";")]))
def test_any_text_is_one_csv_field_and_never_a_formula(text, separator):
    content = as_csv(sheet_of("text", "number"), [[text, 1]], separator[0])

    [row] = csv_rows(content, separator[1])

    assert row["text"] in (cells.without_controls(text), f"'{cells.without_controls(text)}")
    assert not row["text"].lstrip().startswith(tuple("=+-@"))
    assert row["number"] == "1"


def test_control_characters_are_dropped():
    rows = [["a\x00\x07b\x1b\uffff"]]

    assert csv_rows(as_csv(sheet_of("text"), rows)) == [{"text": "ab"}]
    assert xlsx_rows(as_xlsx(sheet_of("text"), rows)) == [{"text": "ab"}]


def test_numbers_stay_numbers_and_times_are_the_events():
    sheet = sheet_of("number", "duration", "percent", "time", "boolean", "text")
    rows = [[-7, 1500, 12.5, MOMENT, True, None]]
    headers = ("number", "duration (s)", "percent (%)", "time", "boolean", "text")

    assert as_csv(sheet, rows).endswith('\r\n-7,1.5,12.5,"2026-02-28 21:30:15","Sí",\r\n'.encode())
    assert b'\r\n-7;1,5;12,5;"2026' in as_csv(sheet, rows, "semicolon")
    evening = datetime.fromisoformat("2026-02-28 21:30:15")
    assert picked(xlsx_rows(as_xlsx(sheet, rows)), *headers) == [
        (-7, 1.5, 12.5, evening, "Sí", None)
    ]


def test_rows_beyond_a_worksheets_limit_go_on_in_another(monkeypatch):
    monkeypatch.setattr(spreadsheets, "ROWS_PER_WORKSHEET", 2)

    workbook = openpyxl.load_workbook(io.BytesIO(as_xlsx(sheet_of("number"), [[1], [2], [3], [4]])))

    assert [[value for (value,) in worksheet.values] for worksheet in workbook] == [
        ["number", 1, 2],
        ["number", 3, 4],
    ]


@given(st.lists(st.text(), max_size=3))
def test_a_file_name_holds_no_path_quote_or_control(parts):
    stem = cells.file_stem(*parts)

    assert not set(stem) & set("/\\.\"'<>:|?*% \r\n\x00\u202e")
    assert len(stem.encode()) <= 200


def test_a_pdf_writes_any_script_and_marks_what_no_font_has():
    names = ["Ñandú Müller", "Ольга", "Ελένη", "李明", "김민", "<b>**{nb}**</b>", "ሰላም"]

    text = pdf_text(as_pdf([*names, "محمد", "Eva 🎉👩🏽‍🚀🇨🇴"]))

    # pypdf puts blanks and control characters between letters that are placed one by one.
    packed = "".join(c for c in text if c > " " and c.isprintable())
    assert [name for name in names if name.replace(" ", "") not in packed] == ["ሰላም"]
    assert "???" in text
    assert "1.234,5" in text
    assert "2026-02-28 21:30" in text


def test_a_pdf_is_set_in_the_brands_typeface_where_that_has_the_letters():
    brand = replace(PLAIN, typeface=typefaces.prepared(media.font()))

    fonts = pdf_fonts(as_pdf(["Ñandú Müller", "Ольга"], brand))

    assert brand.typeface.regular != brand.typeface.bold
    assert "Fredoka" in fonts["Ñandú Müller"]
    assert "FiraGO" in fonts["Ольга"]


def test_a_font_that_is_damaged_or_may_not_be_embedded_is_not_used():
    restricted, file = TTFont(io.BytesIO(media.font())), io.BytesIO()
    restricted["OS/2"].fsType, restricted.flavor = 2, None
    restricted.save(file)

    assert typefaces.prepared(file.getvalue()) is None
    assert typefaces.prepared(media.font()[:200] + bytes(9000)) is None


def test_each_family_is_told_among_the_front_ends_files():
    styles = (Path(__file__).parents[2] / "web/styles/fonts.css").read_text()
    declared = dict(re.findall(r'font-family: "?([\w ]+)"?;[^}]*/([\w-]+\.woff2)', styles))

    found = {family: typefaces.file_of(family, declared.values()) for family in get_args(Family)}

    assert found == declared


def test_a_pdf_survives_more_emoji_than_a_colour_font_can_hold():
    names = ["".join(chr(0x1F400 + row * 20 + n) for n in range(20)) for row in range(14)]

    text = pdf_text(as_pdf(names))

    assert names[0][0] in text
    assert text.count("?") > 20


def test_a_long_pdf_repeats_its_header_and_says_what_it_left_out():
    bars = [Bar(label="palabra " * 50, value=n - 1) for n in range(45)]
    charts = [Chart(key=kind, title=kind, kind=kind, bars=bars) for kind in ("bars", "pie")]

    content = as_pdf([f"P{n}" for n in range(90)], total=12_000, charts=charts)

    assert "Primeras 90 filas de 12.000" in pdf_text(content)
    assert pdf_pages(content)[-1].extract_text().split()[0] == "text"
    assert "P89" in pdf_text(content)


@pytest.mark.parametrize(
    ("logo", "pictures"), [(media.png(), 1), (media.svg(), 1), (b"<svg", 0), (b"broken", 0)]
)
def test_a_pdf_shows_the_logo_if_it_can_be_drawn(logo, pictures):
    assert len(pdf_pages(as_pdf([], replace(PLAIN, logo=logo)))[0].images) == pictures
