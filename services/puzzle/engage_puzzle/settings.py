"""What an organiser can set. The defaults are a short game with the standard picture."""

from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator

from engage_chassis.contract.activities import ActivitySettings, Line
from engage_chassis.contract.forms import (
    CONTENT,
    LOOK,
    MESSAGES,
    PLAY,
    USUAL,
    Words,
    label,
    widget,
)
from engage_chassis.contract.levels import (
    LEVELS,
    BoardBackground,
    Closing,
    Congratulation,
    OutOfTime,
)
from engage_chassis.contract.media import Colour, ImageLink
from engage_chassis.contract.models import Input, Language
from engage_chassis.contract.refusals import invalid
from engage_puzzle.levels import LONGEST_LINE, Levels

_BRAND = ("Vacío: según la marca.", "Empty: from the brand.")


class Guides(Input):
    thumbnail: Annotated[
        bool,
        label(
            "Miniatura de guía",
            "Guide thumbnail",
            help=("La imagen sigue a la vista, en pequeño.", "The picture stays in view, small."),
        ),
    ] = True
    borders: Annotated[
        bool,
        label(
            "Bordes de guía",
            "Guide borders",
            help=("El tablero muestra el hueco de cada pieza.", "The board outlines every piece."),
        ),
    ] = True
    side_panel: Annotated[
        bool,
        label(
            "Panel lateral",
            "Side panel",
            help=(
                "En pantallas anchas, contadores y miniatura van al lado y no arriba.",
                "On wide screens, the counters and thumbnail go beside the board, not above.",
            ),
        ),
    ] = True


class Look(Input):
    board_background: BoardBackground = None
    board_colour: Annotated[
        Colour | None, label("Color del tablero", "Board colour", help=_BRAND)
    ] = None
    border_colour: Annotated[
        Colour | None,
        label("Borde de las piezas", "Piece borders", help=("Vacío: blanco.", "Empty: white.")),
    ] = None
    counter_colour: Annotated[
        Colour | None, label("Color de los contadores", "Colour of the counters", help=_BRAND)
    ] = None
    timer_colour: Annotated[
        Colour | None, label("Color del reloj", "Colour of the timer", help=_BRAND)
    ] = None


class Messages(Input):
    completed: Congratulation = ""
    timed_out: OutOfTime = ""
    gave_up: Annotated[Line, label("Al rendirse", "On giving up", help=USUAL)] = ""
    closing: Closing = ""


class Settings(ActivitySettings):
    repeats = "best"

    levels: Annotated[
        Levels,
        widget("puzzle_levels"),
        label(
            "Niveles",
            "Levels",
            help=("Si activas varios, quien juega elige.", "Enable several, and the player picks."),
            section=LEVELS,
        ),
    ] = Levels()
    source: Annotated[
        Literal["picture", "pieces"],
        label(
            "Las piezas salen de",
            "The pieces come from",
            choices={
                "picture": ("Una imagen", "One picture"),
                "pieces": ("Mis propias piezas", "My own pieces"),
            },
            section=CONTENT,
        ),
    ] = "picture"
    picture: Annotated[
        ImageLink | None,
        label(
            "Imagen",
            "Picture",
            help=(
                "La cortamos para cada nivel, sin deformarla. Vacío: nuestra ilustración.",
                "We cut it for each level, keeping its proportions. Empty: our illustration.",
            ),
            section=CONTENT,
            when=("source", "picture"),
        ),
    ] = None
    shape: Annotated[
        Literal["interlocking", "square"],
        label(
            "Forma de las piezas",
            "Shape of the pieces",
            choices={
                "interlocking": ("Encajables", "Interlocking"),
                "square": ("Cuadradas", "Square"),
            },
            section=CONTENT,
            when=("source", "picture"),
        ),
    ] = "interlocking"
    pieces: Annotated[
        list[ImageLink],
        Field(max_length=LONGEST_LINE**2),
        widget("puzzle_pieces"),
        label(
            "Piezas",
            "Pieces",
            help=(
                "Una por casilla, fila a fila. Todas toman el tamaño de la primera.",
                "One for each cell, row by row. They all take the size of the first.",
            ),
            section=CONTENT,
            when=("source", "pieces"),
        ),
    ] = Field(default=[], validate_default=True)
    look_seconds: Annotated[
        int,
        Field(ge=0, le=600),
        label(
            "Segundos para ver la imagen",
            "Seconds to look at the picture",
            help=(
                "Antes de que corra el reloj: 3, 5, 10… Con 0 no se muestra.",
                "Before the clock starts: 3, 5, 10… With 0 it is not shown.",
            ),
            section=PLAY,
        ),
    ] = 5
    countdown: Annotated[
        bool, label("Cuenta regresiva al verla", "Countdown while looking", section=PLAY)
    ] = True
    mode: Annotated[
        Literal["snap", "precision"],
        label(
            "Cómo encajan",
            "How pieces fit",
            help=(
                "El imán atrae la pieza a su casilla; la precisión la pide casi exacta.",
                "Snap pulls a piece into its cell; precision wants it placed almost exactly.",
            ),
            choices={"snap": ("Imán", "Snap"), "precision": ("Precisión", "Precision")},
            section=PLAY,
        ),
    ] = "snap"
    tolerance: Annotated[
        int,
        Field(ge=5, le=40),
        label(
            "Margen de error",
            "Tolerance",
            help=("En porcentaje del tamaño de la pieza.", "As a percentage of a piece's size."),
            section=PLAY,
            when=("mode", "precision"),
        ),
    ] = 15
    guides: Annotated[Guides, label("Ayudas", "Guides", section=PLAY)] = Guides()
    penalty: Annotated[
        Literal["none", "points", "seconds"],
        label(
            "Penalización por fallo",
            "Penalty for a wrong drop",
            help=("Los puntos nunca bajan de cero.", "Points never go below zero."),
            choices={
                "none": ("Ninguna", "None"),
                "points": ("Puntos", "Points"),
                "seconds": ("Segundos", "Seconds"),
            },
            section=LEVELS,
        ),
    ] = "none"
    penalty_amount: Annotated[
        int,
        Field(ge=1, le=1000),
        label("¿Cuántos?", "How many?", section=LEVELS, when=("penalty", "points", "seconds")),
    ] = 5
    messages: Annotated[Messages, label("Mensajes", "Messages", section=MESSAGES)] = Messages()
    look: Annotated[Look, label("Piezas y tablero", "Pieces and board", section=LOOK)] = Look()

    @field_validator("pieces")
    @classmethod
    def _one_for_each_cell(cls, pieces: list[str], info: ValidationInfo) -> list[str]:
        if info.data.get("source") == "pieces" and (levels := info.data.get("levels")):
            for level in levels.offered().values():
                if level.cells != len(pieces):
                    grid = f"{level.columns} × {level.rows}"
                    raise invalid(
                        "wrong_piece_count", grid=grid, needed=level.cells, given=len(pieces)
                    )
        return pieces

    @field_validator("penalty")
    @classmethod
    def _has_time_to_take(cls, penalty: str, info: ValidationInfo) -> str:
        levels = info.data.get("levels")
        if (
            penalty == "seconds"
            and levels
            and not all(v.seconds for v in levels.offered().values())
        ):
            raise invalid("penalty_needs_a_limit")
        return penalty

    @property
    def interlocking(self) -> bool:
        return self.source == "picture" and self.shape == "interlocking"


def sample(language: Language) -> dict[str, Any]:
    """What a new activity starts with. Its levels are spelt out, so one can be given in part."""
    instructions = Words(
        "Mira bien la imagen y lleva cada pieza a su lugar.",
        "Take a good look at the picture, then move each piece to its place.",
    )
    return {
        "title": Words("Rompecabezas", "Jigsaw").say(language),
        "instructions": instructions.say(language),
        "levels": Levels().model_dump(),
    }
