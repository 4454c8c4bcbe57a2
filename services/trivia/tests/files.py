"""Question files of our own, and what an import makes of them."""

from io import BytesIO

from openpyxl import Workbook

from engage_chassis.runtime import problems
from engage_trivia.imports import WORDINGS, preview

for package in ("engage_chassis", *WORDINGS):
    problems.learn_wordings(package)


def read(content, language="en"):
    return preview.of(content.encode() if isinstance(content, str) else content, language)


def keys(content):
    """Each question's kind and key, where nothing may be skipped."""
    found = read(content)
    assert found.skipped == []
    return [(each.kind, *each.right) for each in found.questions]


def faults(content):
    return [(each.at, each.code) for each in read(content).skipped]


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return saved(book)
