"""What leaves the server. A fight's seed never does: it would foretell the bots."""

from datetime import datetime
from typing import Literal, get_args
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Context
from engage_fighter.bots import Level
from engage_fighter.lineups import Character
from engage_fighter.rules import Outcome, Result, Visit
from engage_fighter.settings import Settings
from engage_fighter.simulation import FULL_SHIELD, TICKS_PER_SECOND, Fight, Move, Phase

Status = Literal["waiting", "ready", "running", "finished", "void"]
STATUSES: tuple[Status, ...] = get_args(Status)


class Body(View):
    x: int
    y: int
    facing: int
    move: Move
    timer: int
    health: int
    shield: int
    blocks: int


class TickFrame(View):
    type: Literal["tick"] = "tick"
    tick: int
    phase: Phase
    timer: int
    seconds: int
    rounds: tuple[int | None, ...]
    """The side that took each round so far, or null for a draw."""
    fighters: tuple[Body, Body]
    waiting: int | None
    """While the fight is paused for a player, the seconds they have left to come."""


class Corner(View):
    name: str | None
    """Null for a place that is still free, or whose fighter has left the event."""
    character: Character
    bot: Level | None


class FightFrame(View):
    type: Literal["fight"] = "fight"
    id: UUID
    status: Status
    corners: list[Corner]
    rounds: int
    health: int
    shield: int = FULL_SHIELD
    banner_text: str
    winner: int | None = None
    forfeit: bool = False


class Seat(View):
    """A fight, for a device that is in it."""

    fight_id: UUID
    status: Status
    code: str | None
    """For the other device to type, while the fight waits for it."""
    sides: list[int]
    """Those that this device's keys move."""


class Seating(View):
    event_id: UUID
    name: str
    """The caller's own."""
    seat: Seat | None


class Leader(View):
    position: int
    name: str
    wins: int
    fights: int


class Leaderboard(View):
    total: int
    rows: list[Leader]


class PastFight(View):
    id: UUID
    opponent: str | None
    opponent_is_bot: bool
    result: Result
    rounds_won: int
    rounds_lost: int
    forfeit: bool
    ended_at: datetime
    replayable: bool
    """False once an upgrade has changed how fights go."""


class History(View):
    total: int
    rows: list[PastFight]


class ArenaFrame(View):
    type: Literal["arena"] = "arena"
    fight_id: UUID | None
    """The fight under way that is most worth watching."""
    leaders: list[Leader]


class VisitView(View):
    bot_level: Level
    points_per_fight: int
    points_per_win: int
    outcome: Outcome | None
    capped: bool
    """The daily cap kept back some of the fight's points."""
    fight: TickFrame | None
    """Only for a fight sent in batches of keys."""


def tick_frame(fight: Fight, waiting: int | None = None) -> TickFrame:
    one, two = map(Body.model_validate, fight.fighters)
    return TickFrame(
        tick=fight.tick,
        phase=fight.phase,
        timer=fight.timer,
        seconds=-(-fight.clock // TICKS_PER_SECOND),
        rounds=fight.rounds,
        fighters=(one, two),
        waiting=waiting,
    )


def for_player(visit: Visit, ctx: Context[Settings]) -> VisitView:
    return VisitView(
        bot_level=ctx.settings.bot_level,
        points_per_fight=ctx.settings.points_per_fight,
        points_per_win=ctx.settings.points_per_win,
        outcome=visit.outcome,
        capped=visit.capped,
        fight=tick_frame(visit.match.fight) if visit.match else None,
    )
