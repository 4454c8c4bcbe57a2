"""What every kind of question has, and how an answer's worth is told."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt, StringConstraints

from engage_chassis.contract.models import Input
from engage_chassis.contract.text import ONE_LINE

Seconds = Annotated[int, Field(ge=1, le=3600)]
Points = Annotated[int, Field(ge=0, le=100_000)]
Wording = Annotated[str, StringConstraints(max_length=500), ONE_LINE]
Label = Annotated[str, StringConstraints(max_length=200), ONE_LINE]

Value = StrictInt
"""What a player answers with."""

Verdict = Literal["right", "wrong"]


class Asked(Input):
    text: Wording
    seconds: Seconds | None = None
    """In place of the trivia's own time."""
    points: Points | None = None
    """In place of the trivia's own points."""


def verdict(share: float) -> Verdict:
    """`share` is how much of a question's points an answer deserves, from 0 to 1."""
    return "right" if share == 1 else "wrong"
