"""An activity's results, in a form that the panel, the PDF and the exports can all draw."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import View

Unit = Literal["text", "number", "percent", "duration", "time", "boolean"]
"""A percentage runs from 0 to 100, and a duration is in milliseconds."""


@dataclass(frozen=True)
class Column:
    key: str
    title: Words
    unit: Unit = "text"


class Heading(View):
    """A column, in one language."""

    key: str
    title: str
    unit: Unit = "text"


class RankingColumns(View):
    """Which of a play's figures a game's rankings show, and what it calls them."""

    columns: list[Heading]


class Figure(View):
    key: str
    label: str
    value: float | str | None
    unit: Unit = "number"


_IF_GIVEN = Field(exclude_if=lambda held: held is None)


class Bar(View):
    label: str
    value: float
    percent: Annotated[float | None, _IF_GIVEN] = None
    """Written before the value."""
    colour: Annotated[str | int | None, _IF_GIVEN] = None
    """A colour, or a place in the brand's palette."""


class Chart(View):
    key: str
    title: str
    kind: Literal["bars", "horizontal_bars", "pie"]
    bars: list[Bar]
    unit: Unit = "number"


class Results(View):
    """A game may extend this with fields of its own."""

    figures: list[Figure]
    charts: list[Chart]
