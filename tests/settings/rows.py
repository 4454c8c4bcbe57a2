"""The words in which a table says what each setting does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from zlib import crc32

from tests.support import media

_lengths = count(1)


@dataclass(frozen=True)
class File:
    """Stands for its link, once it is in the library."""

    name: str
    make: Callable[[], bytes] = field(repr=False)


@dataclass(frozen=True)
class Row:
    """With `leaf` set to `value`, the `sign` read from what `scene` returns must grow.

    Most signs go from false to true. The rest of the settings are the table's, under `given`.
    """

    leaf: str
    value: object
    scene: Callable
    sign: Callable
    given: Mapping = field(default_factory=dict)
    at: str | None = None
    """Where the value goes, if not at the leaf."""
    marker: bool = False
    """Nothing else could show this value, so one visit serves many rows and needs no control."""


@dataclass(frozen=True)
class Form:
    """Settings under which some of the editor's fields show."""

    given: Mapping
    sections: Sequence[str] = ()
    """Only these, if any."""


@dataclass(frozen=True)
class Table:
    name: str
    service: str
    base: Mapping
    """By dotted path, over the defaults."""
    rows: Sequence[Row]
    forms: Sequence[Form] = ()
    under: str = ""
    """Where a shared table's leaves are in this service's settings."""
    unseen: Mapping[str, str] = field(default_factory=dict)
    """Why a leaf has no row."""
    fieldless: Mapping[str, str] = field(default_factory=dict)
    """Why no field of the form changes a leaf."""


def rgb(name):
    return tuple(crc32(name.encode()).to_bytes(4)[1:])


def picture(name, size=(96, 96)):
    return File(f"{name}.png", lambda: media.png(rgb(name), size))


def recording(seconds):
    return File(f"{seconds}.mp3", lambda: media.mp3(seconds))


def _text(leaf):
    return f"Marca {crc32(leaf.encode()):x}"


def says(leaf, scene, given=None, at=None):
    text = _text(leaf)
    return Row(leaf, text, scene, lambda screen: screen.says(text), given or {}, at, marker=True)


def flashes(leaf, scene, given=None):
    """For a text that is soon gone, or is drawn on a canvas."""
    text = _text(leaf)
    return Row(leaf, text, scene, lambda screen: screen.wrote(text), given or {}, marker=True)


def paints(leaf, scene, given=None, at=None):
    colour = rgb(leaf)
    value = f"#{bytes(colour).hex()}"
    return Row(leaf, value, scene, lambda s: s.paints(colour), given or {}, at, marker=True)


def shows(leaf, scene, given=None, file=None):
    file = file or picture(leaf)
    return Row(leaf, file, scene, lambda screen: screen.shows(file), given or {}, marker=True)


def sounds(leaf, scene, given=None):
    """A recording is known by its length."""
    seconds = next(_lengths)
    file = recording(seconds)
    return Row(leaf, file, scene, lambda screen: screen.played(seconds), given or {}, marker=True)


def is_(expected, *path):
    """A sign: that this is what the scene returned, or holds at that path."""

    def sign(found):
        for step in path:
            found = found and found[step]
        return found == expected

    return sign


def has(selector):
    return lambda screen: screen.page.locator(selector).count() > 0


def lacks(selector):
    return lambda screen: screen.page.locator(selector).count() == 0


def styled(selector, name, value):
    return lambda screen: screen.style(selector, name) == value
