"""Points on their way from a game to the ranking.

A message on `engage.awards.<event id>` is a JSON list of records, or one record.
"""

from typing import Annotated, Literal, NamedTuple
from uuid import UUID

from pydantic import AwareDatetime, Field, StringConstraints

from engage_chassis.contract.models import View

ALL_AWARDS = "engage.awards.>"
MOST_POINTS = 1_000_000_000
LONGEST_PLAY_MS = 2**31 - 1

AwardId = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
FigureName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
Figure = Annotated[int, Field(strict=True, ge=-(2**53), le=2**53)]
FigureText = Annotated[str, StringConstraints(strict=True, max_length=200, pattern=r"^[^\x00]*$")]
GameSlug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]{0,39}$")]

Repeats = Literal["best", "first", "sum"]
"""What the ranking counts of someone's plays of one activity."""


class Merits(NamedTuple):
    """What a play of questions can earn a bonus or a badge for."""

    answered_all: bool = False
    perfect: bool = False


class AwardRecord(View):
    """One point event. It holds no personal data."""

    id: AwardId
    """Unique in the event. The same ID always carries the same content."""
    event_id: UUID
    participant_id: UUID
    game: GameSlug
    activity_id: UUID | None = None
    play_id: UUID | None = None
    """With `participant_id`, names one go at the activity. Everyone in a room shares the room's."""
    points: Annotated[int, Field(strict=True, ge=-MOST_POINTS, le=MOST_POINTS)]
    occurred_at: AwareDatetime
    duration_ms: Annotated[int, Field(ge=0, le=LONGEST_PLAY_MS)] | None = None
    """How long the whole play took. At most one award of a play says so."""
    completed: bool = False
    answered_all: bool = False
    """The play left none of the activity's questions unanswered."""
    perfect: bool = False
    """The play got every question right."""
    figures: Annotated[dict[FigureName, Figure | FigureText], Field(max_length=20)] | None = None
    """The play in a few values, such as right answers or a prize, for its own ranking."""
    reverses: AwardId | None = None
    """The award that this one takes back; `points` is then that award's, negated."""
    epoch: int = 1
    """The event's, when the points were earned."""


def awards_subject(event_id: UUID) -> str:
    return f"engage.awards.{event_id}"
