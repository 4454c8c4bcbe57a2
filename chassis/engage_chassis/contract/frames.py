"""The messages that every live channel shares, on a socket or by polling."""

from typing import Literal

from engage_chassis.contract.models import Input, Language, View


class Hello(Input):
    """A socket's first message. The token travels here, never in the address."""

    type: Literal["hello"]
    token: str
    language: Language = "en"


class ClockFrame(View):
    """Sent after the hello and in reply to `{"type": "ping"}`."""

    type: Literal["clock"] = "clock"
    now: int
    """The server's time, in milliseconds since the epoch, as all deadlines are."""


class ErrorFrame(View):
    type: Literal["error"] = "error"
    code: str
    detail: str
    field: str | None
    fatal: bool
    """Connecting again with the same token would get the same refusal."""
