"""What games on a board share. Staff enable one or several levels, and the player picks."""

from typing import Annotated, Generic, Literal, Self, TypeVar, get_args

from pydantic import Field, model_validator

from engage_chassis.contract.activities import Line, Paragraph
from engage_chassis.contract.forms import USUAL, Section, Words, label
from engage_chassis.contract.media import ImageLink
from engage_chassis.contract.models import Input
from engage_chassis.contract.refusals import invalid

LevelName = Literal["easy", "medium", "hard", "custom"]
TITLES: dict[LevelName, Words] = {
    "easy": Words("Fácil", "Easy"),
    "medium": Words("Medio", "Medium"),
    "hard": Words("Difícil", "Hard"),
    "custom": Words("Especial", "Custom"),
}

LEVELS = Section(15, Words("Niveles y puntos", "Levels and points"), folded=False)

TimeLimit = Annotated[
    Annotated[int, Field(ge=5, le=3600)] | None,
    label(
        "Límite de tiempo",
        "Time limit",
        help=("En segundos. Vacío: sin límite.", "In seconds. Empty: no limit."),
    ),
]
PointsPerSecond = Annotated[
    int,
    Field(ge=0, le=100),
    label(
        "Puntos por tiempo",
        "Points for time left",
        help=("Por cada segundo que sobre.", "For each second to spare."),
    ),
]
BoardBackground = Annotated[
    ImageLink | None,
    label(
        "Fondo del tablero",
        "Board background",
        help=("Se recorta para llenarlo.", "Cropped to fill it."),
    ),
]
Congratulation = Annotated[Line, label("Felicitación", "Congratulation", help=USUAL)]
OutOfTime = Annotated[Line, label("Al acabarse el tiempo", "Out of time", help=USUAL)]
Closing = Annotated[
    Paragraph,
    label(
        "Mensaje final",
        "Closing message",
        help=("Bajo el resultado, se gane o no.", "Under the result, won or not."),
    ),
]


class AnyLevel(Input):
    enabled: Annotated[bool, label("Se puede jugar", "Can be played")] = False


Level = TypeVar("Level", bound=AnyLevel)


class LevelSet(Input, Generic[Level]):
    """A game extends it with a field for each `LevelName`."""

    @model_validator(mode="after")
    def _offers_one(self) -> Self:
        if not self.offered():
            raise invalid("no_level_enabled")
        return self

    def offered(self) -> dict[LevelName, Level]:
        return {
            name: level for name in get_args(LevelName) if (level := getattr(self, name)).enabled
        }
