"""Remember which route an address leads to, since a whole room asks for the same few."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from flask import Request
from werkzeug.exceptions import HTTPException
from werkzeug.routing import MapAdapter, Rule

_KEPT = 1000
_DECIDING = ("REQUEST_METHOD", "PATH_INFO", "HTTP_HOST", "HTTP_CONNECTION", "HTTP_UPGRADE")


class _Match(NamedTuple):
    """Stands in for the adapter, of which Flask asks nothing else as long as no URL is built."""

    rule: Rule
    values: Mapping[str, Any]

    def match(self, return_rule: bool) -> tuple[Rule, dict[str, Any]]:
        return self.rule, dict(self.values)


class Matches:
    def __init__(self) -> None:
        self._kept: dict[tuple[str | None, ...], _Match] = {}

    def adapter(self, request: Request, bind: Callable[[Request], MapAdapter | None]) -> Any:
        asked = tuple(map(request.environ.get, _DECIDING))
        if known := self._kept.get(asked):
            return known
        if (adapter := bind(request)) is None:
            return None
        try:
            found = _Match(*adapter.match(return_rule=True))
        except HTTPException:
            return adapter
        if len(self._kept) >= _KEPT:
            self._kept.clear()
        self._kept[asked] = found
        return found
