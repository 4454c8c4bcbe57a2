"""A play as a value, and how a game's rules move it on. No storage, no clock."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from pydantic import BaseModel

from engage_chassis.contract.plays import Play, Step
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine.game import AnyGame

MOST_BOT_MOVES = 20_000
END = "end"
"""The engine's own award, of no points, which tells the ranking how a play went."""


def _after(play: Play, step: Step[Any], now: int) -> Play:
    deadline = play.deadline if step.deadline == "unchanged" else step.deadline
    awards = [award for award in step.awards if award.points]
    earned = {**play.earned, **{award.name: award.points for award in awards}}
    if len(earned) < len(play.earned) + len(awards) or END in earned:
        raise RuntimeError("an award's name must be unique in its play")
    return replace(
        play,
        earned=earned,
        state=step.state,
        version=play.version + 1,
        started_at=now if step.starts_clock else play.started_at + step.free_ms,
        points=play.points + sum(award.points for award in step.awards),
        deadline=None if step.ending else deadline,
        ended_at=now if step.ending else None,
        ending=step.ending,
        unsent=play.unsent + tuple((award, now) for award in awards),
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


def act(
    game: AnyGame, play: Play, action: BaseModel, now: int, random: Random, shared: object = None
) -> Play:
    if play.ending:
        raise Refused("play_ended")
    return _after(play, game.act(play.state, action, play.context(now, random, shared)), now)


def by_bot(game: AnyGame, play: Play, random: Random) -> Iterator[tuple[Play, int]]:
    """Each moment of a whole play by the game's bot, with its time."""
    now = play.started_at
    shared = game.books.imagine(play.settings) if game.books else None
    play = begin(game, play, random)
    yield play, now
    for _ in range(MOST_BOT_MOVES):
        if play.ending:
            return
        now += random.randint(400, 2500)
        play = catch_up(game, play, now, random)
        if not play.ending:
            action = game.bot(play.state, play.context(now, random))
            play = act(game, play, action, now, random, shared)
        yield play, now
