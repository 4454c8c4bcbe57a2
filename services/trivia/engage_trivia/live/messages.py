"""What players and hosts send."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field, RootModel, StrictInt

from engage_chassis.contract.models import Input, Language
from engage_chassis.contract.text import Title
from engage_questions.asking import Value
from engage_trivia.settings import MOST_QUESTIONS, Pace, RoomRules

QuestionIndex = Annotated[StrictInt, Field(ge=0, le=MOST_QUESTIONS)]


class Answer(Input):
    type: Literal["answer"]
    question: QuestionIndex
    value: Value


class PlayerMessage(RootModel[Annotated[Answer, Field(discriminator="type")]]):
    pass


class Start(RoomRules):
    """Rules left out stay as the room has them."""

    type: Literal["start"]
    language: Language | None = None
    """Of the questions drawn from the bank. Left out, the host's own."""
    categories: Annotated[list[Title], Field(max_length=200)] | None = None


class Next(Input):
    """Close the open question, or go on from its reveal."""

    type: Literal["next"]
    step: int


class Simple(Input):
    type: Literal["pause", "resume", "end", "discard"]


class AddTime(Input):
    type: Literal["add_time"]
    seconds: Annotated[int, Field(ge=1, le=600)] = 10


class Adjust(Input):
    type: Literal["adjust"]
    pace: Pace | None = None
    late_joining: bool | None = None


class Void(Input):
    type: Literal["void"]
    question: QuestionIndex


class Remove(Input):
    type: Literal["remove"]
    participant_id: UUID


AnyCommand = Start | Next | Simple | AddTime | Adjust | Void | Remove


class Command(RootModel[Annotated[AnyCommand, Field(discriminator="type")]]):
    pass
