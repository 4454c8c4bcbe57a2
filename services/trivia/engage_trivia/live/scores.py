"""A room's running scores, folded from its stored answers one question at a time. Pure."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engage_questions.asking import Value


class Mark(NamedTuple):
    """One stored answer."""

    player: str
    value: Value
    share: float
    points: int
    elapsed_ms: int


@dataclass(slots=True)
class Score:
    player: str
    name: str
    time_ms: int
    points: int = 0
    right: int = 0
    streak: int = 0
    place: int = 0
    last: Mark | None = None
    answered: int = 0


class Scoreboard:
    def __init__(self) -> None:
        self.scores: dict[str, Score] = {}
        self.ranked: list[Score] = []
        self.rounds = 0
        self._allowed_ms = 0

    def seat(self, player: str, name: str) -> None:
        """A late player has missed the questions so far, and so comes last."""
        if player not in self.scores:
            score = Score(player, name, self._allowed_ms, place=len(self.scores) + 1)
            self.scores[player] = score
            self.ranked.append(score)

    def count(self, marks: Iterable[Mark], limit_ms: int, *, voided: bool) -> None:
        """Add a question. No answer costs its whole time, or silence would win ties."""
        by_player = {mark.player: mark for mark in marks}
        self.rounds += 1
        for score in self.scores.values():
            score.last = mark = by_player.get(score.player)
            if voided:
                continue
            right = mark is not None and mark.share == 1
            score.points += mark.points if mark else 0
            score.time_ms += mark.elapsed_ms if mark else limit_ms
            score.answered += mark is not None
            score.right += right
            score.streak = score.streak + 1 if right else 0
        if not voided:
            self._allowed_ms += limit_ms
        self.rank()

    def rank(self) -> None:
        # The ID settles a full tie, so that every replica arrives at the same order.
        self.ranked.sort(key=lambda score: (-score.points, score.time_ms, score.player))
        for place, score in enumerate(self.ranked, start=1):
            score.place = place
