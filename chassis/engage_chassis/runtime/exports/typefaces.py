"""A brand's typeface, in a form that a PDF can embed."""

import json
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from engage_chassis.contract.brand import Brand
from engage_chassis.runtime import internal

_CUTTER = "engage_chassis.runtime.exports.font_cutter"
_LONGEST_SECONDS = 60


class Typeface(NamedTuple):
    regular: bytes
    bold: bytes


def of_brand(brand: Brand) -> Typeface | None:
    """None if it has none, or one that cannot be had or printed: that should not cost a report."""
    with suppress(LookupError, subprocess.TimeoutExpired):
        link = brand.font_file or (brand.font and _link_of(brand.font))
        return _at(link) if link else None
    return None


def prepared(font: bytes) -> Typeface | None:
    with TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", _CUTTER, scratch]
        done = subprocess.run(command, input=font, capture_output=True, timeout=_LONGEST_SECONDS)
        if done.returncode:
            return None
        return Typeface(*(Path(scratch, f"{name}.ttf").read_bytes() for name in Typeface._fields))


def file_of(family: str, names: Iterable[str]) -> str | None:
    """Among the front end's files. The shortest name, so that Roboto is not Roboto Slab."""
    prefix = f"{family.lower().replace(' ', '-')}-"
    fonts = (name for name in names if name.startswith(prefix) and name.endswith(".woff2"))
    return min(fonts, key=len, default=None)


def _link_of(family: str) -> str | None:
    name = file_of(family, (entry["name"] for entry in json.loads(_read("/static/"))))
    return name and f"/static/{name}"


@lru_cache(maxsize=8)
def _at(link: str) -> Typeface | None:
    """A link names its content, so the answer never changes."""
    return prepared(_read(link))


def _read(path: str) -> bytes:
    if (data := internal.read_public(path)) is None:
        raise LookupError(path)
    return data
