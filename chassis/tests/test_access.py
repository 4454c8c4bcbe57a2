"""Attempt limits follow the event's own days."""

from datetime import UTC, datetime

import pytest

from engage_chassis.contract.activities import Access


def utc(day, hour, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=UTC)


@pytest.mark.parametrize(
    ("now", "left"), [(utc(2, 0, 1), 0), (utc(2, 4, 59), 0), (utc(2, 5), 1)], ids=str
)
def test_once_a_day_turns_over_at_the_events_midnight(now, left):
    played_before_seven_in_bogota = [utc(1, 23, 50)]

    daily = Access(attempts="daily")

    assert daily.attempts_left(played_before_seven_in_bogota, now, "America/Bogota") == left


@pytest.mark.parametrize(("attempts", "left"), [("once", 0), ("limited", 2), ("unlimited", None)])
def test_other_limits_never_turn_over(attempts, left):
    assert Access(attempts=attempts).attempts_left([utc(1, 0)], utc(20, 0), "UTC") == left
