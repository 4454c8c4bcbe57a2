"""What an organiser can set. The defaults are a short game with the standard deck."""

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
from engage_memory.levels import Levels

MOST_FACES = 100


class Face(Input):
    """What one pair of cards shows. The names are for screen readers."""

    image: ImageLink
    name: Line = ""
    partner: ImageLink | None = None
    """The second card's image, when the two are not identical."""
    partner_name: Line = ""


class Look(Input):
    card_back: Annotated[
        ImageLink | None,
        label(
            "Reverso de las cartas",
            "Card back",
            help=("Vacío: un diseño con tus colores.", "Empty: a pattern in your colours."),
        ),
    ] = None
    back_colour: Annotated[
        Colour | None,
        label(
            "Color del reverso",
            "Colour of the back",
            help=("Vacío: el principal de la marca.", "Empty: the brand's main colour."),
        ),
    ] = None
    face_colour: Annotated[
        Colour | None,
        label(
            "Color de la cara",
            "Colour of the face",
            help=("Detrás de cada imagen. Vacío: blanco.", "Behind each image. Empty: white."),
        ),
    ] = None
    board_background: BoardBackground = None
    board_colour: Annotated[
        Colour | None,
        label(
            "Color del tablero",
            "Board colour",
            help=("Vacío: transparente.", "Empty: transparent."),
        ),
    ] = None


class Motion(Input):
    flip_ms: Annotated[
        int,
        Field(ge=100, le=1500),
        label(
            "Duración del giro",
            "Time a flip takes",
            help=("En milisegundos: menos es más rápido.", "In milliseconds: less is faster."),
        ),
    ] = 350
    miss_ms: Annotated[
        int,
        Field(ge=300, le=5000),
        label(
            "Tiempo para ver un fallo",
            "Time a miss shows",
            help=(
                "En milisegundos. Quien tenga prisa puede tocar otra carta antes.",
                "In milliseconds. Anyone in a hurry can tap another card sooner.",
            ),
        ),
    ] = 1000
    effects: Annotated[
        Literal["none", "gentle", "lively"],
        label(
            "Intensidad de los efectos",
            "Intensity of effects",
            help=("Al acertar, fallar y ganar.", "On a match, a miss and a win."),
            choices={
                "none": ("Sin efectos", "None"),
                "gentle": ("Suave", "Gentle"),
                "lively": ("Festiva", "Lively"),
            },
        ),
    ] = "lively"
    effect_ms: Annotated[
        int,
        Field(ge=200, le=3000),
        label(
            "Duración de los efectos",
            "Time an effect takes",
            help=("En milisegundos.", "In milliseconds."),
            when=("effects", "gentle", "lively"),
        ),
    ] = 700


class Messages(Input):
    match: Annotated[Line, label("Al encontrar una pareja", "On a match", help=USUAL)] = ""
    miss: Annotated[Line, label("Al fallar", "On a miss", help=USUAL)] = ""
    completed: Congratulation = ""
    timed_out: OutOfTime = ""
    out_of_turns: Annotated[Line, label("Al agotar los turnos", "Out of turns", help=USUAL)] = ""
    closing: Closing = ""


class Settings(ActivitySettings):
    repeats = "best"

    levels: Annotated[
        Levels,
        widget("memory_levels"),
        label(
            "Niveles",
            "Levels",
            help=("Si activas varios, quien juega elige.", "Enable several, and the player picks."),
            section=LEVELS,
        ),
    ] = Levels()
    faces: Annotated[
        list[Face],
        Field(max_length=MOST_FACES),
        widget("memory_faces"),
        label(
            "Cartas",
            "Cards",
            help=(
                "Sube imágenes sueltas, varias a la vez o un ZIP. Sin ellas se usa nuestra baraja.",
                "Upload images singly, together or as a ZIP. Without any, our deck is used.",
            ),
            section=CONTENT,
        ),
    ] = Field(default=[])
    timer: Annotated[
        bool,
        label(
            "Cronómetro",
            "Timer",
            help=(
                "Apagado, no hay reloj, límite de tiempo ni puntos por tiempo.",
                "When off, there is no clock, no time limit and no points for time left.",
            ),
            section=PLAY,
        ),
    ] = True
    shuffle: Annotated[
        bool,
        label(
            "Barajar las cartas",
            "Shuffle the cards",
            help=(
                "Apagado, salen como en la lista: una de cada pareja y luego sus compañeras.",
                "When off, they are dealt as listed: one of each pair, and then their partners.",
            ),
            section=PLAY,
        ),
    ] = True
    motion: Annotated[Motion, label("Ritmo y efectos", "Pace and effects", section=PLAY)] = Motion()
    messages: Annotated[Messages, label("Mensajes", "Messages", section=MESSAGES)] = Messages()
    look: Annotated[Look, label("Cartas y tablero", "Cards and board", section=LOOK)] = Look()

    @field_validator("faces")
    @classmethod
    def _told_apart(cls, faces: list[Face]) -> list[Face]:
        owners: dict[str, int] = {}
        for number, face in enumerate(faces, start=1):
            for image in (face.image, face.partner or face.image):
                if owners.setdefault(image, number) != number:
                    raise invalid("image_in_two_pairs", first=owners[image], second=number)
        return faces

    @field_validator("faces")
    @classmethod
    def _enough_for_every_level(cls, faces: list[Face], info: ValidationInfo) -> list[Face]:
        if faces and (levels := info.data.get("levels")):
            needed = max(level.pairs for level in levels.offered().values())
            if len(faces) < needed:
                raise invalid("too_few_faces", needed=needed, given=len(faces))
        return faces


def sample(language: Language) -> dict[str, Any]:
    """What a new activity starts with. Its levels are spelt out, so one can be given in part."""
    instructions = Words(
        "Voltea dos cartas por turno y encuentra todas las parejas.",
        "Turn two cards at a time and find all the pairs.",
    )
    return {
        "title": Words("Concéntrese", "Memory").say(language),
        "instructions": instructions.say(language),
        "levels": Levels().model_dump(),
    }
