"""Seasons are spans of time, so an award belongs to one by when it happened and nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal, NamedTuple

from engage_chassis.contract.models import View
from engage_ranking.scoring import days
from engage_ranking.scoring.days import DAWN, DOOM
from engage_ranking.settings import SeasonPlan
from engage_ranking.views import Season

WHOLE_EVENT = "all"
MOST_LISTED = 1000


class Reset(View):
    at: datetime
    name: str | None


class Span(NamedTuple):
    id: str
    kind: Literal["event", "day", "week", "stage", "reset"]
    name: str | None
    since: int
    until: int


EVERYTHING = Span(WHOLE_EVENT, "event", None, DAWN, DOOM)


@dataclass(frozen=True)
class Calendar:
    plan: SeasonPlan
    resets: Sequence[Reset]
    """Oldest first. Each cuts in two the season in which it falls."""
    zone: str

    def at(self, moment: int) -> Span:
        """Between two stages, the one that has just ended. Before any, the time until then."""
        span = self._planned(moment)
        for number, reset in enumerate(self.resets, start=1):
            cut = days.micros(reset.at)
            if span.since <= cut <= moment:
                # One made after its stage has ended lasts until the next stage.
                until = span.until if cut < span.until else self._next_stage(cut)
                span = Span(f"reset-{number}", "reset", reset.name, cut, until)
            elif moment < cut < span.until:
                return span._replace(until=cut)
        return span

    def listed(self, first_award: int, now: int) -> Iterator[Span]:
        """Newest first: the current one, and back to the first that can hold anything."""
        span = self.at(now)
        for _ in range(MOST_LISTED):
            yield span
            if span.since == DAWN:
                return
            span = self.at(span.since - 1)
            if span.until <= first_award and span.kind not in ("stage", "reset"):
                return

    def shown(self, span: Span) -> Season:
        starts = span.since != DAWN
        return Season(
            id=span.id,
            kind=span.kind,
            name=span.name,
            day=days.day_of(span.since, self.zone) if starts else None,
            starts_at=days.moment(span.since) if starts else None,
            ends_at=days.moment(span.until) if span.until != DOOM else None,
        )

    def day(self, day: date) -> Span:
        return Span(str(day), "day", None, *days.whole_day(day, self.zone))

    def _planned(self, moment: int) -> Span:
        if self.plan.by == "day":
            return self.day(days.day_of(moment, self.zone))
        if self.plan.by == "week":
            since, until = days.week_around(moment, self.zone)
            return Span(str(days.day_of(since, self.zone)), "week", None, since, until)
        begun = [stage for stage in self._stages() if stage.since <= moment]
        return begun[-1] if begun else Span("start", "event", None, DAWN, self._next_stage(moment))

    def _next_stage(self, moment: int) -> int:
        return min((stage.since for stage in self._stages() if stage.since > moment), default=DOOM)

    def _stages(self) -> list[Span]:
        stages = self.plan.stages if self.plan.by == "stage" else ()
        return [
            Span(f"stage-{n}", "stage", s.name, days.micros(s.starts_at), days.micros(s.ends_at))
            for n, s in enumerate(sorted(stages, key=lambda stage: stage.starts_at), start=1)
        ]
