"""A fight in real time: whose keys count, who is there, and how it ends. It counts in ticks."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from engage_fighter import controls, matches
from engage_fighter.controls import Pad
from engage_fighter.matches import Keys, Setup, Tape
from engage_fighter.simulation import TICKS_PER_SECOND, Fight

SILENCE = 3 * TICKS_PER_SECOND
"""A device repeats its keys twice a second, so one that says nothing for this long has dropped."""
TO_ARRIVE = 30 * TICKS_PER_SECOND
TO_RETURN = 10 * TICKS_PER_SECOND
# Time away is earned back slowly, so that dropping over and over cannot stall a rival for ever.
_EARNED_BACK_EVERY = 3


@dataclass(frozen=True)
class Verdict:
    fight: Fight
    tape: Tape
    forfeited_by: int | None = None

    @property
    def winner(self) -> int | None:
        return self.fight.leader if self.forfeited_by is None else 1 - self.forfeited_by


class Bout:
    """`devices` says who set up each side. One device has both, unless two met by a code."""

    def __init__(self, setup: Setup, devices: Sequence[UUID]) -> None:
        self.match = matches.begin(setup)
        self.ended = False
        self.verdict: Verdict | None = None
        """An ended bout without one is void."""
        self._devices = devices
        self._excused = False
        self._pads = [Pad(), Pad()]
        self._pressed: list[Keys] = []
        self._silent = dict.fromkeys(devices, SILENCE)
        self._patience = dict.fromkeys(devices, TO_ARRIVE)

    @property
    def absent(self) -> list[UUID]:
        return [device for device, ticks in self._silent.items() if ticks >= SILENCE]

    @property
    def seconds_to_return(self) -> int | None:
        """None unless the fight is waiting for someone."""
        left = [self._patience[device] for device in self.absent]
        return -(-min(left) // TICKS_PER_SECOND) if left else None

    def hold(self, device: UUID, held: Keys) -> None:
        for side in self._human_sides(device):
            self._pads[side] = controls.press(self._pads[side], held[side])
        if device in self._silent:
            self._silent[device] = 0

    def drop(self, device: UUID) -> None:
        if device in self._silent:
            self._silent[device] = SILENCE

    def give_up(self, device: UUID) -> None:
        """A loss for a device with one person at it. Anything else has no loser, and is void."""
        if self.ended or device not in self._silent:
            return
        self.ended = True
        sides, fight = self._human_sides(device), self.match.fight
        if len(sides) == 1 and fight.tick and set(self.absent) <= {device}:
            self.verdict = Verdict(fight, matches.record(self._pressed), sides[0])

    def excuse(self) -> None:
        """The present pause may be the servers' fault, so running out of time in it is no loss."""
        self._excused = True

    def call_off(self) -> None:
        self.ended = True

    def tick(self) -> None:
        if self.ended:
            return
        if absent := self.absent:
            self._wait_for(absent)
        else:
            self._advance()
        for device in self._silent:
            self._silent[device] += 1

    def _human_sides(self, device: UUID) -> list[int]:
        bots = self.match.setup.bots
        return [side for side in (0, 1) if self._devices[side] == device and not bots[side]]

    def _wait_for(self, absent: list[UUID]) -> None:
        # Taps made during a pause must not all land on resuming.
        self._pads = [controls.read(pad)[1] for pad in self._pads]
        for device in absent:
            self._patience[device] -= 1
            if self._patience[device] <= 0:
                self.ended |= self._excused
                self.give_up(device)

    def _advance(self) -> None:
        self._excused = False
        (first, self._pads[0]), (second, self._pads[1]) = map(controls.read, self._pads)
        self._pressed.append((first, second))
        self.match = matches.advance(self.match, (first, second))
        fight = self.match.fight
        for device, left in self._patience.items():
            self._patience[device] = min(TO_RETURN, left + (fight.tick % _EARNED_BACK_EVERY == 0))
        if fight.phase == "over":
            self.ended, self.verdict = True, Verdict(fight, matches.record(self._pressed))
