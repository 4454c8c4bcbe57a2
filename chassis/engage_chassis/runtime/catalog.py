"""Which services are installed: every package `engage_<name>` that has a `service` module."""

import os
import pkgutil
from functools import cache
from importlib.util import find_spec

_PREFIX = "engage_"


@cache
def _names() -> tuple[str, ...]:
    packages = {
        found.name
        for found in pkgutil.iter_modules()
        if found.ispkg and found.name.startswith(_PREFIX)
    }
    served = (package for package in packages if find_spec(f"{package}.service"))
    return tuple(sorted(package.removeprefix(_PREFIX) for package in served))


def service_names() -> list[str]:
    """`ENGAGE_GAMES`, a list with commas, leaves the other games out."""
    wanted = os.environ.get("ENGAGE_GAMES")
    if not wanted:
        return list(_names())
    games = {name.strip() for name in wanted.split(",")}
    if unknown := games.difference(_names()):
        raise SystemExit(f"ENGAGE_GAMES: no such game: {', '.join(sorted(unknown))}")
    return [name for name in _names() if name in games or not find_spec(f"{_PREFIX}{name}.game")]
