"""What an organiser or a host can set. The defaults are the classic game."""

from typing import Annotated, Any, Literal

from pydantic import Field, ValidationInfo, field_validator

from engage_chassis.contract.activities import Access, ActivitySettings, Paragraph, Points
from engage_chassis.contract.forms import (
    ACCESS,
    CONTENT,
    LOOK,
    MESSAGES,
    PLAY,
    SCORING,
    Hints,
    Section,
    Words,
    label,
    widget,
)
from engage_chassis.contract.media import ImageLink
from engage_chassis.contract.models import Input, Language
from engage_chassis.contract.refusals import invalid
from engage_questions.asking import Seconds
from engage_questions.kinds import Question

MOST_QUESTIONS = 5000

LIVE = Section(33, Words("Partidas en vivo", "Live games"))
SOLO = Section(36, Words("A su propio ritmo", "Self-paced"))

Pace = Literal["automatic", "manual"]
Feedback = Literal["instant", "on_close"]
QuestionCount = Annotated[int, Field(ge=1, le=MOST_QUESTIONS)]

# The wording, then the right option, then the others.
_SAMPLES: dict[Language, list[list[str]]] = {
    "es": [
        ["¿Cuántos lados tiene un hexágono?", "Seis", "Cinco", "Siete", "Ocho"],
        ["¿Qué color sale al mezclar azul y amarillo?", "Verde", "Morado", "Naranja", "Gris"],
        ["¿Cuántos minutos hay en dos horas y media?", "150", "120", "130", "180"],
    ],
    "en": [
        ["How many sides does a hexagon have?", "Six", "Five", "Seven", "Eight"],
        ["What do blue and yellow paint make?", "Green", "Purple", "Orange", "Grey"],
        ["How many minutes are in two and a half hours?", "150", "120", "130", "180"],
    ],
}


class Asking(Input):
    """How questions are drawn, timed and scored."""

    question_count: Annotated[
        QuestionCount | None,
        label(
            "Cuántas preguntas",
            "How many questions",
            help=("Vacío: todas.", "Empty: all of them."),
            section=PLAY,
        ),
    ] = None
    """A quick room asks ten unless told otherwise."""
    order: Annotated[
        Literal["shuffled", "fixed"],
        label(
            "Orden de las preguntas",
            "Order of questions",
            choices={
                "shuffled": ("Al azar", "Shuffled"),
                "fixed": ("Como en la lista", "As listed"),
            },
            section=PLAY,
        ),
    ] = "shuffled"
    shuffle_options: Annotated[
        bool, label("Mezclar las opciones", "Shuffle the options", section=PLAY)
    ] = True
    seconds: Annotated[
        Seconds, label("Segundos por pregunta", "Seconds per question", section=PLAY)
    ] = 15
    points: Annotated[
        Points, label("Puntos por acierto", "Points per right answer", section=SCORING)
    ] = 5
    speed_bonus: Annotated[
        Points,
        label(
            "Bono por rapidez",
            "Speed bonus",
            help=(
                "Completo al instante; baja hasta cero al acabar el tiempo.",
                "In full for an instant answer, falling to none at the time limit.",
            ),
            section=SCORING,
        ),
    ] = 0
    streak_bonus: Annotated[
        Points,
        label(
            "Bono por racha",
            "Streak bonus",
            help=(
                "Por cada acierto seguido anterior, hasta cinco.",
                "For each right answer in a row just before, up to five.",
            ),
            section=SCORING,
        ),
    ] = 0


class Hosting(Input):
    """How a room runs."""

    pace: Annotated[
        Pace,
        label(
            "Paso a la siguiente pregunta",
            "Moving to the next question",
            choices={
                "automatic": ("Automático", "Automatic"),
                "manual": ("Lo da el anfitrión", "By the host"),
            },
        ),
    ] = "automatic"
    reveal_seconds: Annotated[
        int,
        Field(ge=1, le=120),
        label(
            "Segundos mostrando la respuesta",
            "Seconds showing the answer",
            when=("pace", "automatic"),
        ),
    ] = 5
    close_when_all_answered: Annotated[
        bool, label("Cerrar cuando todos respondan", "Close when everyone has answered")
    ] = True
    late_joining: Annotated[
        bool, label("Dejar entrar a quien llegue tarde", "Let latecomers in")
    ] = False
    obeys_access: Annotated[
        bool,
        label(
            "Aplicar el horario y el límite de intentos",
            "Apply the hours and the limit on plays",
            help=(
                "Apagado, el anfitrión decide cuándo se juega y entra también quien ya jugó.",
                "When off, the host decides when it is played, and those who have played may join.",
            ),
        ),
    ] = False
    feedback: Annotated[
        Feedback,
        label(
            "Cuándo saben si acertaron",
            "When players learn if they were right",
            help=(
                "Si hay premios, al cerrar: así nadie le pasa la respuesta a otro.",
                "With prizes at stake, on closing: nobody can pass the answer on.",
            ),
            choices={
                "instant": ("Al responder", "On answering"),
                "on_close": ("Al cerrar la pregunta", "When the question closes"),
            },
        ),
    ] = "on_close"


class RoomRules(Hosting, Asking):
    pass


class SelfPaced(Input):
    enabled: Annotated[
        bool,
        label(
            "Cada persona puede jugarla por su cuenta",
            "People can play it on their own",
            help=(
                "Apágalo si la jugarás en vivo: a su ritmo verían antes las respuestas.",
                "Turn this off if you will host it live, or they would see the answers first.",
            ),
        ),
    ] = True
    timer: Annotated[
        Literal["question", "whole", "off"],
        label(
            "Temporizador",
            "Timer",
            choices={
                "question": ("Por pregunta", "Per question"),
                "whole": ("Para toda la trivia", "For the whole trivia"),
                "off": ("Sin tiempo", "Off"),
            },
        ),
    ] = "question"
    total_seconds: Annotated[
        int,
        Field(ge=1, le=86_400),
        label("Segundos en total", "Seconds in all", when=("timer", "whole")),
    ] = 300
    timer_style: Annotated[
        Literal["bar", "number"],
        label(
            "Mostrar el tiempo como",
            "Show the time as",
            choices={"bar": ("Barra", "A bar"), "number": ("Número", "A number")},
            when=("timer", "question", "whole"),
        ),
    ] = "bar"
    progress: Annotated[
        Literal["count", "bar"],
        label(
            "Mostrar el avance como",
            "Show progress as",
            choices={"count": ("Pregunta 2 de 10", "Question 2 of 10"), "bar": ("Barra", "A bar")},
        ),
    ] = "count"
    advance: Annotated[
        Literal["automatic", "button"],
        label(
            "Después de responder",
            "After an answer",
            choices={
                "automatic": ("Avanzar solo", "Move on"),
                "button": ("Esperar «Siguiente»", "Wait for “Next”"),
            },
        ),
    ] = "automatic"
    advance_seconds: Annotated[
        int,
        Field(ge=1, le=3),
        label(
            "Segundos antes de avanzar", "Seconds before moving on", when=("advance", "automatic")
        ),
    ] = 2
    show_score: Annotated[
        bool, label("Al final, mostrar los puntos", "Show the score at the end")
    ] = True
    show_time: Annotated[bool, label("Al final, mostrar el tiempo", "Show the time at the end")] = (
        True
    )
    show_right: Annotated[
        bool, label("Al final, mostrar los aciertos", "Show the number right at the end")
    ] = True


class Messages(Input):
    closing: Annotated[
        Paragraph,
        label(
            "Mensaje final",
            "Closing message",
            help=("Para quien la juega a su propio ritmo.", "For those who play it on their own."),
        ),
    ] = ""


class Backgrounds(Input):
    """For questions with none of their own."""

    text: Annotated[ImageLink | None, label("Preguntas de texto", "Text questions")] = None
    image: Annotated[ImageLink | None, label("Preguntas con imagen", "Picture questions")] = None
    video: Annotated[ImageLink | None, label("Preguntas con video", "Video questions")] = None
    audio: Annotated[ImageLink | None, label("Preguntas con audio", "Audio questions")] = None
    pairs: Annotated[ImageLink | None, label("Preguntas de parejas", "Pairs questions")] = None


class Content(ActivitySettings):
    questions: Annotated[
        list[Question],
        Field(min_length=1, max_length=MOST_QUESTIONS),
        widget("questions"),
        Hints({"samples": [text for each in _SAMPLES.values() for text, *_ in each]}),
        label("Preguntas", "Questions", section=CONTENT),
    ]


class Settings(Asking, Content):
    repeats = "first"

    access: Annotated[
        Access,
        label(
            "Acceso",
            "Access",
            help=(
                "El horario y los intentos rigen para quien juega a su ritmo. En vivo decide el"
                " anfitrión, salvo que los apliques en «Partidas en vivo».",
                "The hours and the plays apply to self-paced play. In a live game the host"
                " decides, unless you apply them under “Live games”.",
            ),
            section=ACCESS,
        ),
    ] = Access()
    live: Annotated[Hosting, label("Partidas en vivo", "Live games", section=LIVE)] = Hosting()
    solo: Annotated[SelfPaced, label("A su propio ritmo", "Self-paced", section=SOLO)] = SelfPaced()
    messages: Annotated[Messages, label("Mensajes", "Messages", section=MESSAGES)] = Messages()
    backgrounds: Annotated[
        Backgrounds,
        label("Fondo por tipo de pregunta", "Background by kind of question", section=LOOK),
    ] = Backgrounds()

    @field_validator("question_count")
    @classmethod
    def _within_the_list(cls, count: int | None, info: ValidationInfo) -> int | None:
        questions = info.data.get("questions")
        if count and questions and count > len(questions):
            raise invalid("not_enough_questions", available=len(questions))
        return count

    @property
    def self_paced(self) -> bool:
        return self.solo.enabled

    def dressed(self, question: Question) -> Question:
        background = question.background or getattr(self.backgrounds, question.style)
        return question.model_copy(update={"background": background})

    def room_rules(self) -> RoomRules:
        asking = {name: getattr(self, name) for name in Asking.model_fields}
        return RoomRules(**asking, **self.live.model_dump())


QUICK_RULES = RoomRules(feedback="instant")


def sample(language: Language) -> dict[str, Any]:
    """What a new activity starts with."""
    questions = [
        {"text": text, "options": [{"text": o, "right": o == options[0]} for o in sorted(options)]}
        for text, *options in _SAMPLES[language]
    ]
    return {"title": "Trivia", "questions": questions, "access": {"attempts": "once"}}
