"""The groups of settings that the generic form draws."""

from typing import Annotated, Literal

from pydantic import Field

from engage_chassis.contract.activities import Line, Paragraph
from engage_chassis.contract.forms import USUAL, label, widget
from engage_chassis.contract.media import AudioLink, Colour
from engage_chassis.contract.models import Input
from engage_questions.asking import Seconds
from engage_questions.kinds import Question

_BRANDS = ("Vacío: el de la marca.", "Empty: the brand's.")
_ASKING = ("mode", "shared", "per_prize")


class Gate(Input):
    mode: Annotated[
        Literal["off", "shared", "per_prize"],
        label(
            "Preguntar antes de dar el premio",
            "Ask before giving the prize",
            help=(
                "La unidad queda reservada mientras tanto. Las de cada premio se escriben en él.",
                "The unit is reserved meanwhile. A prize's own question is written in that prize.",
            ),
            choices={
                "off": ("No", "No"),
                "shared": ("Una para todos", "One for all"),
                "per_prize": ("Una por premio", "One per prize"),
            },
        ),
    ] = "off"
    question: Annotated[
        Question | None,
        widget("wheel_question"),
        label("Pregunta", "Question", when=("mode", "shared")),
    ] = None
    seconds: Annotated[
        Seconds, label("Segundos para responder", "Seconds to answer", when=_ASKING)
    ] = 30
    on_wrong: Annotated[
        Literal["lose", "alternative"],
        label(
            "Quien falla",
            "A wrong answer",
            choices={
                "lose": ("Pierde el premio", "Loses the prize"),
                "alternative": ("Recibe el alternativo", "Gets the alternative"),
            },
            when=_ASKING,
        ),
    ] = "alternative"
    show_key: Annotated[
        bool,
        label(
            "Mostrar la respuesta a quien falla",
            "Show the answer to whoever misses it",
            help=("Apágalo si se puede volver a jugar.", "Turn it off if people can play again."),
            when=_ASKING,
        ),
    ] = True
    dialog: Annotated[
        bool,
        label(
            "Dar el veredicto en una ventana",
            "Give the verdict in a dialog",
            help=("Apagado, aparece bajo la pregunta.", "When off, it shows under the question."),
            when=_ASKING,
        ),
    ] = True
    right_text: Annotated[Line, label("Al acertar", "When right", help=USUAL, when=_ASKING)] = ""
    wrong_text: Annotated[Line, label("Al fallar", "When wrong", help=USUAL, when=_ASKING)] = ""


class Motion(Input):
    seconds: Annotated[
        float,
        Field(ge=1, le=30),
        label(
            "Duración del giro",
            "Time a spin takes",
            help=("En segundos, con media vuelta de margen.", "In seconds, within half a turn."),
        ),
    ] = 6
    speed: Annotated[
        float,
        Field(ge=1, le=6),
        label(
            "Velocidad inicial",
            "Starting speed",
            help=("En vueltas por segundo.", "In turns per second."),
        ),
    ] = 2
    curve: Annotated[
        Literal["even", "natural", "suspense"],
        label(
            "Frenado",
            "Slowing",
            choices={
                "even": ("Parejo", "Even"),
                "natural": ("Natural", "Natural"),
                "suspense": ("Con suspenso", "Suspenseful"),
            },
        ),
    ] = "natural"


class Messages(Input):
    won: Annotated[Line, label("Al ganar", "On a win", help=USUAL)] = ""
    no_prize: Annotated[Line, label("Sin premio", "With no prize", help=USUAL)] = ""
    sold_out: Annotated[Line, label("Premios agotados", "Out of prizes", help=USUAL)] = ""
    closing: Annotated[
        Paragraph,
        label(
            "Mensaje final",
            "Closing message",
            help=("Tras la ventana del resultado.", "After the result's dialog."),
        ),
    ] = ""


class Look(Input):
    rim_colour: Annotated[Colour | None, label("Color del aro", "Rim colour", help=_BRANDS)] = None
    dialog_colour: Annotated[
        Colour | None,
        label("Color de la ventana", "Dialog colour", help=("Vacío: blanco.", "Empty: white.")),
    ] = None
    dialog_text_colour: Annotated[
        Colour | None,
        label(
            "Texto de la ventana",
            "Dialog text",
            help=("Vacío: uno que contraste.", "Empty: one that stands out."),
        ),
    ] = None
    sound_spin: Annotated[
        AudioLink | None,
        label(
            "Sonido al girar",
            "Sound of a spin",
            help=(
                "Se repite hasta que la ruleta para. Vacío: el clic del puntero.",
                "It repeats until the wheel stops. Empty: the pointer's ticks.",
            ),
        ),
    ] = None
    sound_win: Annotated[
        AudioLink | None, label("Sonido al ganar", "Sound of a win", help=_BRANDS)
    ] = None
    sound_wrong: Annotated[
        AudioLink | None,
        label("Sonido al fallar la pregunta", "Sound of a failed question", help=_BRANDS),
    ] = None
