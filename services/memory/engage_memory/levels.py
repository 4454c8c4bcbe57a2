"""The levels that staff can enable: each has its own board, limits and points."""

from typing import Annotated

from pydantic import Field, ValidationInfo, field_validator

from engage_chassis.contract.activities import Points
from engage_chassis.contract.forms import label
from engage_chassis.contract.levels import (
    TITLES,
    AnyLevel,
    LevelSet,
    PointsPerSecond,
    TimeLimit,
)
from engage_chassis.contract.refusals import invalid

MOST_PAIRS = 32
# More cards than this in a line are too small to tap on a phone.
LONGEST_LINE = 10


class Level(AnyLevel):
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
    seconds: TimeLimit = None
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
    points_per_second: PointsPerSecond = 1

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


class Levels(LevelSet[Level]):
    easy: Annotated[Level, label(*TITLES["easy"])] = Level(enabled=True, pairs=6, seconds=180)
    medium: Annotated[Level, label(*TITLES["medium"])] = Level(
        pairs=10, seconds=240, points_per_pair=15, points_for_finishing=100
    )
    hard: Annotated[Level, label(*TITLES["hard"])] = Level(
        pairs=15, seconds=300, points_per_pair=20, points_for_finishing=200
    )
    custom: Annotated[Level, label(*TITLES["custom"])] = Level(pairs=8)
