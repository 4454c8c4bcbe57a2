"""What people type: when two texts are the same, and what a name may be."""

import unicodedata
from typing import Annotated

import regex
from pydantic import AfterValidator, StringConstraints

from engage_chassis.contract.refusals import invalid

LONGEST_NAME = 40

# Only vowels lose their accents: "ñ" is a letter of its own, and so is Cyrillic "й".
_VOWEL_ACCENTS = regex.compile(r"(?<=[aeiou])[\u0300-\u0304\u0308\u030a]+")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")
_EDGE_PUNCTUATION = regex.compile(r"^[\p{P}\s]+|(?:(?!#)[\p{P}\s])+$")
_CONTROLS = regex.compile(r"[\p{Cc}\u202a-\u202e\u2066-\u2069]")
_CHARACTERS = regex.compile(r"\X")


def fold(text: str) -> str:
    """The form in which texts are compared: no case, accents, outer punctuation or extra space."""
    plain = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text)).casefold()
    bare = _VOWEL_ACCENTS.sub("", unicodedata.normalize("NFKD", plain))
    spaced = " ".join(unicodedata.normalize("NFC", bare).split())
    return _EDGE_PUNCTUATION.sub("", spaced) or spaced


def name_key(name: str) -> str:
    """Two names with one key could be mistaken for each other on a screen."""
    return fold(name).replace(" ", "")


def _one_line(text: str) -> str:
    line = " ".join(text.split())
    if _CONTROLS.search(line):
        raise invalid("control_characters")
    if not fold(line):
        raise invalid("blank")
    return line


def _fits_a_screen(name: str) -> str:
    if len(_CHARACTERS.findall(name)) > LONGEST_NAME:
        raise invalid("text_too_long", max_length=LONGEST_NAME)
    return name


ONE_LINE = AfterValidator(_one_line)

Title = Annotated[str, StringConstraints(max_length=120), ONE_LINE]

# A character as people count it can be several code points: a flag, or a family emoji.
Name = Annotated[str, StringConstraints(max_length=200), ONE_LINE, AfterValidator(_fits_a_screen)]
