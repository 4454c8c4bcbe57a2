"""An entry form: as staff write it, and as it is stored and shown. Pure."""

from typing import Annotated, Literal, Self
from uuid import UUID, uuid4

from pydantic import AfterValidator, Field, StringConstraints, ValidationInfo, field_validator

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.refusals import invalid
from engage_chassis.contract.text import ONE_LINE, Title, fold

LONGEST_LABEL = 60
AVATARS = tuple("🦊🐼🦁🐸🐙🦄🐢🦉🐝🐬🦋🐯🌵🚀🎸⚽🍕🌈")

Kind = Literal["text", "email", "phone", "choice"]
Purpose = Literal["terms", "marketing"]
Label = Annotated[str, StringConstraints(max_length=LONGEST_LABEL), ONE_LINE]


def _distinct(texts: list[str]) -> list[str]:
    seen = set()
    for text in texts:
        if fold(text) in seen:
            raise invalid("listed_twice", text=text)
        seen.add(fold(text))
    return texts


def _wording(text: str) -> str:
    if not fold(text):
        raise invalid("blank")
    return text.strip()


def _web_address(link: str) -> str:
    scheme, _, rest = link.strip().partition("://")
    if scheme.lower() not in ("http", "https") or len(rest.split()) != 1:
        raise invalid("expected_web_address")
    return link.strip()


Choices = Annotated[list[Title], Field(max_length=200), AfterValidator(_distinct)]


class FormFieldDraft(Input):
    id: UUID = Field(default_factory=uuid4)
    """Send it back when changing the label, and the answers given so far follow."""
    label: Label
    kind: Kind = "text"
    required: bool = False
    options: Choices = Field(default=[], validate_default=True)
    identity: bool = False
    """Entries with one answer to this field share their attempts and prize limits."""

    @field_validator("options")
    @classmethod
    def _a_choice_has_some(cls, options: list[str], given: ValidationInfo) -> list[str]:
        if given.data.get("kind") != "choice":
            return []
        if len(options) < 2:
            raise invalid("too_few_options")
        return options

    @field_validator("identity")
    @classmethod
    def _tells_people_apart(cls, identity: bool, given: ValidationInfo) -> bool:
        if identity and given.data.get("kind") == "choice":
            raise invalid("identity_is_a_choice")
        return identity


class ConsentDraft(Input):
    text: Annotated[str, StringConstraints(max_length=1000), AfterValidator(_wording)]
    link: Annotated[str, StringConstraints(max_length=500), AfterValidator(_web_address)] | None = (
        None
    )
    """To the whole document."""


class FormDraft(Input):
    version: int | None = None
    """The version that was edited. If it is no longer the latest, nothing is changed."""
    fields: Annotated[list[FormFieldDraft], Field(max_length=20)] = Field(default=[])
    teams: Choices = Field(default=[])
    avatars: bool = False
    terms: ConsentDraft | None = None
    """Must be accepted in order to come in."""
    marketing: ConsentDraft | None = None
    """May be declined."""

    @field_validator("fields")
    @classmethod
    def _told_apart(cls, fields: list[FormFieldDraft]) -> list[FormFieldDraft]:
        _distinct([field.label for field in fields])
        _distinct([str(field.id) for field in fields])
        if sum(field.identity for field in fields) > 1:
            raise invalid("identity_twice")
        return fields


class FormField(View):
    id: UUID
    label: str
    kind: Kind
    required: bool
    options: tuple[str, ...]
    identity: bool

    @classmethod
    def of(cls, draft: FormFieldDraft) -> Self:
        """An identity that could be left blank would limit nobody."""
        return cls(**dict(draft) | {"required": draft.required or draft.identity})


class ConsentBox(View):
    purpose: Purpose
    version: int
    """Rises with each change of its text or link."""
    text: str
    link: str | None


class EntryForm(View):
    fields: tuple[FormField, ...] = ()
    teams: tuple[str, ...] = ()
    avatars: tuple[str, ...] = ()
    consents: tuple[ConsentBox, ...] = ()

    @property
    def asks_nothing(self) -> bool:
        return not (self.fields or self.teams or self.avatars or self.consents)


def relabelled(before: EntryForm, after: EntryForm) -> dict[str, str]:
    """The new label of each field whose label changed, by its old one."""
    was = {field.id: field.label for field in before.fields}
    return {was[f.id]: f.label for f in after.fields if was.get(f.id, f.label) != f.label}
