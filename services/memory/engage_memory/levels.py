"""The levels that staff can enable: each has its own board, limits and points."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, ValidationInfo, field_validator, model_validator

from engage_chassis.contract.forms import Words, label
from engage_chassis.contract.models import Input
from engage_chassis.contract.refusals import invalid

MOST_PAIRS = 32
# More cards than this in a line are too small to tap on a phone.
LONGEST_LINE = 10

LevelName = Literal["easy", "medium", "hard", "custom"]
TITLES: dict[LevelName, Words] = {
    "easy": Words("Fácil", "Easy"),
    "medium": Words("Medio", "Medium"),
    "hard": Words("Difícil", "Hard"),
    "custom": Words("Especial", "Custom"),
}

Points = Annotated[int, Field(ge=0, le=10_000)]


class Level(Input):
    enabled: Annotated[bool, label("Se puede jugar", "Can be played")] = False
    pairs: Annotated[
        int,
        Field(ge=2, le=MOST_PAIRS),
        label("Parejas", "Pairs", help=("De 2 a 32.", "From 2 to 32.")),
    ]
    columns: Annotated[
        Annotated[int, Field(ge=2, le=LONGEST_LINE)] | None,
        label("Cuadrícula", "Grid", help=("Columnas × filas.", "Columns × rows.")),
    ] = None
    """Without it, each screen takes the grid that suits it."""
    seconds: Annotated[
        Annotated[int, Field(ge=5, le=3600)] | None,
        label(
            "Límite de tiempo",
            "Time limit",
            help=("En segundos. Vacío: sin límite.", "In seconds. Empty: no limit."),
        ),
    ] = None
    turns: Annotated[
        Annotated[int, Field(ge=2, le=1000)] | None,
        label(
            "Límite de turnos",
            "Turn limit",
            help=("De dos cartas. Vacío: sin límite.", "Two cards each. Empty: no limit."),
        ),
    ] = None
    points_per_pair: Annotated[
        Points,
        label("Puntos por pareja", "Points per pair", help=("Al encontrarla.", "On finding it.")),
    ] = 10
    points_for_finishing: Annotated[
        Points,
        label(
            "Puntos por terminar",
            "Points for finishing",
            help=("Al encontrarlas todas.", "On finding them all."),
        ),
    ] = 50
    points_per_second: Annotated[
        int,
        Field(ge=0, le=100),
        label(
            "Puntos por tiempo",
            "Points for time left",
            help=("Por cada segundo que sobre.", "For each second to spare."),
        ),
    ] = 1

    @field_validator("columns")
    @classmethod
    def _fits_a_phone(cls, columns: int | None, info: ValidationInfo) -> int | None:
        cards = 2 * info.data.get("pairs", 0)
        if columns and cards and not columns <= cards <= columns * LONGEST_LINE:
            raise invalid("grid_does_not_fit", cards=cards, rows=LONGEST_LINE)
        return columns

    @field_validator("turns")
    @classmethod
    def _can_be_won(cls, turns: int | None, info: ValidationInfo) -> int | None:
        if turns and turns < info.data.get("pairs", 0):
            raise invalid("too_few_turns", pairs=info.data["pairs"])
        return turns


class Levels(Input):
    easy: Annotated[Level, label(*TITLES["easy"])] = Level(enabled=True, pairs=6, seconds=180)
    medium: Annotated[Level, label(*TITLES["medium"])] = Level(
        pairs=10, seconds=240, points_per_pair=15, points_for_finishing=100
    )
    hard: Annotated[Level, label(*TITLES["hard"])] = Level(
        pairs=15, seconds=300, points_per_pair=20, points_for_finishing=200
    )
    custom: Annotated[Level, label(*TITLES["custom"])] = Level(pairs=8)

    @model_validator(mode="after")
    def _offers_one(self) -> Self:
        if not self.offered():
            raise invalid("no_level_enabled")
        return self

    def offered(self) -> dict[LevelName, Level]:
        return {
            name: level for name in get_args(LevelName) if (level := getattr(self, name)).enabled
        }
