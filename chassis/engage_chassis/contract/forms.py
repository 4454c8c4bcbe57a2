"""Settings describe their own form, so the panel needs no code for a game's ordinary fields.

    points: Annotated[int, Field(ge=0), label("Puntos", "Points", section=SCORING)] = 10

The label travels in the JSON schema, as `x-form`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from engage_chassis.contract.models import Language


class Words(NamedTuple):
    es: str
    en: str

    def say(self, language: Language) -> str:
        return self.es if language == "es" else self.en


@dataclass(frozen=True)
class Section:
    order: int
    title: Words
    folded: bool = True


CONTENT = Section(10, Words("Contenido", "Content"), folded=False)
PLAY = Section(20, Words("Cómo se juega", "How it plays"))
SCORING = Section(30, Words("Puntos", "Points"))
MESSAGES = Section(40, Words("Mensajes", "Messages"))
ACCESS = Section(50, Words("Horario y acceso", "Hours and access"))
LOOK = Section(60, Words("Apariencia", "Look"))

USUAL = ("Vacío: el habitual, en el idioma de quien juega.", "Empty: the usual one, translated.")
"""The help of a message that replaces one of the game's own."""


@dataclass(frozen=True, eq=False)
class Hints:
    """Annotation that adds to a field's `x-form`."""

    hints: Mapping[str, Any]

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        schema = handler(core)
        return {**schema, "x-form": {**schema.get("x-form", {}), **self.hints}}


def widget(name: str) -> Hints:
    """Edit this with a purpose-made editor, which the panel or the game's manifest provides."""
    return Hints({"widget": name})


def label(
    es: str,
    en: str,
    *,
    help: tuple[str, str] | None = None,
    section: Section | None = None,
    choices: Mapping[str, tuple[str, str]] | None = None,
    when: tuple[str, *tuple[object, ...]] | None = None,
) -> Hints:
    """`choices` names a `Literal`'s values. `when` is a sibling and the values that show this."""
    hints: dict[str, Any] = {"label": {"es": es, "en": en}}
    if help:
        hints["help"] = Words(*help)._asdict()
    if section:
        hints["section"] = {**vars(section), "title": section.title._asdict()}
    if choices:
        hints["choices"] = {value: Words(*words)._asdict() for value, words in choices.items()}
    if when:
        hints["when"] = {"field": when[0], "values": list(when[1:])}
    return Hints(hints)
