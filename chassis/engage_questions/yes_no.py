"""A statement to agree with or not. The answer is true or false."""

from collections.abc import Iterable
from random import Random
from typing import Literal

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import View
from engage_questions.asking import Asked, ShownQuestion, Value, unfit

Labels = Literal["yes_no", "true_false"]

_YES, _FALSE, _TRUE = "Sí / Yes", "Falso / False", "Verdadero / True"
_IN_REPORTS = {"yes_no": ("No", _YES), "true_false": (_FALSE, _TRUE)}

WORDINGS = {both: Words(*both.split(" / ")) for both in (_YES, _FALSE, _TRUE)}
"""An answer is stored in both languages, and a report picks its own."""


class ShownYesNo(ShownQuestion):
    kind: Literal["yes_no"] = "yes_no"
    labels: Labels


class YesNoKey(View):
    kind: Literal["yes_no"] = "yes_no"
    right: bool


class YesNo(Asked):
    kind: Literal["yes_no"]
    right: bool
    labels: Labels = "yes_no"
    """What the two options are called, in each player's language."""

    def shown(self) -> ShownYesNo:
        return ShownYesNo.model_validate(self)

    def key(self) -> YesNoKey:
        return YesNoKey.model_validate(self)

    def mark(self, value: Value) -> float:
        if not isinstance(value, bool):
            raise unfit()
        return float(value == self.right)

    def solution(self) -> Value:
        return self.right

    def guess(self, random: Random) -> Value:
        return random.random() < 0.5

    def describe(self, value: Value) -> str:
        return _IN_REPORTS[self.labels][bool(value)]

    def tally(self, values: Iterable[Value]) -> list[int]:
        given = list(values)
        return [given.count(True), given.count(False)]
