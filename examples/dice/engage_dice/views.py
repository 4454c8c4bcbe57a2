"""What a player sees."""

from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Context
from engage_dice.rules import Hand
from engage_dice.settings import Settings


class HandView(View):
    pips: int | None
    rolls_left: int


def for_player(hand: Hand, ctx: Context[Settings]) -> HandView:
    return HandView(pips=hand.pips or None, rolls_left=ctx.settings.rolls - hand.rolls)
