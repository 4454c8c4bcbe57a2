"""A live channel: one address served by a socket, and by polling where sockets are blocked.

    <rule>/socket     says hello, gets the current frames, then each change
    <rule>/frames     the current frames
    <rule>/messages   one message in, its replies out

All three call the same `Visit`.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Annotated, Any, Protocol, TypeVar

import flask_sock
import gevent
from pydantic import BaseModel, Field, RootModel, ValidationError, create_model
from simple_websocket import ConnectionClosed

from engage_chassis.contract.frames import ClockFrame, ErrorFrame, Hello
from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Principal
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import auth, clock, problems, sockets, strict_json, tokens
from engage_chassis.runtime.api import Api, Params, Policy
from engage_chassis.runtime.problems import InvalidInput
from engage_chassis.runtime.reader import Socket
from engage_chassis.runtime.sockets import Connection
from engage_chassis.runtime.wire import Allowance

LONGEST_MESSAGE = 4096
MESSAGES_PER_SECOND = 10
_BURST_SECONDS = 4
_HELLO_SECONDS = 20

Path = TypeVar("Path", bound=Params)
Model = TypeVar("Model", bound=BaseModel)

# It has no option for this.
flask_sock.Server = Socket


class Visit(Protocol):
    """One caller's stay at a channel. Only `receive` may block."""

    def frames(self) -> Sequence[View]:
        """All that this caller needs to draw the screen."""

    def subscribe(self, connection: Connection) -> None: ...

    def unsubscribe(self, connection: Connection) -> None: ...

    def receive(self, message: Any) -> Sequence[View]:
        """Act on one of the channel's messages, and return the replies."""


def channel(
    api: Api,
    rule: str,
    *,
    name: str,
    path: type[Path],
    enter: Callable[[Path, Principal], Visit],
    frames: Any,
    messages: type[RootModel[Any]] | None = None,
    rate: int = MESSAGES_PER_SECOND,
) -> None:
    """`enter` refuses those who may not come in. `frames` is the union of what is sent.

    A socket that keeps sending more than `rate` messages a second is closed.
    """
    frame = Annotated[frames | ClockFrame | ErrorFrame, Field(discriminator="type")]
    reply = create_model(f"{name.title()}Frames", __base__=View, frames=(list[frame], ...))

    def socket(server: Socket, **where: Any) -> None:
        _converse(server, lambda principal: enter(path(**where), principal), messages, rate)

    def poll(path: Path) -> View:
        """The current frames, for a client that cannot open the socket beside this route."""
        visit = enter(path, auth.caller())
        return reply(frames=[_clock(), *visit.frames()])

    def post(path: Path, body: RootModel[Any]) -> View:
        """Send what the socket would carry. A refusal comes back as an error frame."""
        visit = enter(path, auth.caller())
        try:
            return reply(frames=visit.receive(body.root))
        except Refused as refusal:
            return reply(frames=[sockets.error_frame(refusal, problems.language(), final=False)])

    def described(view: Any, verb: str, **annotations: Any) -> Any:
        view.__name__ = f"{verb}_{name}"
        view.__annotations__ = {**annotations, "return": reply}
        return view

    api.allow(f"watch_{name}", Policy("anyone", replay=False))
    flask_sock.Sock().route(f"{rule}/socket", bp=api.blueprint)(described(socket, "watch"))
    api.get(f"{rule}/frames")(described(poll, "poll", path=path))
    if messages is not None:
        api.post(f"{rule}/messages", replay=False)(
            described(post, "tell", path=path, body=messages)
        )


def _clock() -> ClockFrame:
    return ClockFrame(now=clock.now_ms())


def _converse(
    server: Socket,
    enter: Callable[[Principal], Visit],
    messages: type[RootModel[Any]] | None,
    rate: int,
) -> None:
    # No exception may leave: gunicorn would write an HTTP error into the socket.
    connection = Connection(server)
    try:
        with gevent.Timeout(_HELLO_SECONDS, ConnectionClosed):
            greeting = server.receive()
        hello = _validate(Hello, _parse(greeting))
        connection.language = hello.language
        connection.principal = tokens.identify(hello.token)
        visit = enter(connection.principal)
        connection.send(_clock(), *visit.frames())
        visit.subscribe(connection)
        try:
            _listen(server, connection, visit, messages, rate)
        finally:
            visit.unsubscribe(connection)
    except ConnectionClosed:
        pass
    except Exception as error:
        connection.dismiss(error)
    finally:
        connection.close()


def _listen(
    server: Socket,
    connection: Connection,
    visit: Visit,
    messages: type[RootModel[Any]] | None,
    rate: int,
) -> None:
    allowance = Allowance(rate * _BURST_SECONDS, rate)
    while True:
        text = server.receive()
        if not allowance.take():
            raise Refused("too_many_messages")
        try:
            message = _understand(messages, text)
            if replies := [_clock()] if message is None else visit.receive(message.root):
                connection.send(*replies)
        except (Refused, InvalidInput) as refusal:
            connection.send(sockets.error_frame(refusal, connection.language, final=False))


# A whole room sends the same few messages.
@lru_cache(maxsize=256)
def _understand(messages: type[RootModel[Any]] | None, text: str | bytes) -> RootModel[Any] | None:
    """None is a ping."""
    message = _parse(text)
    if message == {"type": "ping"}:
        return None
    if messages is None:
        raise Refused("forbidden")
    return _validate(messages, message)


def _parse(text: str | bytes) -> Any:
    if len(text) > LONGEST_MESSAGE:
        raise Refused("message_too_large", limit=LONGEST_MESSAGE)
    return strict_json.parse(text)


def _validate(model: type[Model], message: Any) -> Model:
    try:
        return model.model_validate(message)
    except ValidationError as error:
        raise InvalidInput(error, message) from error
