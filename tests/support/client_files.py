"""Files as a client sends them."""

import io

import openpyxl

KAHOOT = [
    "Question - max 120 characters",
    *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]


def workbook(rows) -> bytes:
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def kahoot_workbook(questions) -> bytes:
    """Each question is its wording, four options and the number of the one marked right."""
    numbered = ([n, *asked, 240, key] for n, (*asked, key) in enumerate(questions, start=1))
    return workbook([[None, "Quiz template"], *[[]] * 6, [None, *KAHOOT], *numbered])


def attach(where, name: str, content: bytes) -> None:
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    where.locator("input[type=file]").set_input_files(file)
