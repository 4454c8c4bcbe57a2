"""Saying no.

Code raises a stable `code`. Its status and its wording in each language are in the
`refusals.toml` of the chassis or of the service.
"""

from pydantic_core import PydanticCustomError

from engage_chassis.contract.models import View


class Refused(Exception):
    """A request that changes nothing. `facts` fill the blanks in the wording."""

    def __init__(self, code: str, *, field: str | None = None, **facts: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.field = field
        self.facts = facts


def invalid(code: str, **facts: str | int) -> PydanticCustomError:
    """What a validator raises, so that the refusal names the field being validated."""
    return PydanticCustomError(code, code, facts)


class FieldProblem(View):
    field: str | None
    code: str
    detail: str


class Problem(View):
    """The body of every error, as `application/problem+json`."""

    status: int
    code: str
    detail: str
    """Readable, in the language asked for with `Accept-Language`."""
    field: str | None = None
    """The dotted path of the field at fault."""
    errors: tuple[FieldProblem, ...] = ()
    """Every field at fault, when the input did not validate."""
