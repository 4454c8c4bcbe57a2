"""What the API and the live channels show of a ranking."""

from datetime import date, datetime
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.awards import Repeats
from engage_chassis.contract.models import View
from engage_ranking.look import Look
from engage_ranking.settings import TeamMethod

Badge = Literal["first_points", "every_game", "perfect", "streak", "podium"]
Status = Literal["ranked", "excluded", "disqualified"]
ExtraKind = Literal["first_to_finish", "weekly_top", "answered_all", "manual"]
Figures = dict[str, int | str]


class Season(View):
    id: str
    kind: Literal["event", "day", "week", "stage", "reset"]
    name: str | None
    """Given by staff. Without one, call it by its kind and `day`."""
    day: date | None
    """The day on which it starts, in the event's zone."""
    starts_at: datetime | None
    ends_at: datetime | None


class Standing(View):
    position: int
    participant_id: UUID
    name: str
    """Empty for the moment in which the points have arrived and the name has not."""
    avatar: str | None
    team: str | None
    total_points: int
    breakdown_points: dict[str, int]
    """What each game adds, after its weight and cap. Empty on an activity's board."""
    extra_points: int
    """The rest of the total: the completion multiplier, bonuses and manual points."""
    total_time_ms: int | None
    badges: list[Badge]
    progress: float
    """The share of the event's games that they have completed, from 0 to 1."""
    figures: Annotated[Figures | None, Field(exclude_if=lambda held: held is None)] = None
    """Only on an activity's board: what the game said of the best play when it ended."""
    updated_at: datetime


class Standings(View):
    total: int
    """How many participants are on the board."""
    rows: list[Standing]
    withheld: bool = False
    """A participant gets no rows while the stage is frozen, until its winner is revealed."""


class Place(View):
    position: int | None = None
    """None until their first award, for someone excluded or disqualified, and while `withheld`."""
    withheld: bool = False
    """They have a place, which the stage is about to reveal."""
    total: int
    """How many participants are on the board."""
    participant_id: UUID
    name: str
    avatar: str | None = None
    team: str | None = None
    total_points: int = 0
    breakdown_points: dict[str, int] = Field(default_factory=dict)
    extra_points: int = 0
    total_time_ms: int | None = None
    badges: list[Badge] = Field(default_factory=list)
    progress: float = 0
    updated_at: datetime | None = None


class TeamStanding(View):
    position: int
    team: str
    members: int
    """Those who are on the board."""
    total_points: float
    """Only an average has decimals: two at most."""
    manual_points: int
    """The part of the total that staff gave to the team itself."""


class TeamStandings(View):
    method: TeamMethod
    best: int
    total: int
    rows: list[TeamStanding]
    withheld: bool = False


class CountedPlay(View):
    activity_id: UUID | None
    activity: str | None
    """Its title."""
    at: datetime
    points: int
    """As the game gave them, less any taken back."""
    taken_back: int
    day_factor: float
    streak_factor: float
    """The factors of its last award. Those of a play that crossed midnight may have varied."""
    multiplied: float
    counted: bool
    """False when another play of the activity is the best, or the first."""
    completed: bool
    duration_ms: int | None


class CountedGame(View):
    game: str
    counted: bool
    repeats: Repeats
    plays: list[CountedPlay]
    """Newest first."""
    earned: float
    """The sum of `multiplied` over the counted plays."""
    weight: int
    weighted: float
    cap: int | None
    capped: bool
    points: int
    """What the game adds: `weighted`, capped and rounded."""


class CountedExtra(View):
    kind: ExtraKind
    points: int
    at: datetime
    game: str | None
    activity: str | None
    reason: str | None
    """Why staff gave or took the points."""


class History(View):
    """`subtotal`, `completion_points` and the `extras` add up to `total_points`."""

    games: list[CountedGame]
    subtotal: int
    """The sum of the games' `points`."""
    completion_factor: float
    """1 unless every game has been completed."""
    completion_points: int
    extras: list[CountedExtra]
    total_points: int


class GameProgress(View):
    game: str
    completed: bool


class Profile(View):
    place: Place
    status: Status
    external_id: str | None
    """For editors, of someone whom only an outside game knows. Hub erases them by it."""
    season: Season | None
    above: list[Standing]
    below: list[Standing]
    """Up to two each side, best first."""
    games: list[GameProgress]
    """Every game that the event asks for."""
    streak_days: int
    """Their longest run of days with points."""
    history: History


class KnownGame(View):
    game: str
    outside: bool
    repeats: Repeats
    """What counts unless the settings say otherwise."""
    counted: bool


class KnownActivity(View):
    id: UUID
    game: str
    title: str


class KnownField(View):
    name: str
    values: list[str]
    """The 100 most common."""


class Overview(View):
    """What a screen needs to offer the event's rankings and filters."""

    event_name: str
    timezone: str
    general: bool
    per_game: bool
    rounds: list[str]
    groups: list[str]
    teams: list[str]
    games: list[KnownGame]
    activities: list[KnownActivity]
    season: Season
    """The one that is shown unless another is asked for."""
    seasons: list[Season]
    """Newest first. `season=all` gives the whole event."""
    first_day: date
    today: date
    look: Look
    recomputing: bool
    """The rules have changed, and the standings still follow the earlier ones."""
