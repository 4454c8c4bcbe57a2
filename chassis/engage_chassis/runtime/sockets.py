"""This worker's open sockets: writing to them, keeping them alive, and closing them."""

import time
from collections.abc import Iterable
from urllib.parse import urlsplit

from flask import request
from pydantic import BaseModel

from engage_chassis.contract.frames import ErrorFrame
from engage_chassis.contract.models import Language
from engage_chassis.contract.principals import Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import access, background, problems
from engage_chassis.runtime.config import config
from engage_chassis.runtime.reader import Socket
from engage_chassis.runtime.wire import PING, text_frame

# Below gunicorn's own limit, which would leave no room for health checks.
MOST_SOCKETS = 15_000

_PING_AFTER = 20
_DEAD_AFTER = 45
_GOING_AWAY = 1012

_open: set["Connection"] = set()
_closing_down = False


def encode(*frames: BaseModel) -> bytes:
    """Bytes ready for any number of `Connection.write` calls."""
    return b"".join(text_frame(frame.__pydantic_serializer__.to_json(frame)) for frame in frames)


def broadcast(connections: Iterable["Connection"], *frames: BaseModel) -> None:
    data = encode(*frames)
    for connection in connections:
        connection.write(data)


def error_frame(error: Exception, language: Language, *, final: bool) -> ErrorFrame:
    problem = problems.describe(error, language)
    passing = problem.status == 429 or problem.status >= 500
    return ErrorFrame(
        code=problem.code, detail=problem.detail, field=problem.field, fatal=final and not passing
    )


class Connection:
    """One client's socket. Nothing here blocks, so any greenlet may call it."""

    __slots__ = ("_socket", "_wire", "language", "principal", "write")

    def __init__(self, socket: Socket) -> None:
        self._socket = socket
        self._wire = socket.wire
        self.write = self._wire.sendall
        self.language: Language = "en"
        self.principal: Principal | None = None
        _open.add(self)

    def send(self, *frames: BaseModel) -> None:
        self.write(encode(*frames))

    def dismiss(self, error: Exception) -> None:
        """Say why, and close."""
        self.send(error_frame(error, self.language, final=True))
        self.close()

    def close(self, code: int = 1000) -> None:
        self._socket.close(code)
        _open.discard(self)

    def check_pulse(self, now: float) -> None:
        silence = now - self._wire.heard_at
        if silence > _DEAD_AFTER:
            self._wire.drop()
        elif silence > _PING_AFTER:
            self.write(PING)


def check_upgrade() -> None:
    """Refuse a socket before the handshake."""
    environ = request.environ
    origin = environ.get("HTTP_ORIGIN")
    if origin and origin != config().public_url and _host_of(origin) != request.host:
        raise Refused("foreign_origin")
    if _closing_down or len(_open) >= MOST_SOCKETS:
        raise Refused("try_again")
    key, version = environ.get("HTTP_SEC_WEBSOCKET_KEY"), environ.get("HTTP_SEC_WEBSOCKET_VERSION")
    if not key or version != "13":
        raise Refused("bad_request")


def _host_of(origin: str) -> str | None:
    try:
        return urlsplit(origin).netloc
    except ValueError:
        return None


def count() -> int:
    return len(_open)


def start() -> None:
    background.every(5, _check_pulses)
    access.watch(_dismiss_withdrawn)


def close_all() -> None:
    """On the way down: clients reconnect at once, to another replica."""
    global _closing_down
    _closing_down = True
    for connection in list(_open):
        connection.close(_GOING_AWAY)


def _check_pulses() -> None:
    now = time.monotonic()
    for connection in list(_open):
        connection.check_pulse(now)


def _dismiss_withdrawn() -> None:
    for connection in list(_open):
        if connection.principal is not None:
            try:
                access.check(connection.principal)
            except Refused as refusal:
                connection.dismiss(refusal)
