"""Which services are installed: every package `engage_<name>` that has a `service` module."""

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
    return list(_names())
