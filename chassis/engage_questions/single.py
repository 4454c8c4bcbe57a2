"""Several options, one of them right. The answer is an option's position."""

from collections.abc import Iterable
from random import Random
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.refusals import Refused, invalid
from engage_questions.asking import Asked, Label, Value


class Option(Input):
    text: Label
    right: bool = False


def _one_right_among_distinct(options: list[Option]) -> list[Option]:
    if sum(option.right for option in options) != 1:
        raise invalid("one_right_option")
    if len({option.text for option in options}) < len(options):
        raise invalid("repeated_option")
    return options


class ShownOption(View):
    text: str


class ShownSingle(View):
    kind: Literal["single"] = "single"
    text: str
    options: list[ShownOption]


class SingleKey(View):
    kind: Literal["single"] = "single"
    right: list[int]


class Single(Asked):
    kind: Literal["single"] = "single"
    options: Annotated[
        list[Option], Field(min_length=2, max_length=8), AfterValidator(_one_right_among_distinct)
    ]
    lock_order: bool = False
    """Never shuffle, for an option such as "all of the above"."""

    def shuffled(self, random: Random) -> Self:
        if self.lock_order:
            return self
        return self.model_copy(update={"options": random.sample(self.options, len(self.options))})

    def shown(self) -> ShownSingle:
        return ShownSingle.model_validate(self)

    def key(self) -> SingleKey:
        return SingleKey(right=[at for at, option in enumerate(self.options) if option.right])

    def mark(self, value: Value) -> float:
        if not 0 <= value < len(self.options):
            raise Refused("no_such_option", field="value")
        return float(self.options[value].right)

    def tally(self, values: Iterable[Value]) -> list[int]:
        counts = [0] * len(self.options)
        for value in values:
            counts[value] += 1
        return counts
