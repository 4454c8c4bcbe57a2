"""The kinds of question. Each is one module, with the methods of `Asked`, `shown` and `key`."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from engage_questions.multiple import Multiple, MultipleKey, ShownMultiple
from engage_questions.number import Number, NumberKey, ShownNumber
from engage_questions.pairs import Pairs, PairsKey, ShownPairs
from engage_questions.single import ShownSingle, Single, SingleKey
from engage_questions.typed import ShownTyped, Typed, TypedKey
from engage_questions.yes_no import ShownYesNo, YesNo, YesNoKey

_BY_KIND = Field(discriminator="kind")


def _single_unless_said(question: Any) -> Any:
    # In place, so that an error's path is traced through the same input that was validated.
    if isinstance(question, dict):
        question.setdefault("kind", "single")
    return question


Question = Annotated[
    Single | Multiple | YesNo | Typed | Number | Pairs,
    _BY_KIND,
    BeforeValidator(_single_unless_said),
]
Shown = Annotated[
    ShownSingle | ShownMultiple | ShownYesNo | ShownTyped | ShownNumber | ShownPairs, _BY_KIND
]
"""A question as a player may see it before answering."""
Key = Annotated[SingleKey | MultipleKey | YesNoKey | TypedKey | NumberKey | PairsKey, _BY_KIND]
