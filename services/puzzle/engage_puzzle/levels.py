"""The levels that staff can enable: each has its own grid, time and points."""

from typing import Annotated, Literal

from pydantic import Field

from engage_chassis.contract.activities import Points
from engage_chassis.contract.forms import label
from engage_chassis.contract.levels import (
    TITLES,
    AnyLevel,
    LevelSet,
    PointsPerSecond,
    TimeLimit,
)

LONGEST_LINE = 12

Count = Annotated[int, Field(ge=2, le=LONGEST_LINE)]
_RANGE = ("De 2 a 12.", "From 2 to 12.")


class Level(AnyLevel):
    columns: Annotated[Count, label("Columnas", "Columns", help=_RANGE)]
    rows: Annotated[Count, label("Filas", "Rows", help=_RANGE)]
    piece_size: Annotated[
        Literal["small", "medium", "large"],
        label(
            "Tamaño de las piezas",
            "Piece size",
            help=("En la bandeja: pequeñas, caben más.", "In the tray: more small ones fit."),
            choices={
                "small": ("Pequeñas", "Small"),
                "medium": ("Medianas", "Medium"),
                "large": ("Grandes", "Large"),
            },
        ),
    ] = "medium"
    seconds: TimeLimit = None
    points_per_piece: Annotated[
        Points,
        label("Puntos por pieza", "Points per piece", help=("Al colocarla.", "On placing it.")),
    ] = 10
    points_for_finishing: Annotated[
        Points,
        label(
            "Puntos por terminar",
            "Points for finishing",
            help=("Al colocarlas todas.", "On placing them all."),
        ),
    ] = 50
    points_per_second: PointsPerSecond = 1

    @property
    def cells(self) -> int:
        return self.columns * self.rows


class Levels(LevelSet[Level]):
    easy: Annotated[Level, label(*TITLES["easy"])] = Level(
        enabled=True, columns=3, rows=3, piece_size="large", seconds=120
    )
    medium: Annotated[Level, label(*TITLES["medium"])] = Level(
        columns=5, rows=5, seconds=300, points_for_finishing=150
    )
    hard: Annotated[Level, label(*TITLES["hard"])] = Level(
        columns=8, rows=8, piece_size="small", seconds=900, points_for_finishing=400
    )
    custom: Annotated[Level, label(*TITLES["custom"])] = Level(columns=4, rows=3)
