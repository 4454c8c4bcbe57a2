"""What the two kinds with options share."""

from collections.abc import Iterable
from random import Random
from typing import Annotated, Self

from pydantic import Field, field_validator

from engage_chassis.contract.refusals import Refused
from engage_questions.asking import Asked, Value, unfit
from engage_questions.faces import Face, require_distinct


class Option(Face):
    right: bool = False


class WithOptions(Asked):
    options: Annotated[list[Option], Field(min_length=2, max_length=8)]
    lock_order: bool = False
    """Never shuffle, for an option such as "all of the above"."""

    @field_validator("options")
    @classmethod
    def _distinct(cls, options: list[Option]) -> list[Option]:
        require_distinct(options)
        return options

    @property
    def right_ones(self) -> list[int]:
        return [at for at, option in enumerate(self.options) if option.right]

    def picks(self, value: Value) -> list[int]:
        picked: list[int] = []
        for pick in value if isinstance(value, list) else [value]:
            if type(pick) is not int or pick in picked:
                raise unfit()
            if not 0 <= pick < len(self.options):
                raise Refused("option_not_offered", field="value")
            picked.append(pick)
        return picked

    def shuffled(self, random: Random) -> Self:
        if self.lock_order:
            return self
        return self.model_copy(update={"options": random.sample(self.options, len(self.options))})

    def describe(self, value: Value) -> str:
        return "; ".join(sorted(self.options[pick].wording for pick in self.picks(value)))

    def tally(self, values: Iterable[Value]) -> list[int]:
        counts = [0] * len(self.options)
        for value in values:
            for pick in self.picks(value):
                counts[pick] += 1
        return counts
