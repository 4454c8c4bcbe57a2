"""A number, right within a tolerance."""

from decimal import Decimal
from random import Random
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from engage_chassis.contract.models import View
from engage_questions.asking import Asked, ShownQuestion, Value, unfit

LARGEST = 10**15


class ShownNumber(ShownQuestion):
    kind: Literal["number"] = "number"
    unit: str


class NumberKey(View):
    kind: Literal["number"] = "number"
    right: float
    tolerance: float


class Number(Asked):
    kind: Literal["number"]
    right: Annotated[float, Field(ge=-LARGEST, le=LARGEST)]
    tolerance: Annotated[float, Field(ge=0, le=LARGEST)] = 0
    unit: Annotated[str, StringConstraints(max_length=20)] = ""

    def shown(self) -> ShownNumber:
        return ShownNumber.model_validate(self)

    def key(self) -> NumberKey:
        return NumberKey.model_validate(self)

    def mark(self, value: Value) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or abs(value) > LARGEST:
            raise unfit()
        # In decimals, as they were typed: in binary, 3.15 is more than 0.01 away from 3.14.
        miss = abs(Decimal(str(value)) - Decimal(str(self.right)))
        return float(miss <= Decimal(str(self.tolerance)))

    def solution(self) -> Value:
        return self.right

    def guess(self, random: Random) -> Value:
        return round(self.right * random.random())

    def describe(self, value: Value) -> str:
        return f"{Decimal(str(value)).normalize():f}"
