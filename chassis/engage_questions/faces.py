"""What is on an option: text, an icon or a picture, or text with either."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, StringConstraints, model_validator

from engage_chassis.contract.media import ImageLink
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.refusals import invalid

Icon = Literal[
    "apple", "banknote", "bike", "bird", "book", "briefcase", "building", "bus", "camera", "car",
    "cat", "check", "clock", "cloud", "coffee", "dog", "droplet", "fish", "flame", "flower",
    "gift", "globe", "heart", "house", "key", "laptop", "leaf", "lightbulb", "lock", "mail",
    "moon", "mountain", "music", "pizza", "plane", "rocket", "ship", "shopping-cart", "smartphone",
    "snowflake", "star", "sun", "thumbs-down", "thumbs-up", "trophy", "users", "x", "zap",
]  # fmt: skip


def _one_line(text: str) -> str:
    return " ".join(text.split())


class Face(Input):
    text: Annotated[str, StringConstraints(max_length=200), AfterValidator(_one_line)] = ""
    icon: Icon | None = None
    image: ImageLink | None = None

    @model_validator(mode="after")
    def _shows_something(self) -> Self:
        if not any(self.look):
            raise invalid("option_empty")
        return self

    @property
    def look(self) -> tuple[str | None, ...]:
        return (self.text, self.icon, self.image)

    @property
    def wording(self) -> str:
        """For a spreadsheet, where a picture cannot go."""
        return self.text or next(filter(None, self.look))


class ShownFace(View):
    text: str
    icon: Icon | None
    image: str | None


def require_distinct(faces: Sequence[Face]) -> None:
    if len({face.look for face in faces}) < len(faces):
        raise invalid("option_repeated")
