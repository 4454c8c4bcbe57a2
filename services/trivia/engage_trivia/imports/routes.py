import json
import subprocess
import sys
from functools import cache
from typing import Literal

import structlog
from flask import Response, request
from gevent.lock import BoundedSemaphore

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, problems
from engage_chassis.runtime.api import Api, Params, typed
from engage_trivia.imports import export, workshop
from engage_trivia.imports.export import Export
from engage_trivia.imports.preview import Preview

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Together they stay under the gateway's patience.
_LONGEST_QUEUE_SECONDS = 15
_LONGEST_WORK_SECONDS = 55

api = Api("imports")
log = structlog.get_logger()
_workshops = BoundedSemaphore(2)


class InLanguage(Params):
    language: Language | None = None
    """Unless given, that of `Accept-Language`, or else Spanish."""

    def chosen(self) -> Language:
        return self.language or problems.language(default="es")


@api.post("/imports", upload=True, replay=False)
@typed(returns=Preview)
def preview_import() -> Response:
    """The questions in a file, and the place and cause of each that is skipped. Stores nothing."""
    auth.require_role("editor")
    made = _in_workshop("preview", _upload(), problems.language())
    return Response(made, content_type="application/json")


@api.get("/imports/template", public=True, file=_XLSX)
def download_template(query: InLanguage) -> Response:
    """The empty spreadsheet to write questions in."""
    name = Words("plantilla-de-preguntas", "question-template").say(query.chosen())
    return _attachment(_template(query.chosen()), name)


@api.post("/exports", large=True, replay=False, file=_XLSX)
def export_questions(query: InLanguage, body: Export) -> Response:
    """These questions in the template, which imports them again unchanged."""
    auth.require_role("editor")
    made = _in_workshop("export", body.model_dump_json().encode(), query.chosen())
    return _attachment(made, Words("preguntas", "questions").say(query.chosen()))


@cache
def _template(language: Language) -> bytes:
    return export.workbook([], language)


def _upload() -> bytes:
    """The body, or the file in it if a form sent it."""
    if request.mimetype != "multipart/form-data":
        return request.get_data()
    file = next(iter(request.files.values()), None)
    return file.read() if file else b""


def _attachment(content: bytes, name: str) -> Response:
    disposition = f"attachment; filename=\"{name}.xlsx\"; filename*=UTF-8''{name}.xlsx"
    return Response(content, content_type=_XLSX, headers={"Content-Disposition": disposition})


def _in_workshop(job: Literal["preview", "export"], given: bytes, language: Language) -> bytes:
    if not _workshops.acquire(timeout=_LONGEST_QUEUE_SECONDS):
        raise Refused("try_again")
    try:
        ended = subprocess.run(
            [sys.executable, "-P", "-m", workshop.__name__, job, language],
            input=given,
            env={},
            capture_output=True,
            timeout=_LONGEST_WORK_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Refused("import_too_demanding") from None
    finally:
        _workshops.release()
    if ended.returncode == workshop.REFUSED:
        facts = json.loads(ended.stdout)
        raise Refused(facts.pop("code"), field="file", **facts)
    if ended.returncode:
        said = ended.stderr[-2000:].decode(errors="replace")
        log.error("workshop_failed", job=job, status=ended.returncode, said=said)
        raise Refused("import_too_demanding")
    return ended.stdout
