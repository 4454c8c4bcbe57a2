"""What staff have put on the big screen."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.text import Title
from engage_ranking.choices import Choice, End
from engage_ranking.frames import StageMode
from engage_ranking.scoring.scores import PODIUM
from engage_ranking.views import Season, Standing, TeamStanding


class StageView(Choice):
    model_config = ConfigDict(extra="forbid")

    title: Title | None = None
    show: Literal["people", "teams"] = "people"
    size: Literal[10, 20] = 10
    end: End = "top"
    unfolded: bool = False
    """People's rows show their points in each game. There is then room for ten."""


class StageOrder(Input):
    """Whatever is left out stays as it is."""

    view: StageView | None = None
    mode: StageMode | None = None
    """Leaving `live` keeps the standings of that moment, until it is `live` again."""
    revealed: Annotated[int, Field(ge=0, le=3)] | None = None
    """How many steps of the podium are shown, from the third up."""


class StageState(View):
    view: StageView = StageView()
    mode: StageMode = "live"
    revealed: int = 0
    frozen_at: datetime | None = None

    def withholds(self, choice: Choice) -> bool:
        """From participants, until the winner is revealed. An activity's board only if on stage."""
        in_suspense = self.mode != "live" and self.revealed < PODIUM
        return in_suspense and choice.activity_id in (None, self.view.activity_id)


class Picture(View):
    """A board at one moment."""

    season: Season | None
    total: int
    rows: list[Standing] = Field(default_factory=list)
    teams: list[TeamStanding] = Field(default_factory=list)
