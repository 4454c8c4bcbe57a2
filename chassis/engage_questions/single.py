"""Several options, one of them right. The answer is an option's position."""

from random import Random
from typing import Literal

from pydantic import field_validator

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import invalid
from engage_questions.asking import ShownQuestion, Value, unfit
from engage_questions.faces import ShownFace
from engage_questions.options import Option, WithOptions


class ShownSingle(ShownQuestion):
    kind: Literal["single"] = "single"
    options: list[ShownFace]


class SingleKey(View):
    kind: Literal["single"] = "single"
    right: list[int]


class Single(WithOptions):
    kind: Literal["single"] = "single"

    @field_validator("options")
    @classmethod
    def _one_right(cls, options: list[Option]) -> list[Option]:
        if sum(option.right for option in options) != 1:
            raise invalid("one_right_option")
        return options

    def shown(self) -> ShownSingle:
        return ShownSingle.model_validate(self)

    def key(self) -> SingleKey:
        return SingleKey(right=self.right_ones)

    def mark(self, value: Value) -> float:
        if isinstance(value, list):
            raise unfit()
        return float(self.options[self.picks(value)[0]].right)

    def solution(self) -> Value:
        return self.right_ones[0]

    def guess(self, random: Random) -> Value:
        return random.randrange(len(self.options))
