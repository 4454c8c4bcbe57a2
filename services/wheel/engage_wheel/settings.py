"""What an organiser can set. Only the prizes' names have no default."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from engage_chassis.contract.activities import ActivitySettings, Points
from engage_chassis.contract.forms import (
    LOOK,
    MESSAGES,
    PLAY,
    SCORING,
    Section,
    Words,
    label,
    widget,
)
from engage_chassis.contract.models import Language
from engage_chassis.contract.refusals import invalid
from engage_questions.kinds import Question
from engage_wheel import faults, layout
from engage_wheel.layout import Design, Segment
from engage_wheel.options import Gate, Look, Messages, Motion
from engage_wheel.prizes import Prize, Prizes

PRIZES = Section(12, Words("Premios", "Prizes"), folded=False)
WHEEL = Section(14, Words("La ruleta", "The wheel"))
GATE = Section(25, Words("Pregunta", "Question"))


class Settings(ActivitySettings):
    prizes: Annotated[
        Prizes,
        widget("wheel_prizes"),
        label(
            "Premios",
            "Prizes",
            help=(
                "El doble de peso sale el doble de veces. Existencias vacías: sin límite. Cambiar"
                " las iniciales las corrige sin olvidar lo ya ganado; repón en la pestaña Premios.",
                "Twice the weight comes up twice as often. An empty stock is unlimited. Changing a"
                " starting stock corrects it and forgets no win; restock in the Prizes tab.",
            ),
            section=PRIZES,
        ),
    ]
    design: Annotated[Design, widget("wheel_design"), label("Diseño", "Design", section=WHEEL)] = (
        Design()
    )
    max_wins: Annotated[
        Annotated[int, Field(ge=1, le=1000)] | None,
        label(
            "Máximo de premios por persona",
            "Most wins per person",
            help=("Vacío: sin máximo.", "Empty: no cap."),
            section=PLAY,
        ),
    ] = None
    without_prizes: Annotated[
        Literal["close", "points_only"],
        label(
            "Cuando no hay nada que ganar",
            "When there is nothing to win",
            help=(
                "Porque todo se agotó o la persona llegó a su máximo.",
                "Because everything has run out, or the person has reached the cap.",
            ),
            choices={
                "close": ("Cerrar la ruleta", "Close the wheel"),
                "points_only": ("Seguir por puntos", "Stay open for points"),
            },
            section=PLAY,
        ),
    ] = "close"
    motion: Annotated[Motion, label("El giro", "The spin", section=PLAY)] = Motion()
    gate: Annotated[Gate, label("Pregunta", "Question", section=GATE)] = Gate()
    points_for_playing: Annotated[
        Points, label("Puntos por jugar", "Points for playing", section=SCORING)
    ] = 10
    points_per_win: Annotated[
        Points, label("Puntos por ganar un premio", "Points for winning a prize", section=SCORING)
    ] = 50
    points_per_right_answer: Annotated[
        Points,
        label("Puntos por acertar la pregunta", "Points for a right answer", section=SCORING),
    ] = 50
    speed_bonus: Annotated[
        Points,
        label(
            "Bono por rapidez",
            "Speed bonus",
            help=(
                "Entero al acertar al instante; baja hasta cero con el tiempo de la pregunta.",
                "Whole for an instant right answer, and falls to zero with the question's time.",
            ),
            section=SCORING,
        ),
    ] = 0
    messages: Annotated[Messages, label("Mensajes", "Messages", section=MESSAGES)] = Messages()
    look: Annotated[Look, label("Ruleta y ventana", "Wheel and dialog", section=LOOK)] = Look()

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        found = list(layout.faults(self.design, self.prizes))
        if self.gate.mode == "shared" and self.gate.question is None:
            found.append((("gate", "question"), invalid("question_required")))
        faults.report(found)
        return self

    def segments(self) -> list[Segment]:
        return layout.segments_of(self.design, self.prizes)

    def prize(self, prize_id: str) -> Prize:
        return next(prize for prize in self.prizes if prize.id == prize_id)

    def question_for(self, prize: Prize) -> Question | None:
        if self.gate.mode == "off":
            return None
        return self.gate.question if self.gate.mode == "shared" else prize.question


# No descriptions: the editor folds them away, so one would outlive the renaming of its prize.
_SAMPLE_PRIZES = (
    (Words("Audífonos", "Headphones"), 1, 5),
    (Words("Termo", "Flask"), 3, 30),
    (Words("Camiseta", "T-shirt"), 3, 40),
    (Words("Libreta", "Notebook"), 4, 80),
    (Words("Café", "Coffee"), 5, None),
    (Words("Stickers", "Stickers"), 5, None),
)


def sample(language: Language) -> dict[str, Any]:
    """What a new activity starts with."""
    prizes: list[dict[str, Any]] = [
        {"name": name.say(language), "weight": w, "stock": n} for name, w, n in _SAMPLE_PRIZES
    ]
    blank = Words("Sigue intentando", "Try again").say(language)
    prizes.insert(3, {"name": blank, "no_prize": True, "weight": 4, "segments": 2})
    instructions = Words("Gira y descubre qué te llevas.", "Spin and see what you take home.")
    return {
        "title": Words("Ruleta de premios", "Prize wheel").say(language),
        "instructions": instructions.say(language),
        "prizes": prizes,
    }
