"""Which services are installed: every package `engage_<name>` that has a `service` module."""

import os
import pkgutil
import tomllib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from engage_chassis.contract.forms import Words

_PREFIX = "engage_"


@cache
def installed() -> tuple[str, ...]:
    packages = {
        found.name
        for found in pkgutil.iter_modules()
        if found.ispkg and found.name.startswith(_PREFIX)
    }
    served = (package for package in packages if find_spec(f"{package}.service"))
    return tuple(sorted(package.removeprefix(_PREFIX) for package in served))


@cache
def game_names() -> dict[str, Words]:
    """What each installed game is called, from its `name.toml`. No game's code is run."""
    names = {}
    for slug in installed():
        package = find_spec(f"{_PREFIX}{slug}")
        if (
            package
            and package.origin
            and (file := Path(package.origin).with_name("name.toml")).exists()
        ):
            names[slug] = Words(**tomllib.loads(file.read_text(encoding="utf-8")))
    return names


def service_names() -> list[str]:
    """`ENGAGE_GAMES`, a list with commas, leaves the other games out."""
    wanted = os.environ.get("ENGAGE_GAMES")
    if not wanted:
        return list(installed())
    games = {name.strip() for name in wanted.split(",")}
    if unknown := games.difference(installed()):
        raise SystemExit(f"ENGAGE_GAMES: no such game: {', '.join(sorted(unknown))}")
    return [name for name in installed() if name in games or not find_spec(f"{_PREFIX}{name}.game")]
