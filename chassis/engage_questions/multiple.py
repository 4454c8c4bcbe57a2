"""Several options, any number of them right. The answer is a list of positions."""

from random import Random
from typing import Literal

from pydantic import field_validator

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import invalid
from engage_questions.asking import ShownQuestion, Value, unfit
from engage_questions.faces import ShownFace
from engage_questions.options import Option, WithOptions


class ShownMultiple(ShownQuestion):
    kind: Literal["multiple"] = "multiple"
    options: list[ShownFace]


class MultipleKey(View):
    kind: Literal["multiple"] = "multiple"
    right: list[int]


class Multiple(WithOptions):
    kind: Literal["multiple"] = "multiple"
    partial: bool = False
    """Earn the share of right options picked, less the share of wrong ones picked."""

    @field_validator("options")
    @classmethod
    def _some_right(cls, options: list[Option]) -> list[Option]:
        if not any(option.right for option in options):
            raise invalid("some_right_option")
        return options

    def shown(self) -> ShownMultiple:
        return ShownMultiple.model_validate(self)

    def key(self) -> MultipleKey:
        return MultipleKey(right=self.right_ones)

    def mark(self, value: Value) -> float:
        if not isinstance(value, list) or not value:
            raise unfit()
        picked, right = set(self.picks(value)), set(self.right_ones)
        if picked == right or not self.partial:
            return float(picked == right)
        wrong_ones = max(1, len(self.options) - len(right))
        return max(0.0, len(picked & right) / len(right) - len(picked - right) / wrong_ones)

    def solution(self) -> Value:
        return self.right_ones

    def guess(self, random: Random) -> Value:
        positions = range(len(self.options))
        return sorted(random.sample(positions, random.randint(1, len(positions))))
