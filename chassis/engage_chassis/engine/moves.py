"""A play as a value, and how a game's rules move it on. No storage, no clock."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from engage_chassis.contract.activities import ActivitySettings
from engage_chassis.contract.plays import Award, Context, Ending, Step
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine.game import AnyGame

MOST_BOT_MOVES = 20_000


@dataclass(frozen=True)
class Owner:
    activity_id: UUID
    revision: int
    event_id: UUID
    participant_id: UUID
    name: str
    preview: bool


@dataclass(frozen=True)
class Play:
    id: UUID
    owner: Owner
    settings: ActivitySettings
    started_at: int
    state: Any = None
    version: int = 0
    points: int = 0
    deadline: int | None = None
    ended_at: int | None = None
    ending: Ending | None = None
    unsent: tuple[tuple[Award, int], ...] = ()
    """Awards earned since the play was loaded, each with its time."""

    def context(self, now: int, random: Random) -> Context[Any]:
        """The clock stops with the play."""
        return Context(self.settings, self.ended_at or now, random, self.started_at, self.deadline)


def _after(play: Play, step: Step[Any], now: int) -> Play:
    deadline = play.deadline if step.deadline == "unchanged" else step.deadline
    return replace(
        play,
        state=step.state,
        version=play.version + 1,
        started_at=now if step.starts_clock else play.started_at,
        points=play.points + sum(award.points for award in step.awards),
        deadline=None if step.ending else deadline,
        ended_at=now if step.ending else None,
        ending=step.ending,
        unsent=play.unsent + tuple((award, now) for award in step.awards if award.points),
    )


def begin(game: AnyGame, play: Play, random: Random) -> Play:
    return _after(play, game.start(play.context(play.started_at, random)), play.started_at)


def catch_up(game: AnyGame, play: Play, now: int, random: Random) -> Play:
    """Let every deadline up to `now` take effect, each at its own time."""
    while (due := play.deadline) is not None and due <= now:
        play = _after(play, game.expire(play.state, play.context(due, random)), due)
        if play.deadline is not None and play.deadline <= due:
            raise RuntimeError(f"{game.slug}: expire must end the play or move its deadline")
    return play


def act(game: AnyGame, play: Play, action: BaseModel, now: int, random: Random) -> Play:
    if play.ending:
        raise Refused("play_ended")
    return _after(play, game.act(play.state, action, play.context(now, random)), now)


def by_bot(game: AnyGame, play: Play, random: Random) -> Iterator[tuple[Play, int]]:
    """Each moment of a whole play by the game's bot, with its time."""
    now = play.started_at
    play = begin(game, play, random)
    yield play, now
    for _ in range(MOST_BOT_MOVES):
        if play.ending:
            return
        now += random.randint(400, 2500)
        play = catch_up(game, play, now, random)
        if not play.ending:
            play = act(game, play, game.bot(play.state, play.context(now, random)), now, random)
        yield play, now
