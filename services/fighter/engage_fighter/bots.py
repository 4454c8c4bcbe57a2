"""Bots press the keys that people do, and see their rival as it was a moment ago."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engage_fighter.controls import HEAVY, JUMP, LEFT, QUICK, RIGHT, SHIELD
from engage_fighter.simulation import JAB, KICK, LENGTHS, WALK, Fight, Fighter

Level = Literal["easy", "medium", "hard"]


class Skill(NamedTuple):
    delay: int
    """How many ticks old its picture of the rival is."""
    beat: int
    """For how many ticks it sticks to a whim."""
    focus: int
    """The percentage of beats in which it fights well, rather than wander."""
    patience: int
    """How many kicks in a row it takes to see that the rival does nothing else."""


SKILLS: dict[Level, Skill] = {
    "easy": Skill(delay=15, beat=12, focus=15, patience=3),
    "medium": Skill(delay=9, beat=9, focus=55, patience=2),
    "hard": Skill(delay=6, beat=6, focus=97, patience=2),
}
MEMORY = max(skill.delay for skill in SKILLS.values()) + 1


def keys(level: Level, side: int, seed: int, past: Sequence[Fight]) -> int:
    """`past` ends with the present tick."""
    skill, now = SKILLS[level], past[-1]
    me, rival = now.fighters[side], past[max(0, len(past) - 1 - skill.delay)].fighters[1 - side]
    forwards, back = (RIGHT, LEFT) if rival.x > me.x else (LEFT, RIGHT)
    if rival.kicks_in_a_row >= skill.patience and rival.move in ("heavy", "hurt"):
        return _between_kicks(me, rival, skill.delay, forwards)
    whim, attention = divmod(_dice(seed, side, now.tick // skill.beat), 100)
    if attention < skill.focus:
        return _best(me, rival, skill.delay, whim % 100, forwards, back)
    whims = (0, 0, 0, forwards, forwards, back, JUMP | forwards, SHIELD, QUICK, HEAVY)
    return whims[whim % len(whims)]


def _dice(seed: int, side: int, beat: int) -> int:
    """A hash, so that a bot keeps no state and the seed alone brings its choices back."""
    mixed = seed + (beat * 2 + side + 1) * 0x9E3779B9
    for _ in range(2):
        mixed = ((mixed ^ mixed >> 16) * 0x45D9F3B) & 0xFFFFFFFF
    return mixed ^ mixed >> 16


def _between_kicks(me: Fighter, rival: Fighter, delay: int, forwards: int) -> int:
    """It sees as late as ever, but a rhythm tells where the rival's leg must be by now."""
    gap = abs(rival.x - me.x)
    beat = (rival.timer + delay - LENGTHS[rival.move]) % KICK.length
    lands_in = KICK.wind_up - beat
    if -KICK.active <= lands_in <= JAB.wind_up + 1:
        return 0 if gap > KICK.reach else SHIELD
    return QUICK if gap <= JAB.reach else forwards


def _best(me: Fighter, rival: Fighter, delay: int, whim: int, forwards: int, back: int) -> int:
    gap = abs(rival.x - me.x)
    age = rival.timer + delay
    busy_for = LENGTHS.get(rival.move, 0) - age
    if rival.move == "heavy" and age < KICK.wind_up + KICK.active:
        if gap > KICK.reach + 2 * WALK:
            return 0
        return SHIELD if me.shield > KICK.wear + KICK.wind_up else JUMP | back
    if rival.move == "down" and busy_for > KICK.wind_up - 2:
        return forwards if gap > KICK.reach else 0
    if rival.move == "dizzy" and busy_for > KICK.wind_up:
        return HEAVY if gap <= KICK.reach else forwards
    if gap <= JAB.reach:
        if rival.move == "shield":
            return HEAVY if whim < 40 else QUICK
        return back if rival.move == "quick" and whim < 60 else QUICK
    # A blow thrown at where the rival may be is an opening for one who kicks.
    if rival.kicks_in_a_row and rival.move != "heavy":
        return forwards
    if rival.move == "walk" and gap <= JAB.reach + WALK * delay and whim < 60:
        return QUICK
    if gap <= KICK.reach and rival.move != "heavy" and (rival.move == "quick" or whim < 35):
        return HEAVY
    return forwards
