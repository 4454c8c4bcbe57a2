"""What an organiser or a host can set. The defaults are the classic game."""

from typing import Annotated, Any, Literal

from pydantic import Field

from engage_chassis.contract.activities import ActivitySettings
from engage_chassis.contract.models import Input, Language
from engage_questions.asking import Points, Seconds
from engage_questions.kinds import Question

MOST_QUESTIONS = 5000

Pace = Literal["automatic", "manual"]
Feedback = Literal["instant", "on_close"]
QuestionCount = Annotated[int, Field(ge=1, le=MOST_QUESTIONS)]


class Asking(Input):
    """How questions are drawn, timed and scored."""

    question_count: QuestionCount | None = None
    """How many to ask. Left out: all of a trivia's own, or ten from the bank."""
    order: Literal["shuffled", "fixed"] = "shuffled"
    shuffle_options: bool = True
    seconds: Seconds = 15
    points: Points = 5
    speed_bonus: Points = 0
    """Extra points for an instant right answer, falling evenly to none at the time limit."""
    streak_bonus: Points = 0
    """Extra points for each right answer in a row just before this one, up to five."""


class Hosting(Input):
    """How a room runs."""

    pace: Pace = "automatic"
    reveal_seconds: Annotated[int, Field(ge=1, le=120)] = 5
    """How long the right answer shows before the next question, at the automatic pace."""
    close_when_all_answered: bool = True
    late_joining: bool = False
    feedback: Feedback = "on_close"
    """When players learn whether they were right. A quick room tells them at once."""


class RoomRules(Hosting, Asking):
    pass


class Settings(Asking, ActivitySettings):
    questions: Annotated[list[Question], Field(min_length=1, max_length=MOST_QUESTIONS)]
    live: Hosting = Hosting()

    def room_rules(self) -> RoomRules:
        asking = {name: getattr(self, name) for name in Asking.model_fields}
        return RoomRules(**asking, **self.live.model_dump())


QUICK_RULES = RoomRules(feedback="instant")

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


def sample(language: Language) -> dict[str, Any]:
    """What a new activity starts with."""
    questions = [
        {"text": text, "options": [{"text": right, "right": True}, *({"text": w} for w in wrong)]}
        for text, right, *wrong in _SAMPLES[language]
    ]
    return {"title": "Trivia", "questions": questions}
