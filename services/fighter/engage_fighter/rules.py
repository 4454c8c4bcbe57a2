"""A play lasts until its owner has finished one fight that earns points.

Friendly and void fights leave it as it was, so they use up no attempt. The fight is either a live
one, whose `Outcome` the worker that ran it brings here, or one sent by HTTP in batches of keys.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from engage_chassis.contract.models import Input, View
from engage_chassis.contract.plays import Award, Context, Step
from engage_fighter import bots, matches
from engage_fighter.bouts import Verdict
from engage_fighter.controls import EVERY_KEY
from engage_fighter.lineups import CHARACTERS, Character
from engage_fighter.matches import Match, Setup, Tape
from engage_fighter.settings import Settings
from engage_fighter.simulation import TICKS_PER_SECOND

LONGEST_BATCH = 10 * TICKS_PER_SECOND
_BETWEEN_BATCHES_MS = 120_000

Held = Annotated[int, Field(strict=True, ge=0, le=EVERY_KEY)]
"""A sum of 1 left, 2 right, 4 jump, 8 quick attack, 16 heavy attack and 32 shield."""
Result = Literal["won", "lost", "drew"]


class Batch(Input):
    """Fight the activity's bot without a socket. The first batch begins the fight."""

    type: Literal["keys"]
    # At least a second at a time, so that a program cannot stop the clock to think on each tick.
    keys: Annotated[list[Held], Field(min_length=TICKS_PER_SECOND, max_length=LONGEST_BATCH)]
    """For each tick, a sum of 1 left, 2 right, 4 jump, 8 quick, 16 heavy and 32 shield."""


class Outcome(View):
    """A fight as one side had it."""

    side: int
    character: Character
    result: Result
    rounds_won: int
    rounds_lost: int
    hits: int
    duration_ms: int
    gave_up: bool


@dataclass(frozen=True)
class Today:
    points: int = 0
    """What this participant has already earned here, in the event's day."""


@dataclass(frozen=True)
class Visit:
    outcome: Outcome | None = None
    capped: bool = False
    match: Match | None = None
    """Only for a fight in batches, as is the tape."""
    tape: Tape = ()


def outcome_of(verdict: Verdict, side: int, character: Character) -> Outcome:
    fight = verdict.fight
    return Outcome(
        side=side,
        character=character,
        result="drew" if verdict.winner is None else "won" if verdict.winner == side else "lost",
        rounds_won=fight.wins[side],
        rounds_lost=fight.wins[1 - side],
        hits=fight.fighters[side].hits,
        duration_ms=fight.tick * 1000 // TICKS_PER_SECOND,
        gave_up=verdict.forfeited_by == side,
    )


def start(ctx: Context[Settings]) -> Step[Visit]:
    return Step(Visit())


def act(visit: Visit, action: Batch | Outcome, ctx: Context[Settings]) -> Step[Visit]:
    if isinstance(action, Outcome):
        return _score(Visit(), action, ctx)
    settings = ctx.settings
    match = visit.match or matches.begin(
        Setup(settings.terms, ctx.random.getrandbits(31), (None, settings.bot_level))
    )
    pressed = []
    for keys in action.keys:
        if match.fight.phase != "over":
            pressed.append((keys, 0))
            match = matches.advance(match, (keys, 0))
    visit = Visit(match=match, tape=visit.tape + matches.record(pressed))
    if match.fight.phase == "over":
        return _score(visit, outcome_of(Verdict(match.fight, visit.tape), 0, CHARACTERS[0]), ctx)
    return Step(visit, deadline=ctx.now + _BETWEEN_BATCHES_MS)


def _score(visit: Visit, outcome: Outcome, ctx: Context[Settings]) -> Step[Visit]:
    settings = ctx.settings
    for_fight = 0 if outcome.gave_up else settings.points_per_fight
    due = for_fight + (settings.points_per_win if outcome.result == "won" else 0)
    room = due if settings.daily_cap is None else settings.daily_cap - ctx.given(Today).points
    given = max(0, min(due, room))
    return Step(
        replace(visit, outcome=outcome, capped=given < due),
        awards=(Award("fight", min(for_fight, given)), Award("win", max(0, given - for_fight))),
        ending="gave_up" if outcome.gave_up else "completed",
        # The time spent in menus and friendly fights is not the play's.
        free_ms=max(0, ctx.now - ctx.started_at - outcome.duration_ms),
    )


def time_out(visit: Visit, ctx: Context[Settings]) -> Step[Visit]:
    return Step(visit, ending="timed_out")


def figures(visit: Visit, ctx: Context[Settings]) -> dict[str, int]:
    names = ("rounds_won", "rounds_lost", "hits")
    return {name: getattr(visit.outcome, name) if visit.outcome else 0 for name in names}


def bot(visit: Visit, ctx: Context[Settings]) -> Batch:
    """Rehearses against a bot with other dice, so it plans well for a rival that it won't meet."""
    seed = ctx.random.getrandbits(31)
    setup = Setup(ctx.settings.terms, seed, (None, ctx.settings.bot_level))
    match = Match(setup, visit.match.past) if visit.match else matches.begin(setup)
    plan = []
    for _ in range(LONGEST_BATCH):
        plan.append(bots.keys("medium", 0, seed, match.past))
        match = matches.advance(match, (plan[-1], 0))
    return Batch(type="keys", keys=plan)
