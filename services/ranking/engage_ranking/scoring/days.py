"""Days and weeks on the event's own clock. Scoring counts time in microseconds since 1970."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

DAY = 86_400_000_000
DAWN, DOOM = -(2**62), 2**62
"""Before and after every award."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
# Every zone in use is a whole number of these from UTC, so a day never starts inside one.
_QUARTER_HOUR = 900_000_000


def micros(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def moment(at: int) -> datetime:
    return _EPOCH + timedelta(microseconds=at)


def day_number(at: int, zone: str) -> int:
    """The local date's ordinal."""
    return _day_number(at // _QUARTER_HOUR, zone)


@lru_cache(maxsize=50_000)
def _day_number(quarter: int, zone: str) -> int:
    return moment(quarter * _QUARTER_HOUR).astimezone(ZoneInfo(zone)).toordinal()


def day_of(at: int, zone: str) -> date:
    return date.fromordinal(day_number(at, zone))


def start_of(day: date, zone: str) -> int:
    """Where the clocks skip midnight, as Santiago's do, this is the moment of the skip."""
    return micros(datetime.combine(day, time(), ZoneInfo(zone)))


def whole_day(day: date, zone: str) -> tuple[int, int]:
    return start_of(day, zone), start_of(day + timedelta(days=1), zone)


def week_around(at: int, zone: str) -> tuple[int, int]:
    """From a Monday's first moment to the next's."""
    day = day_of(at, zone)
    monday = day - timedelta(days=day.weekday())
    return start_of(monday, zone), start_of(monday + timedelta(days=7), zone)
