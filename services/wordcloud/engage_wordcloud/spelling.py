"""Which texts are one word, and which of its spellings is shown."""

import unicodedata
from uuid import UUID, uuid5

import regex

from engage_chassis.contract.text import fold

_NAMESPACE = UUID("6f1c0b52-83a4-4d0e-9a57-2c41d7e8b930")
_EDGES = regex.compile(r"^[\p{P}\s]+|(?:(?!#)[\p{P}\s])+$")
_TOWERS = regex.compile(r"(\p{M}{4})\p{M}+")
_CHARACTERS = regex.compile(r"\X")
_LETTERS = regex.compile(r"[\p{L}\p{M}]+")
_ACCENTED = regex.compile(r"[áéíóú]")


def word_id(text: str) -> str:
    """The same for every variant. A phone finds its own words in the cloud by it."""
    return uuid5(_NAMESPACE, fold(text)).hex[:12]


def tidy(text: str) -> str:
    """As it is drawn: composed, without outer punctuation, and with no tower of accents."""
    line = _TOWERS.sub(r"\1", " ".join(unicodedata.normalize("NFC", text).split()))
    return _EDGES.sub("", line) or line


def length(text: str) -> int:
    """In characters as people count them: a flag is one."""
    return len(_CHARACTERS.findall(" ".join(text.split())))


def grade(spelling: str) -> int:
    """A later spelling replaces an earlier one only if its grade is higher.

    Ordinary capitals count most. Then an accent, since people leave one out far more often than
    they add one; but no Spanish word has two.
    """
    words = _LETTERS.findall(spelling)
    plain = unicodedata.is_normalized("NFKC", spelling)
    calm = plain and all(word[1:] == word[1:].lower() for word in words)
    accents = [len(_ACCENTED.findall(word.lower())) for word in words]
    return 0 if max(accents, default=0) > 1 else 1 + 100 * calm + sum(accents)
