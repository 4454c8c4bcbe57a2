"""The template's last column: whatever a question has that the other cells do not say.

A patch names only what differs, so a cell edited beside it still counts. Within a list it goes by
position: `{"options": {"0": {"icon": "sun"}}}`.
"""

from typing import Any

from engage_chassis.contract.refusals import Refused
from engage_trivia.imports.formats.items import Fields


def between(read: Any, wanted: Any) -> Any:
    """What turns the first into the second, given that they differ."""
    if isinstance(read, list) and isinstance(wanted, list) and len(read) == len(wanted):
        read, wanted = _by_position(read), _by_position(wanted)
    if not (isinstance(read, dict) and isinstance(wanted, dict)):
        return wanted
    return {
        name: between(read.get(name), to) for name, to in wanted.items() if read.get(name) != to
    }


def applied(fields: Fields, patch: Fields) -> Fields:
    return fields | {name: _patched(fields.get(name), change) for name, change in patch.items()}


def _patched(value: Any, change: Any) -> Any:
    if isinstance(value, list) and isinstance(change, dict):
        if not change.keys() <= _by_position(value).keys():
            raise Refused("item_details")
        return list(applied(_by_position(value), change).values())
    return (
        applied(value, change) if isinstance(value, dict) and isinstance(change, dict) else change
    )


def _by_position(values: list[Any]) -> Fields:
    return {str(at): value for at, value in enumerate(values)}
