"""A poll's questions. Counts belong to IDs, so rewording or reordering keeps them."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar
from uuid import NAMESPACE_OID, uuid5

from pydantic import AfterValidator, Field, StringConstraints, ValidationInfo, field_validator

from engage_chassis.contract.forms import Words, label
from engage_chassis.contract.media import Colour
from engage_chassis.contract.models import Input
from engage_chassis.contract.refusals import invalid
from engage_chassis.contract.text import ONE_LINE, Title, fold

MOST_OPTIONS = 12
LONGEST_ANSWER = 500
YES_NO = {"yes": Words("Sí", "Yes"), "no": Words("No", "No")}

Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{0,40}$")]
Kind = Literal["single", "multiple", "yes_no", "text"]
ChartKind = Literal["bars", "horizontal_bars", "pie"]

_FROM_PALETTE = ("Vacío: el de la paleta.", "Empty: the palette's.")


class Identified(Input):
    id: Id = ""
    """Made from the text when left out. Keep it, and the votes stay through any edit."""
    text: str


Item = TypeVar("Item", bound=Identified)


def with_ids(items: Sequence[Item]) -> list[Item]:
    taken = {item.id for item in items if item.id}
    if len(taken) < sum(bool(item.id) for item in items):
        raise invalid("id_repeated")

    def named(item: Item) -> Item:
        made = fold(item.text)
        while (made := uuid5(NAMESPACE_OID, made).hex[:8]) in taken:
            pass
        taken.add(made)
        return item.model_copy(update={"id": made})

    return [item if item.id else named(item) for item in items]


class Option(Identified):
    text: Annotated[Title, label("Opción", "Option")]
    colour: Annotated[Colour | None, label("Color", "Colour", help=_FROM_PALETTE)] = None


class Question(Identified):
    text: Annotated[str, StringConstraints(max_length=200), ONE_LINE, label("Pregunta", "Question")]
    kind: Annotated[
        Kind,
        label(
            "Tipo",
            "Kind",
            choices={
                "single": ("Una opción", "Single choice"),
                "multiple": ("Varias opciones", "Multiple choice"),
                "yes_no": ("Sí o no", "Yes or no"),
                "text": ("Texto abierto", "Open text"),
            },
        ),
    ] = "single"
    options: Annotated[
        list[Option],
        Field(max_length=MOST_OPTIONS),
        AfterValidator(with_ids),
        label("Opciones", "Options"),
    ] = Field(default=[], validate_default=True)
    max_choices: Annotated[
        Annotated[int, Field(ge=2, le=MOST_OPTIONS)] | None,
        label(
            "Máximo de opciones por persona",
            "Most choices per person",
            help=("Vacío: todas.", "Empty: all of them."),
            when=("kind", "multiple"),
        ),
    ] = None
    yes_colour: Annotated[
        Colour | None,
        label("Color del sí", "Colour of yes", help=_FROM_PALETTE, when=("kind", "yes_no")),
    ] = None
    no_colour: Annotated[
        Colour | None,
        label("Color del no", "Colour of no", help=_FROM_PALETTE, when=("kind", "yes_no")),
    ] = None
    max_length: Annotated[
        int,
        Field(ge=1, le=LONGEST_ANSWER),
        label("Máximo de caracteres", "Most characters", when=("kind", "text")),
    ] = 60
    moderation: Annotated[
        Literal["filter", "approval"],
        label(
            "Moderación",
            "Moderation",
            help=(
                "Lo retenido espera tu decisión en la pestaña «En vivo».",
                "What is held waits for you in the “Live” tab.",
            ),
            choices={
                "filter": ("Filtrar groserías", "Filter bad words"),
                "approval": ("Aprobar cada una", "Approve each one"),
            },
            when=("kind", "text"),
        ),
    ] = "filter"
    charted: Annotated[
        bool,
        label(
            "Graficar las respuestas más repetidas",
            "Chart the commonest answers",
            help=(
                "Apagado, solo se guardan como texto, para Resultados.",
                "When off, they are only kept as text, for Results.",
            ),
            when=("kind", "text"),
        ),
    ] = True
    chart: Annotated[
        ChartKind,
        label(
            "Gráfico",
            "Chart",
            choices={
                "bars": ("Barras", "Bars"),
                "horizontal_bars": ("Barras horizontales", "Horizontal bars"),
                "pie": ("Circular", "Pie"),
            },
        ),
    ] = "bars"
    seconds: Annotated[
        Annotated[int, Field(ge=5, le=3600)] | None,
        label(
            "Tiempo límite",
            "Time limit",
            help=("En segundos. Vacío: sin límite.", "In seconds. Empty: no limit."),
        ),
    ] = None
    earns_points: Annotated[bool, label("Da puntos", "Earns points")] = True

    @field_validator("options")
    @classmethod
    def _a_real_choice(cls, options: list[Option], info: ValidationInfo) -> list[Option]:
        if info.data.get("kind") in ("single", "multiple") and len(options) < 2:
            raise invalid("too_few_options")
        return options

    @property
    def offered(self) -> Sequence[Option]:
        """What can be chosen. Screens and exports put yes and no in the reader's language."""
        if self.kind == "yes_no":
            return (
                Option(id="yes", text=YES_NO["yes"].en, colour=self.yes_colour),
                Option(id="no", text=YES_NO["no"].en, colour=self.no_colour),
            )
        return () if self.kind == "text" else self.options

    @property
    def choice_limit(self) -> int:
        if self.kind != "multiple":
            return 1
        return min(self.max_choices or MOST_OPTIONS, len(self.options))
