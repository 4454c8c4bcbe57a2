"""Open an exported file as its reader would."""

import csv
import io

import openpyxl
import pypdf


def fetch(client, path, **query):
    response = client.request("GET", f"{path}/export", params=query)
    assert response.status_code == 200, response.text
    return response


def csv_rows(content, delimiter=","):
    assert content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=delimiter))


def xlsx_rows(content):
    """Each value has its cell's type. No cell may be a formula."""
    header, *rows = openpyxl.load_workbook(io.BytesIO(content)).worksheets[0].iter_rows()
    assert not [cell for row in (header, *rows) for cell in row if cell.data_type == "f"]
    return [{h.value: cell.value for h, cell in zip(header, row, strict=True)} for row in rows]


def pdf_pages(content):
    return pypdf.PdfReader(io.BytesIO(content)).pages


def pdf_text(content):
    return " ".join(" ".join(page.extract_text() for page in pdf_pages(content)).split())


def pdf_fonts(content):
    """The font of each run of text on the first page."""
    fonts = {}

    def note(text, _matrix, _text_matrix, font, _size):
        if font and text.strip():
            fonts[text.strip()] = font["/BaseFont"]

    pdf_pages(content)[0].extract_text(visitor_text=note)
    return fonts


def picked(rows, *headers):
    return [tuple(row[header] for header in headers) for row in rows]
