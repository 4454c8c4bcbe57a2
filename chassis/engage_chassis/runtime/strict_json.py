"""Parse JSON from outside, refusing what PostgreSQL could not store.

Python's own parser admits NaN, lone surrogates and nesting deep enough to exhaust the stack.
"""

from typing import Any

from pydantic_core import from_json

from engage_chassis.contract.refusals import Refused


def parse(raw: bytes | str) -> Any:
    data = raw.encode() if isinstance(raw, str) else raw.removeprefix(b"\xef\xbb\xbf")
    try:
        value = from_json(data, allow_inf_nan=False)
    except ValueError as error:
        raise Refused("malformed_json", reason=str(error)) from error
    if b"\\u0000" in data:
        _refuse_nul(value, ())
    return value


def _refuse_nul(value: object, path: tuple[str, ...]) -> None:
    if isinstance(value, str) and "\x00" in value:
        raise Refused("control_characters", field=".".join(path) or None)
    if isinstance(value, dict):
        for key, item in value.items():
            _refuse_nul(key, path)
            _refuse_nul(item, (*path, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            _refuse_nul(item, (*path, str(index)))
