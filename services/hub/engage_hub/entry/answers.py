"""What someone answered on an entry form, and what is still to be asked of them. Pure."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from typing import Annotated

import regex
from pydantic import AfterValidator, Field, StringConstraints, ValidationError
from pydantic_core import InitErrorDetails

from engage_chassis.contract.models import Input
from engage_chassis.contract.refusals import Refused, invalid
from engage_chassis.contract.text import fold
from engage_hub.entry.form import EntryForm, FormField, Label, Purpose

LONGEST_VALUE = 500
MOST_FIELDS = 60

# A number copied from a phone's contacts comes wrapped in direction marks.
_UNSEEN = regex.compile(r"[\p{Cc}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_EMAIL = re.compile(r"[^@\s,;]+@(?:[^@\s,;.]+\.)+[^@\s,;.]{2,}")
_PHONE = re.compile(r"[(+ ]*(?:[0-9][ ()./\u2010-\u2015-]*){7,15}")


def tidy(text: str) -> str:
    """On one line, with nothing unseen."""
    return " ".join(_UNSEEN.sub("", " ".join(text.split())).split())


Value = Annotated[str, StringConstraints(max_length=LONGEST_VALUE), AfterValidator(tidy)]
Values = Annotated[dict[Label, Value], Field(max_length=MOST_FIELDS)]
Team = Annotated[str, StringConstraints(max_length=120), AfterValidator(tidy)]


class Decision(Input):
    version: int
    """Of the text that was shown."""
    accepted: Annotated[bool, Field(strict=True)]


class Answers(Input):
    fields: Values = Field(default={})
    """By label."""
    team: Team = ""
    avatar: Annotated[str, StringConstraints(max_length=20)] = ""
    consents: dict[Purpose, Decision] = Field(default={})


@dataclass(frozen=True)
class Known:
    """What hub already holds of the person who is coming in."""

    fields: Mapping[str, str] = field(default_factory=dict)
    team: str | None = None
    decided: Set[tuple[Purpose, int]] = frozenset()
    has_entered: bool = False


def answer_to(asked: FormField, fields: Mapping[str, str]) -> str:
    """A roster's column answers the field that has its name, in any letter case."""
    wanted = fold(asked.label)
    return next((value for label, value in fields.items() if fold(label) == wanted), "")


def pending(form: EntryForm, known: Known) -> EntryForm:
    """The part of the form to ask. What is optional is asked only the first time."""
    first = not known.has_entered
    unanswered = [each for each in form.fields if not answer_to(each, known.fields)]
    undecided = [box for box in form.consents if (box.purpose, box.version) not in known.decided]
    return EntryForm(
        fields=tuple(each for each in unanswered if first or each.required),
        teams=() if known.team else form.teams,
        avatars=form.avatars if first else (),
        consents=tuple(box for box in undecided if first or box.purpose == "terms"),
    )


def checked(form: EntryForm, answers: Answers | None) -> Answers:
    """The answers to keep. Raises a `ValidationError` that names every field at fault."""
    if answers is None:
        raise Refused("answers_required", field="answers")
    if _to_another_form(form, answers):
        raise Refused("form_changed", field="answers")
    faults = [
        InitErrorDetails(type=invalid(code), loc=place, input=None)
        for place, code in _faults(form, answers)
    ]
    if faults:
        raise ValidationError.from_exception_data("answers", faults)
    given = {label: value for label, value in answers.fields.items() if value}
    return answers.model_copy(update={"fields": given})


def _to_another_form(form: EntryForm, answers: Answers) -> bool:
    """Nobody is taken to have accepted a text that they did not see."""
    shown = {(box.purpose, box.version) for box in form.consents}
    decided = {(purpose, decision.version) for purpose, decision in answers.consents.items()}
    return not (decided <= shown and set(answers.fields) <= {each.label for each in form.fields})


def _faults(form: EntryForm, answers: Answers) -> Iterator[tuple[tuple[str, ...], str]]:
    for asked in form.fields:
        if code := _fault_of(asked, answers.fields.get(asked.label, "")):
            yield ("fields", asked.label), code
    if answers.team not in (form.teams or ("",)):
        yield ("team",), "option_not_offered" if answers.team else "team_required"
    if answers.avatar and answers.avatar not in form.avatars:
        yield ("avatar",), "option_not_offered"
    terms = answers.consents.get("terms")
    if any(box.purpose == "terms" for box in form.consents) and not (terms and terms.accepted):
        yield ("consents", "terms"), "terms_required"


def _fault_of(asked: FormField, value: str) -> str | None:
    plain = unicodedata.normalize("NFKC", value)
    if not value or (asked.identity and not any(map(str.isalnum, value))):
        return "field_required" if asked.required else None
    if asked.kind == "email" and not _EMAIL.fullmatch(plain):
        return "expected_email"
    if asked.kind == "phone" and not _PHONE.fullmatch(plain):
        return "expected_phone"
    if asked.kind == "choice" and value not in asked.options:
        return "option_not_offered"
    return None
