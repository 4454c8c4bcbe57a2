"""Which ranking someone asks for, and of whom."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from engage_ranking.settings import Day, FieldText

End = Literal["top", "last"]


class Choice(BaseModel):
    """With nothing chosen: the general ranking of the current season."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    season: FieldText | None = None
    """A season's ID, `all` for the whole event, or `frozen` for the stage's until it was frozen."""
    day: Day | None = None
    """Only that day in the event's zone, instead of a season."""
    round: FieldText | None = None
    game: Annotated[list[FieldText], Field(max_length=20)] = []
    """Only these games. Repeat the parameter for several."""
    activity_id: UUID | None = None
    """That activity's own board, of everyone's best play, with no rules applied."""
    team: FieldText | None = None
    group: FieldText | None = None
    field: FieldText | None = None
    """With `value`: only those whose roster column or answer is that. For editors."""
    value: FieldText | None = None
