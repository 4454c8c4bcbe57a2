"""What the live channels send."""

from typing import Literal
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import View
from engage_ranking.choices import End
from engage_ranking.look import Look
from engage_ranking.views import Badge, Figures, Season, Standing, TeamStanding

StageMode = Literal["live", "frozen", "podium"]


class Leader(View):
    """Kept small: every phone in the room gets twenty of these at each change."""

    position: int
    participant_id: UUID
    name: str
    avatar: str | None
    total_points: int
    badges: list[Badge]
    progress: float


class Winner(View):
    """A person or a team on the podium that the stage has revealed."""

    id: str
    name: str
    avatar: str | None = None
    points: float


class BoardFrame(View):
    type: Literal["board"] = "board"
    version: int
    setup: int
    """Rises when the settings, seasons or games change: read the overview again."""
    event_name: str
    code: str
    season: Season | None
    suspense: bool
    """The stage is frozen, or its podium is not yet revealed. A participant then gets no rows."""
    podium: list[Winner]
    """As the stage revealed it, until that is live again. The rows go on counting meanwhile."""
    total: int
    rows: list[Leader]


class BestPlay(Leader):
    total_time_ms: int | None
    figures: Figures | None


class LeadersFrame(View):
    """The top of an activity's board."""

    type: Literal["leaders"] = "leaders"
    version: int
    suspense: bool
    """This very board is frozen on the stage. A participant then gets no rows."""
    total: int
    rows: list[BestPlay]


class PlaceFrame(View):
    """A participant's own standing."""

    type: Literal["place"] = "place"
    version: int
    position: int | None = None
    """None until their first award, for someone excluded or disqualified, and while `withheld`."""
    withheld: bool = False
    """They have a place, which the stage is about to reveal."""
    total_points: int = 0
    breakdown_points: dict[str, int] = Field(default_factory=dict)
    extra_points: int = 0
    total_time_ms: int | None = None
    badges: list[Badge] = Field(default_factory=list)
    figures: Figures | None = None
    """On an activity's board, those of their best play."""


class StageFrame(View):
    """All that the big screen draws. It never says which private field chose its people."""

    type: Literal["stage"] = "stage"
    version: int
    event_name: str
    code: str
    title: str | None
    mode: StageMode
    revealed: int
    """On the podium: 1 shows the third, 2 the second too, 3 all. The rest are not sent."""
    show: Literal["people", "teams"]
    end: End
    unfolded: bool
    season: Season | None
    day: str | None
    round: str | None
    activity: str | None
    """Its title, when the board is one activity's own."""
    games: list[str]
    team: str | None
    group: str | None
    total: int
    rows: list[Standing]
    teams: list[TeamStanding]
    look: Look


TopFrame = BoardFrame | LeadersFrame | StageFrame
