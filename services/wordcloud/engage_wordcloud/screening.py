"""Whether a word may be shown, until staff decide for themselves."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from engage_chassis.contract.word_filter import is_offensive
from engage_wordcloud.settings import Settings
from engage_wordcloud.spelling import word_id

Status = Literal["shown", "pending", "filtered", "hidden"]


@lru_cache(maxsize=256)
def by_id(approved_words: tuple[str, ...]) -> dict[str, str]:
    return {word_id(text): text for text in reversed(approved_words)}


@dataclass(frozen=True)
class Screen:
    settings: Settings
    blocked: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()

    def listed(self, word: str) -> str | None:
        """The approved list's spelling of the word with this ID."""
        return by_id(self.settings.approved_words).get(word)

    def status(self, text: str) -> Status:
        settings = self.settings
        if self.listed(word_id(text)):
            return "shown"
        if settings.word_filter and is_offensive(text, blocked=self.blocked, allowed=self.allowed):
            return "filtered"
        return "pending" if settings.approval or settings.only_approved else "shown"
