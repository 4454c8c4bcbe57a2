"""The bonuses that depend on other people: being first to finish, and the top of a week.

They are never stored as awards. So a late award, a reversal or a disqualification moves them.
"""

from collections.abc import Iterator

from engage_chassis.runtime.db import Tx
from engage_ranking import people
from engage_ranking.books import Edition
from engage_ranking.ledger import micros
from engage_ranking.scoring import days
from engage_ranking.scoring.reckoning import Extra
from engage_ranking.scoring.rules import Rules, Scope
from engage_ranking.scoring.scores import ORDER_BY

Honours = dict[str, list[Extra]]
"""By participant."""

_MOST_WEEKS = 260


def _stands(award: str) -> str:
    return f"""{award}.completed AND {award}.reverses IS NULL AND NOT EXISTS (
        SELECT FROM ledger AS back
        WHERE back.reverses = {award}.award_id AND back.source = {award}.source
          AND back.participant_id = {award}.participant_id OFFSET 0)"""


def first_to_finish(tx: Tx, edition: Edition, scope: Scope) -> Honours:
    """Those who finish at one moment, as a room does, go by the time that they took."""
    prize = edition.rules.bonuses.first_to_finish
    if prize is None or scope.as_played:
        return {}
    # OFFSET 0 keeps each check a probe by participant, so that this stops after a few rows.
    rows = tx.all(
        f"""SELECT firsts.*, played.game, CAST(nullif(played.activity_id, :id) AS text)
            FROM played, LATERAL (
                SELECT CAST(participant_id AS text), {micros("occurred_at")} FROM (
                    SELECT * FROM ledger
                    WHERE event_id = :id AND game = played.game AND completed AND reverses IS NULL
                      AND coalesce(activity_id, event_id) = played.activity_id
                    ORDER BY occurred_at, duration_ms, participant_id OFFSET 0) AS finish
                WHERE {_stands("finish")}
                  AND (SELECT {people.LISTED} FROM (SELECT finish.participant_id) AS person
                       {people.JOINED})
                  AND NOT EXISTS (
                      SELECT FROM ledger AS other
                      WHERE other.participant_id = finish.participant_id
                        AND (other.event_id, other.game, other.activity_id) IS NOT DISTINCT FROM
                            (finish.event_id, finish.game, finish.activity_id)
                        AND (other.occurred_at, other.source, other.award_id)
                          < (finish.occurred_at, finish.source, finish.award_id)
                        AND {_stands("other")} OFFSET 0)
                ORDER BY occurred_at, duration_ms, finish.participant_id LIMIT :count) AS firsts
            WHERE played.event_id = :id ORDER BY played.game, played.activity_id""",
        id=edition.event_id,
        count=prize.count,
    )
    won: Honours = {}
    for person, at, game, activity in rows:
        won.setdefault(person, []).append(
            Extra("first_to_finish", prize.points, at, game, activity)
        )
    return won


def has_weekly(rules: Rules, scope: Scope) -> bool:
    return bool(rules.bonuses.weekly_top) and scope.weekly_bonus and not scope.narrow


def ended_weeks(edition: Edition, scope: Scope, first_award: int) -> Iterator[Scope]:
    """The boards that decide the weeks whose last moment is in `scope`, oldest first."""
    start = max(first_award, scope.since, edition.now - _MOST_WEEKS * 7 * days.DAY)
    since, until = days.week_around(start, edition.rules.zone)
    while until <= min(edition.now, scope.until):
        yield Scope(since, until, weekly_bonus=False)
        since, until = days.week_around(until, edition.rules.zone)


def add_weekly(tx: Tx, won: Honours, rules: Rules, week: Scope, board_id: int) -> None:
    if prize := rules.bonuses.weekly_top:
        rows = tx.all(
            f"""SELECT CAST(participant_id AS text) AS id FROM standings {people.JOINED}
                WHERE board_id = :id AND total_points > 0 AND {people.LISTED}
                ORDER BY {ORDER_BY} LIMIT :count""",
            id=board_id,
            count=prize.count,
        )
        for row in rows:
            won.setdefault(row.id, []).append(Extra("weekly_top", prize.points, week.until - 1))


def keep_weekly(won: Honours, before: Honours) -> None:
    for person, extras in before.items():
        if weekly := [extra for extra in extras if extra.kind == "weekly_top"]:
            won.setdefault(person, []).extend(weekly)
