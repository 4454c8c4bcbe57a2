"""What an organiser can set. The defaults take five words from each person, without approval."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, ValidationInfo, field_validator

from engage_chassis.contract.activities import ActivitySettings, Line, Points
from engage_chassis.contract.forms import CONTENT, MESSAGES, SCORING, Section, Words, label, widget
from engage_chassis.contract.media import ImageLink
from engage_chassis.contract.models import Input, Language
from engage_chassis.contract.refusals import invalid
from engage_chassis.contract.text import ONE_LINE

MOST_ENTRIES = 50
LONGEST_ENTRY = 60

SHAPE = Section(15, Words("Forma y colores", "Shape and colours"), folded=False)
MODERATION = Section(20, Words("Moderación", "Moderation"))

Layout = Literal["random", "circular", "horizontal", "shape"]
Listed = Annotated[str, StringConstraints(max_length=LONGEST_ENTRY), ONE_LINE]


class Messages(Input):
    closing: Annotated[
        Line,
        label(
            "Mensaje final",
            "Closing message",
            help=("Vacío: el habitual, traducido.", "Empty: the usual one, translated."),
        ),
    ] = ""


class Settings(ActivitySettings):
    repeats = "first"

    prompt: Annotated[
        Line,
        ONE_LINE,
        label(
            "Pregunta",
            "Prompt",
            help=("Se lee sobre la nube.", "Shown above the cloud."),
            section=CONTENT,
        ),
    ]
    max_entries: Annotated[
        int,
        Field(ge=1, le=MOST_ENTRIES),
        label(
            "Respuestas por persona",
            "Entries per person",
            help=(
                "Una frase como «servicio al cliente» es una sola.",
                "A phrase such as “customer service” is one.",
            ),
            section=CONTENT,
        ),
    ] = 5
    max_length: Annotated[
        int,
        Field(ge=1, le=LONGEST_ENTRY),
        label(
            "Caracteres por respuesta",
            "Characters per entry",
            help=("Las cortas se leen mejor de lejos.", "Short ones read better from afar."),
            section=CONTENT,
        ),
    ] = 30
    layout: Annotated[
        Layout,
        label(
            "Disposición",
            "Layout",
            choices={
                "horizontal": ("Horizontal", "Horizontal"),
                "random": ("Aleatoria", "Random"),
                "circular": ("Circular", "Circular"),
                "shape": ("Silueta", "Silhouette"),
            },
            section=SHAPE,
        ),
    ] = "horizontal"
    silhouette: Annotated[
        ImageLink | None,
        Field(validate_default=True),
        label(
            "Silueta",
            "Silhouette",
            help=(
                "Una figura gruesa sobre fondo transparente o liso. Las palabras la rellenan.",
                "A bold figure on a transparent or plain ground. The words fill it.",
            ),
            section=SHAPE,
            when=("layout", "shape"),
        ),
    ] = None
    colours: Annotated[
        Literal["sequence", "random"],
        label(
            "Colores",
            "Colours",
            help=(
                "Salen de la paleta de la marca. Cada palabra conserva el suyo.",
                "They come from the brand's palette. Each word keeps its own.",
            ),
            choices={"sequence": ("En secuencia", "In sequence"), "random": ("Al azar", "Random")},
            section=SHAPE,
        ),
    ] = "sequence"
    approval: Annotated[
        bool,
        label(
            "Aprobar antes de mostrar",
            "Approve before showing",
            help=(
                "Cada palabra nueva espera en la pestaña Moderación.",
                "Each new word waits in the Moderation tab.",
            ),
            section=MODERATION,
        ),
    ] = False
    word_filter: Annotated[
        bool,
        label(
            "Retener groserías",
            "Hold back insults",
            help=(
                "Incluye las palabras bloqueadas y permitidas del evento.",
                "Takes in the event's blocked and allowed words.",
            ),
            section=MODERATION,
        ),
    ] = True
    approved_words: Annotated[
        tuple[Listed, ...],
        Field(max_length=500),
        widget("wordcloud_list"),
        label(
            "Lista aprobada",
            "Approved list",
            help=(
                "Una por línea. Se muestran sin esperar, y escritas como aquí.",
                "One a line. They show without waiting, spelt as they are here.",
            ),
            section=MODERATION,
        ),
    ] = ()
    only_approved: Annotated[
        bool,
        label(
            "Aceptar solo las de la lista",
            "Accept only words on the list",
            help=("El teléfono las ofrece para elegir.", "The phone offers them to choose from."),
            section=MODERATION,
        ),
    ] = False
    points_for_playing: Annotated[
        Points,
        label(
            "Puntos por participar",
            "Points for taking part",
            help=("Se ganan con la primera respuesta.", "Earned with the first entry."),
            section=SCORING,
        ),
    ] = 10
    points_per_entry: Annotated[
        Points,
        label(
            "Puntos por respuesta",
            "Points per entry",
            help=("Además de los de participar.", "On top of those for taking part."),
            section=SCORING,
        ),
    ] = 0
    messages: Annotated[Messages, label("Mensajes", "Messages", section=MESSAGES)] = Messages()

    @field_validator("silhouette")
    @classmethod
    def _given_for_a_shape(cls, link: str | None, info: ValidationInfo) -> str | None:
        if link is None and info.data.get("layout") == "shape":
            raise invalid("silhouette_required")
        return link

    @field_validator("only_approved")
    @classmethod
    def _has_a_list(cls, only: bool, info: ValidationInfo) -> bool:
        if only and info.data.get("approved_words") == ():
            raise invalid("approved_list_empty")
        return only


_SAMPLE = {
    "title": Words("Nube de palabras", "Word cloud"),
    "prompt": Words("¿Qué hace grande a un equipo?", "What makes a team great?"),
    "instructions": Words(
        "Responde con palabras o frases cortas. Las que más se repiten crecen en la nube.",
        "Answer in words or short phrases. The more people say one, the larger it grows.",
    ),
}


def sample(language: Language) -> dict[str, Any]:
    texts = {name: words.say(language) for name, words in _SAMPLE.items()}
    return {**texts, "access": {"attempts": "once"}}
