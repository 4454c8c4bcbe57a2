"""A word or short phrase, compared without case, accents or outer punctuation."""

import re
from random import Random
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import ONE_LINE, fold
from engage_questions.asking import Asked, ShownQuestion, Value, unfit

LONGEST = 100

Spelling = Annotated[str, StringConstraints(max_length=LONGEST), ONE_LINE]

_BEFORE_A_NUMBER = re.compile(r"[\s¡¿(]*(?:([-−–])\s*)?([.,])?(?=\d)")


def _compared(text: str) -> tuple[bool, bool, str]:
    """A minus or a decimal mark before a digit is no punctuation: -5 and .5 are not 5."""
    found = _BEFORE_A_NUMBER.match(text)
    if found is None:
        return False, False, fold(text)
    return bool(found[1]), bool(found[2]), fold(text[found.end() :])


class ShownTyped(ShownQuestion):
    kind: Literal["typed"] = "typed"


class TypedKey(View):
    kind: Literal["typed"] = "typed"
    right: list[str]


class Typed(Asked):
    kind: Literal["typed"]
    right: Annotated[list[Spelling], Field(min_length=1, max_length=20)]
    """Every answer that is accepted."""

    def shown(self) -> ShownTyped:
        return ShownTyped.model_validate(self)

    def key(self) -> TypedKey:
        return TypedKey.model_validate(self)

    def mark(self, value: Value) -> float:
        if not isinstance(value, str):
            raise unfit()
        if len(value) > LONGEST:
            raise Refused("text_too_long", field="value", max_length=LONGEST)
        if not fold(value):
            raise Refused("blank", field="value")
        return float(_compared(value) in map(_compared, self.right))

    def solution(self) -> Value:
        return self.right[0]

    def guess(self, random: Random) -> Value:
        return "".join(random.sample(self.right[0], len(self.right[0])))

    def describe(self, value: Value) -> str:
        return str(value)
