"""Score a crowd. Most people's awards only need adding up, which takes one pass.

`reckon` is the rule, and keeps every step so that it can be explained. Whoever has anything more
(a reversal, a bonus, a factor, a cap, a second play to choose from) is left to it.
"""

from collections.abc import Sequence

from engage_ranking.scoring.days import DAY, day_number
from engage_ranking.scoring.reckoning import Earning, Extra, half_up, reckon, weighing_of
from engage_ranking.scoring.rules import ONE, STREAK_BADGE_DAYS, Rules, Scope, Weighing
from engage_ranking.scoring.scores import Score, score


class Scorer:
    def __init__(self, rules: Rules, scope: Scope) -> None:
        self._rules, self._scope = rules, scope
        self._weighings: dict[str, Weighing] = {}
        self._factored = not scope.as_played and bool(rules.days or rules.streaks)
        self._rewards_answering = rules.bonuses.answered_all is not None
        self._narrow = scope.narrow
        self._required = frozenset(rules.required)

    def score(
        self, person: str, earnings: Sequence[Earning], honours: Sequence[Extra]
    ) -> Score | None:
        """None for someone who has nothing on this board."""
        rules, scope = self._rules, self._scope
        plain = None if honours or self._factored else self.add_up(person, sorted(earnings))
        return plain or score(person, reckon(earnings, honours, rules, scope), rules, scope)

    def add_up(self, person: str, earnings: Sequence[Earning]) -> Score | None:
        """None if that is not enough. `earnings` are in order."""
        if not earnings or self._may_have_a_streak(earnings):
            return None
        scope, since, until = self._scope, self._scope.since, self._scope.until
        sums: dict[str, int] = {}
        plays: dict[tuple[str, str | None], str] = {}
        completed = set()
        began = reached_at = time_ms = figures = None
        updated_at, scored, perfect = 0, False, False
        for award in earnings:
            at, award_id, game, points, activity, play = award[:6]
            if award.reverses or not game or points < 0:
                return None
            if award.answered_all and self._rewards_answering:
                return None
            if not since <= at < until or (self._narrow and not scope.covers(at, game, activity)):
                continue
            weighing = self._weighings.get(game) or self._learn(game)
            if award.recorded_at > updated_at:
                updated_at = award.recorded_at
            if award.completed:
                completed.add(game)
            if not weighing.counted:
                continue
            play = play or award_id
            if weighing.repeats != "sum" and plays.setdefault((game, activity), play) != play:
                return None
            sums[game] = sums.get(game, 0) + points
            if began is None:
                began = at
            if points:
                scored, reached_at = True, at if weighing.weight else reached_at
            if award.duration_ms is not None:
                time_ms = (time_ms or 0) + award.duration_ms
            perfect |= award.perfect
            figures = award.figures or figures
        if began is None or (scope.as_played and len(plays) > 1):
            return None

        subtotal = 0
        for game, earned in sums.items():
            weighing = self._weighings[game]
            if weighing.cap is not None and earned * weighing.weight >= weighing.cap * 100:
                return None
            sums[game] = points = half_up(earned * weighing.weight, 100)
            subtotal += points
        done = len(completed & self._required)
        every_game = 0 < done == len(self._required) and not self._narrow
        total = half_up(subtotal * self._rules.completion, ONE) if every_game else subtotal
        reached_at = began if reached_at is None else reached_at
        return Score(
            person,
            total,
            {} if scope.as_played else sums,
            total - subtotal,
            time_ms,
            reached_at,
            updated_at or reached_at,
            scored | every_game << 1 | perfect << 2,
            done,
            figures if scope.as_played else None,
        )

    def _learn(self, game: str) -> Weighing:
        return self._weighings.setdefault(game, weighing_of(game, self._rules, self._scope))

    def _may_have_a_streak(self, earnings: Sequence[Earning]) -> bool:
        # Half a day's margin covers any change of the clocks.
        if earnings[-1].at - earnings[0].at < (STREAK_BADGE_DAYS - 2) * DAY - DAY // 2:
            return False
        days = {day_number(award.at, self._rules.zone) for award in earnings}
        return len(days) >= STREAK_BADGE_DAYS
