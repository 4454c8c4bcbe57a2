"""From keys going down and up at any moment, to one input for each tick."""

from typing import NamedTuple

LEFT, RIGHT, JUMP, QUICK, HEAVY, SHIELD = 1, 2, 4, 8, 16, 32
ATTACKS = QUICK | HEAVY
EVERY_KEY = LEFT | RIGHT | JUMP | ATTACKS | SHIELD


class Pad(NamedTuple):
    """One player's keys. Each field is a sum of the keys above."""

    held: int = 0
    fresh: int = 0
    """Pressed since the last tick, even if already let go."""
    ignored: int = 0
    """The attack that came second. It does nothing until it is pressed again."""


def press(pad: Pad, held: int) -> Pad:
    """The player now holds exactly these keys."""
    pressed = held & ~pad.held
    ignored = pad.ignored & held
    if (pad.fresh | (pad.held & held & ~ignored)) & ATTACKS:
        ignored |= pressed & ATTACKS & ~pad.fresh
    elif pressed & ATTACKS == ATTACKS:
        ignored |= HEAVY
    return Pad(held, pad.fresh | (pressed & ~ignored), ignored)


def read(pad: Pad) -> tuple[int, Pad]:
    """This tick's input, and the pad for the next."""
    return (pad.held & ~pad.ignored) | pad.fresh, Pad(pad.held, 0, pad.ignored)
