"""Codes that survive being read from the back of a hall and typed on a phone."""

import unicodedata
from random import Random

# No vowels, so a code spells nothing, and no two characters that look alike (0 O, 2 Z, 8 B).
ALPHABET = "BCDFGHJKMNPQRTVWXY3479"
CODE_LENGTH = 6
RECOVERY_LENGTH = 8


def draw(random: Random, length: int) -> str:
    return "".join(random.choices(ALPHABET, k=length))


def normalise(typed: str) -> str:
    """Any letter case, with any spaces or dashes."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
