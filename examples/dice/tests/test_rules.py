from random import Random

import pytest
from engage_dice.rules import Hand, Move, act
from engage_dice.settings import Settings

from engage_chassis.contract.plays import Award, Context
from engage_chassis.contract.refusals import Refused

CONTEXT = Context(Settings(title="Dice", rolls=2), now=0, random=Random(1), started_at=0)


def test_keeping_a_die_earns_its_pips():
    step = act(Hand(pips=4, rolls=1), Move(type="keep"), CONTEXT)

    assert (step.awards, step.ending) == ((Award("kept", 40),), "completed")


def test_the_last_roll_has_to_be_kept():
    first = act(Hand(), Move(type="roll"), CONTEXT)
    last = act(first.state, Move(type="roll"), CONTEXT)

    assert (first.ending, last.ending) == (None, "completed")


def test_nothing_can_be_kept_before_a_roll():
    with pytest.raises(Refused, match="roll_first"):
        act(Hand(), Move(type="keep"), CONTEXT)
