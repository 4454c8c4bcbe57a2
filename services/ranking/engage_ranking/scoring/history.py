"""A reckoning in the form that people read, and an imagined one for trying out rules."""

from collections.abc import Mapping
from datetime import date
from uuid import UUID

from engage_ranking.scoring import days
from engage_ranking.scoring.reckoning import (
    MULTIPLIED,
    WEIGHTED,
    Earning,
    Extra,
    Play,
    Reckoning,
    Share,
    reckon,
)
from engage_ranking.scoring.rules import ONE, Rules, Scope
from engage_ranking.views import CountedExtra, CountedGame, CountedPlay, History

_EXAMPLE_POINTS = (50, 80)
_HOUR = days.DAY // 24


def told(reckoning: Reckoning, titles: Mapping[str | None, str]) -> History:
    """`titles` are the activities', by ID."""
    return History(
        games=[_game(share, titles) for share in reckoning.shares],
        subtotal=reckoning.subtotal,
        completion_factor=reckoning.completion_factor / ONE,
        completion_points=reckoning.completion_points,
        extras=[
            CountedExtra(
                kind=extra.kind,
                points=extra.points,
                at=days.moment(extra.at),
                game=extra.game or None,
                activity=titles.get(extra.activity),
                reason=extra.reason,
            )
            for extra in sorted(reckoning.extras, key=lambda extra: -extra.at)
        ],
        total_points=reckoning.total,
    )


def _game(share: Share, titles: Mapping[str | None, str]) -> CountedGame:
    return CountedGame(
        game=share.game,
        plays=[_play(play, titles) for play in reversed(share.plays)],
        earned=share.earned / MULTIPLIED,
        weighted=share.earned * share.weighing.weight / WEIGHTED,
        capped=share.capped,
        points=share.points,
        **share.weighing.model_dump(),
    )


def _play(play: Play, titles: Mapping[str | None, str]) -> CountedPlay:
    return CountedPlay(
        activity_id=UUID(play.activity) if play.activity else None,
        activity=titles.get(play.activity),
        at=days.moment(play.at),
        points=play.points,
        taken_back=play.taken_back,
        day_factor=play.factors[0] / ONE,
        streak_factor=play.factors[1] / ONE,
        multiplied=play.value / MULTIPLIED,
        counted=play.counted,
        completed=play.completed,
        duration_ms=play.duration_ms,
    )


def example(rules: Rules, games: list[str], today: date) -> History:
    """Someone who completes each game twice, on days that meet the multipliers, and wins a bonus.

    The first play is on the first special day, if there is one, and the second on the day after.
    """
    first = min(rules.days, default=today.toordinal() - 1)
    noons = [days.start_of(date.fromordinal(first + n), rules.zone) + 12 * _HOUR for n in (0, 1)]
    plays = [
        Earning(at, f"{game}:{at}", game, points, completed=True, answered_all=game == games[0])
        for game in games
        for at, points in zip(noons, _EXAMPLE_POINTS, strict=True)
    ]
    honours = []
    if prize := rules.bonuses.first_to_finish:
        honours.append(Extra("first_to_finish", prize.points, noons[0], games[0]))
    if prize := rules.bonuses.weekly_top:
        honours.append(
            Extra("weekly_top", prize.points, days.week_around(noons[1], rules.zone)[1] - 1)
        )
    return told(reckon(plays, honours, rules, Scope()), {})
