"""What an organiser can set. The defaults give each person one vote, with results in view."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, IPvAnyNetwork, StringConstraints, TypeAdapter

from engage_chassis.contract.activities import ActivitySettings, Paragraph, Points
from engage_chassis.contract.forms import (
    ACCESS,
    CONTENT,
    LOOK,
    MESSAGES,
    PLAY,
    SCORING,
    Words,
    label,
    widget,
)
from engage_chassis.contract.models import Input, Language
from engage_chassis.contract.refusals import invalid
from engage_polls.questions import Question, with_ids

MOST_QUESTIONS = 500

_NETWORK: TypeAdapter[IPvAnyNetwork] = TypeAdapter(IPvAnyNetwork)


def _network(text: str) -> str:
    try:
        return str(_NETWORK.validate_python(text.strip()))
    except ValueError:
        raise invalid("expected_network") from None


def _country(text: str) -> str:
    code = text.strip().upper()
    if not (len(code) == 2 and code.isascii() and code.isalpha()):
        raise invalid("expected_country")
    return code


class Messages(Input):
    closing: Annotated[
        Paragraph,
        label(
            "Mensaje final",
            "Closing message",
            help=("Bajo el agradecimiento.", "Under the thanks."),
        ),
    ] = ""


class Look(Input):
    labels: Annotated[
        Literal["percent", "count", "both"],
        label(
            "Etiquetas",
            "Labels",
            choices={
                "percent": ("Porcentaje", "Percentage"),
                "count": ("Votos", "Count"),
                "both": ("Ambos", "Both"),
            },
        ),
    ] = "both"
    corners: Annotated[
        Literal["rounded", "square"],
        label(
            "Barras",
            "Bars",
            choices={"rounded": ("Redondeadas", "Rounded"), "square": ("Rectas", "Square")},
        ),
    ] = "rounded"
    animation: Annotated[
        Literal["grow", "bounce", "fade", "none"],
        label(
            "Animación de entrada",
            "Entry animation",
            choices={
                "grow": ("Crecer", "Grow"),
                "bounce": ("Rebotar", "Bounce"),
                "fade": ("Aparecer", "Fade in"),
                "none": ("Ninguna", "None"),
            },
        ),
    ] = "grow"


class Restrictions(Input):
    networks: Annotated[
        list[Annotated[str, StringConstraints(max_length=60), AfterValidator(_network)]],
        Field(max_length=100),
        label(
            "Redes permitidas",
            "Allowed networks",
            help=("Como 192.168.0.0/16. Vacío: todas.", "Such as 192.168.0.0/16. Empty: any."),
        ),
    ] = Field(default=[])
    votes_per_address: Annotated[
        Annotated[int, Field(ge=1, le=100_000)] | None,
        label(
            "Votos por dirección IP",
            "Votes per IP address",
            help=(
                "Todo un recinto suele compartir una dirección. Vacío: sin límite.",
                "A whole venue often shares one address. Empty: no limit.",
            ),
        ),
    ] = None
    countries: Annotated[
        list[Annotated[str, StringConstraints(max_length=10), AfterValidator(_country)]],
        Field(max_length=250),
        label(
            "Países permitidos",
            "Allowed countries",
            help=(
                "Como CO o MX. El servidor necesita una base de países.",
                "Such as CO or MX. The server needs a country database.",
            ),
        ),
    ] = Field(default=[])


class Settings(ActivitySettings):
    repeats = "first"

    questions: Annotated[
        list[Question],
        Field(min_length=1, max_length=MOST_QUESTIONS),
        AfterValidator(with_ids),
        widget("poll_questions"),
        label("Preguntas", "Questions", section=CONTENT),
    ]
    order: Annotated[
        Literal["fixed", "shuffled"],
        label(
            "Orden de las preguntas",
            "Order of the questions",
            choices={"fixed": ("Fijo", "Fixed"), "shuffled": ("Aleatorio", "Random")},
            section=PLAY,
        ),
    ] = "fixed"
    hide_results: Annotated[
        bool,
        label(
            "Ocultar los resultados hasta revelarlos",
            "Hide results until revealed",
            help=(
                "Se revelan en la pestaña «En vivo», todos o pregunta por pregunta.",
                "Reveal them in the “Live” tab, all at once or a question at a time.",
            ),
            section=PLAY,
        ),
    ] = False
    anonymous: Annotated[
        bool,
        label(
            "Encuesta anónima",
            "Anonymous poll",
            help=(
                "Nadie verá quién respondió qué, aunque luego lo apagues.",
                "Nobody will see who answered what, even if you turn this off later.",
            ),
            section=PLAY,
        ),
    ] = False
    points_per_question: Annotated[
        Points,
        label(
            "Puntos por pregunta respondida",
            "Points per question answered",
            help=("Solo el primer intento da puntos.", "Only the first play earns points."),
            section=SCORING,
        ),
    ] = 10
    points_for_finishing: Annotated[
        Points,
        label("Puntos por responderlas todas", "Points for answering them all", section=SCORING),
    ] = 0
    speed_bonus: Annotated[
        Points,
        label(
            "Bono por rapidez",
            "Speed bonus",
            help=(
                "Por pregunta. Baja hasta cero en su tiempo límite, o en 30 segundos si no tiene.",
                "Per question. It falls to zero over the time limit, or 30 seconds without one.",
            ),
            section=SCORING,
        ),
    ] = 0
    messages: Annotated[Messages, label("Mensajes", "Messages", section=MESSAGES)] = Messages()
    restrictions: Annotated[
        Restrictions, label("Desde dónde se vota", "Where votes may come from", section=ACCESS)
    ] = Restrictions()
    look: Annotated[
        Look,
        label(
            "Gráficos",
            "Charts",
            help=(
                "La paleta y la posición del logo están en Marca.",
                "The palette and the logo's position are under Brand.",
            ),
            section=LOOK,
        ),
    ] = Look()

    def question(self, question_id: str) -> Question | None:
        return next((each for each in self.questions if each.id == question_id), None)


def sample(language: Language) -> dict[str, Any]:
    """What a new activity starts with: one question of each kind."""

    def say(es: str, en: str) -> str:
        return Words(es, en).say(language)

    def options(*texts: tuple[str, str]) -> list[dict[str, str]]:
        return [{"text": say(*text)} for text in texts]

    return {
        "title": say("Encuesta en vivo", "Live poll"),
        "instructions": say(
            "Responde y mira en vivo lo que opinan los demás.",
            "Answer, and watch what everyone else thinks.",
        ),
        "access": {"attempts": "once"},
        "questions": [
            {
                "text": say("¿Qué te trajo hoy aquí?", "What brought you here today?"),
                "options": options(
                    ("Aprender", "Learning"),
                    ("Conocer gente", "Meeting people"),
                    ("Inspirarme", "Inspiration"),
                    ("El café", "The coffee"),
                ),
            },
            {
                "kind": "multiple",
                "text": say("¿De qué quieres más?", "What would you like more of?"),
                "options": options(
                    ("Talleres prácticos", "Hands-on workshops"),
                    ("Casos reales", "Real cases"),
                    ("Tiempo para preguntas", "Time for questions"),
                    ("Juegos", "Games"),
                ),
                "max_choices": 2,
                "chart": "horizontal_bars",
            },
            {
                "kind": "yes_no",
                "text": say("¿Es tu primera vez con nosotros?", "Is this your first time with us?"),
                "chart": "pie",
            },
            {
                "kind": "text",
                "text": say("Describe el día en una palabra", "Describe the day in one word"),
                "max_length": 30,
                "chart": "horizontal_bars",
            },
        ],
    }
