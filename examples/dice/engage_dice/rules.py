"""One person's game: roll a die, then keep it or roll again. The last roll has to be kept."""

from dataclasses import dataclass
from typing import Literal

from engage_chassis.contract.models import Input
from engage_chassis.contract.plays import Award, Context, Step
from engage_chassis.contract.refusals import Refused
from engage_dice.settings import Settings

PATIENCE_MS = 600_000


class Move(Input):
    type: Literal["roll", "keep"]


@dataclass(frozen=True)
class Hand:
    pips: int = 0
    rolls: int = 0


def start(ctx: Context[Settings]) -> Step[Hand]:
    return Step(Hand(), deadline=ctx.now + PATIENCE_MS)


def act(hand: Hand, move: Move, ctx: Context[Settings]) -> Step[Hand]:
    if move.type == "roll":
        hand = Hand(ctx.random.randint(1, 6), hand.rolls + 1)
        if hand.rolls < ctx.settings.rolls:
            return Step(hand)
    if not hand.rolls:
        raise Refused("roll_first")
    kept = Award("kept", hand.pips * ctx.settings.points_per_pip)
    return Step(hand, (kept,), ending="completed")


def time_out(hand: Hand, ctx: Context[Settings]) -> Step[Hand]:
    return Step(hand, ending="timed_out")


def figures(hand: Hand, ctx: Context[Settings]) -> dict[str, int]:
    return {"pips": hand.pips, "rolls": hand.rolls}


def bot(hand: Hand, ctx: Context[Settings]) -> Move:
    return Move(type="keep" if hand.pips > 3 else "roll")
