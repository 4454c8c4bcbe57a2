"""Turn a refusal or a failed validation into words, in the caller's language."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

import structlog
from flask import Response, request
from pydantic import ValidationError
from pydantic_core import ErrorDetails
from werkzeug.exceptions import HTTPException

from engage_chassis.contract.models import Language
from engage_chassis.contract.refusals import FieldProblem, Problem, Refused

_MOST_FIELDS = 50
_HTTP_CODES = {404: "not_found", 405: "method_not_allowed", 413: "body_too_large"}
# Our codes are a promise, so they do not follow Pydantic's names.
_OWN_NAMES = {
    "extra_forbidden": "unknown_field",
    "string_too_long": "text_too_long",
    "string_too_short": "text_too_short",
    "string_pattern_mismatch": "pattern_mismatch",
    "too_long": "too_many_items",
    "too_short": "too_few_items",
    "greater_than": "not_above_minimum",
    "greater_than_equal": "below_minimum",
    "less_than_equal": "above_maximum",
    "literal_error": "value_not_offered",
    "union_tag_invalid": "unknown_type",
    "union_tag_not_found": "type_required",
}
# Pydantic has many error types for each kind of value, all beginning with that kind.
_EXPECTED = {
    "string": "expected_text",
    "int": "expected_whole_number",
    "float": "expected_number",
    "finite": "expected_number",
    "bool": "expected_boolean",
    "list": "expected_list",
    "tuple": "expected_list",
    "model": "expected_object",
    "dict": "expected_object",
    "uuid": "expected_id",
    "datetime": "expected_time",
    "timezone": "expected_time",
}

log = structlog.get_logger()
_wordings: dict[str, dict[str, Any]] = {}


class InvalidInput(Exception):
    """A client's input that failed validation, as opposed to a fault in our own data."""

    def __init__(self, error: ValidationError, given: object = None, *, within: str = "") -> None:
        self.faults = error.errors(include_url=False, include_input=False)[:_MOST_FIELDS]
        self.given = {within: given} if within else given
        if within:
            for fault in self.faults:
                fault["loc"] = (within, *fault["loc"])


def learn_wordings(package: str) -> None:
    source = files(package) / "refusals.toml"
    if source.is_file():
        _wordings.update(tomllib.loads(source.read_text(encoding="utf-8")))


def language(default: Language = "en") -> Language:
    # Werkzeug's best match would take an exact `en` over a preferred `es-CO`.
    for tag, quality in sorted(request.accept_languages, key=lambda asked: -asked[1]):
        primary = tag.lower().replace("_", "-").partition("-")[0]
        if quality and primary in ("es", "en"):
            return "es" if primary == "es" else "en"
    return default


def describe(error: Exception, language: Language) -> Problem:
    if isinstance(error, InvalidInput):
        fields = [_field_problem(fault, error.given, language) for fault in error.faults]
        first = fields[0]
        detail = f"{first.field}: {first.detail}" if first.field else first.detail
        return Problem(
            status=422, code="invalid_input", detail=detail, field=first.field, errors=tuple(fields)
        )
    if isinstance(error, HTTPException):
        error = Refused(_HTTP_CODES.get(error.code or 400, "bad_request"))
    if not isinstance(error, Refused):
        log.error("unexpected_error", exc_info=error)
        error = Refused("internal_error")
    return Problem(
        status=_wordings[error.code]["status"],
        code=error.code,
        detail=_word(error.code, error.facts, language),
        field=error.field,
    )


def respond(error: Exception) -> Response:
    problem = describe(error, language())
    response = Response(
        problem.model_dump_json(), problem.status, content_type="application/problem+json"
    )
    if problem.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    if problem.status in (429, 503) and isinstance(error, Refused):
        response.headers["Retry-After"] = str(error.facts.get("retry_after", 1))
    if methods := getattr(error, "valid_methods", None):
        response.headers["Allow"] = ", ".join(methods)
    return response


def _word(code: str, facts: Mapping[str, object], language: Language) -> str:
    return str(_wordings[code][language].format_map(facts))


def _field_problem(fault: ErrorDetails, given: object, language: Language) -> FieldProblem:
    code = _OWN_NAMES.get(fault["type"], fault["type"])
    if code not in _wordings:
        code = _EXPECTED.get(code.partition("_")[0], "invalid_input")
    detail = _word(code, fault.get("ctx", {}), language)
    return FieldProblem(field=_path(fault, given), code=code, detail=detail)


def _path(fault: ErrorDetails, given: object) -> str | None:
    """The place in the input, without the step that Pydantic adds for a union's member."""
    steps: list[str] = []
    tagged: object = None
    for step in fault["loc"]:
        if isinstance(given, dict):
            if given is not tagged and step in (given.get("type"), given.get("kind")):
                tagged = given
                continue
            given = given.get(step)
        elif isinstance(given, list) and isinstance(step, int) and step < len(given):
            given = given[step]
        steps.append(str(step))
    return ".".join(steps)[:200] or None
