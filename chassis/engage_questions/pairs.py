"""Join each item of one list to its partner in another.

The answer is every `[left, right]` join made so far, in order, and is sent again with each new
one. A wrong join may be tried again, but only an item's first join scores.
"""

from collections.abc import Iterable
from random import Random
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, field_validator

from engage_chassis.contract.media import AudioLink
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.refusals import invalid
from engage_questions.asking import Asked, ShownQuestion, Style, Value, unfit
from engage_questions.faces import Face, ShownFace, require_distinct

MOST_JOINS = 200


class Prompt(Face):
    audio: AudioLink | None = None

    @property
    def look(self) -> tuple[str | None, ...]:
        return (*super().look, self.audio)


class Pair(Input):
    left: Prompt
    right: Face


class ShownPrompt(ShownFace):
    audio: str | None


class ShownPairs(ShownQuestion):
    kind: Literal["pairs"] = "pairs"
    left: list[ShownPrompt]
    right: list[ShownFace]


class PairsKey(View):
    kind: Literal["pairs"] = "pairs"
    right: list[int]
    """For each item on the left, the position of its partner."""


class Pairs(Asked):
    kind: Literal["pairs"]
    pairs: Annotated[list[Pair], Field(min_length=2, max_length=8)]
    places: list[int] = Field(default_factory=list)
    """Where each partner is shown. The server sets it when it asks the question."""

    order_is_the_key: ClassVar[bool] = True

    @field_validator("pairs")
    @classmethod
    def _distinct(cls, pairs: list[Pair]) -> list[Pair]:
        require_distinct([pair.left for pair in pairs])
        require_distinct([pair.right for pair in pairs])
        return pairs

    @field_validator("places")
    @classmethod
    def _an_ordering(cls, places: list[int]) -> list[int]:
        if sorted(places) != list(range(len(places))):
            raise invalid("invalid_input")
        return places

    @property
    def style(self) -> Style:
        return "pairs"

    @property
    def _partners(self) -> list[int]:
        return self.places if len(self.places) == len(self.pairs) else list(range(len(self.pairs)))

    @property
    def _right_column(self) -> list[Face]:
        return [self.pairs[self._partners.index(at)].right for at in range(len(self.pairs))]

    def shuffled(self, random: Random) -> Self:
        count = len(self.pairs)
        return self.model_copy(update={"places": random.sample(range(count), count)})

    def shown(self) -> ShownPairs:
        left = [pair.left for pair in self.pairs]
        return ShownPairs.model_validate({**dict(self), "left": left, "right": self._right_column})

    def key(self) -> PairsKey:
        return PairsKey(right=self._partners)

    def _joins(self, value: Value) -> list[tuple[int, int]]:
        if not isinstance(value, list) or not 0 < len(value) <= MOST_JOINS:
            raise unfit()
        joins = []
        for join in value:
            if not isinstance(join, list) or len(join) != 2 or not set(join) <= set(self._partners):
                raise unfit()
            joins.append((join[0], join[1]))
        return joins

    def _first_joins(self, value: Value) -> dict[int, int]:
        return dict(reversed(self._joins(value)))

    def _scored(self, value: Value) -> list[bool]:
        first = self._first_joins(value)
        return [first.get(left) == right for left, right in enumerate(self._partners)]

    def mark(self, value: Value) -> float:
        return sum(self._scored(value)) / len(self.pairs)

    def is_complete(self, value: Value, *, checked: bool) -> bool:
        """Told of each join, a player goes on until all are right; else until all are made."""
        if checked:
            return set(enumerate(self._partners)) <= set(self._joins(value))
        return len(self._first_joins(value)) == len(self.pairs)

    def checks(self, value: Value) -> list[bool]:
        return [self._partners[left] == right for left, right in self._joins(value)]

    def solution(self) -> Value:
        return [[left, right] for left, right in enumerate(self._partners)]

    def guess(self, random: Random) -> Value:
        tries = [[left, random.choice(self._partners)] for left in range(len(self.pairs) - 1)]
        return tries + [[left, right] for left, right in enumerate(self._partners)]

    def describe(self, value: Value) -> str:
        return "; ".join(
            f"{self.pairs[left].left.wording} → {self._right_column[right].wording}"
            for left, right in sorted(self._first_joins(value).items())
        )

    def tally(self, values: Iterable[Value]) -> list[int]:
        """How many joined each item on the left rightly at the first try."""
        scored = [self._scored(value) for value in values]
        return [sum(own[left] for own in scored) for left in range(len(self.pairs))]
