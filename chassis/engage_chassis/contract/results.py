"""An activity's results, in a form that the panel, the PDF and the exports can all draw."""

from dataclasses import dataclass
from typing import Literal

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


class Bar(View):
    label: str
    value: float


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
