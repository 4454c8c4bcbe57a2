"""Faults that involve several fields, each reported beside the one to mend."""

from collections.abc import Iterable

from pydantic import ValidationError
from pydantic_core import InitErrorDetails, PydanticCustomError

Fault = tuple[tuple[str | int, ...], PydanticCustomError]
"""A path below whatever is being validated, and what is wrong there."""


def report(faults: Iterable[Fault]) -> None:
    found = [InitErrorDetails(type=error, loc=path, input=None) for path, error in faults]
    if found:
        raise ValidationError.from_exception_data("Settings", found)
