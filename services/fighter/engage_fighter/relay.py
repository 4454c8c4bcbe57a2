"""Carry keys to the worker that runs a fight, and its frames back, over core NATS.

Each worker has one inbox. Nothing here is stored or retried: devices repeat their keys, watchers
repeat their wish to watch, and every frame is whole.
"""

from collections.abc import Callable
from typing import Annotated, Literal
from uuid import UUID, uuid4

from nats.aio.client import Client
from nats.aio.msg import Msg
from pydantic import Field, TypeAdapter

from engage_chassis.contract.models import View
from engage_chassis.runtime import background
from engage_chassis.runtime.bus import bus
from engage_fighter.matches import Keys

WORKER = uuid4()


class Deed(View):
    """Something that a device did."""

    kind: Literal["hold", "drop", "give_up"]
    fight_id: UUID
    device: UUID
    held: Keys = (0, 0)


class Watching(View):
    kind: Literal["watching"] = "watching"
    fight_ids: list[UUID]
    worker: UUID


class Ticks(View):
    """One tick of every fight that the receiver watches on the sender."""

    kind: Literal["ticks"] = "ticks"
    frames: dict[UUID, str]
    """Already JSON, ready for the sockets."""


Letter = Deed | Watching | Ticks

_letters: TypeAdapter[Letter] = TypeAdapter(Annotated[Letter, Field(discriminator="kind")])


def send(worker: UUID, letter: Letter) -> None:
    bus.tell(f"fighter.{worker}", _letters.dump_json(letter))


def listen(receive: Callable[[Letter], None]) -> None:
    """`receive` must not block."""
    subscribed: Client | None = None

    async def heard(message: Msg) -> None:
        receive(_letters.validate_json(message.data))

    # A client keeps its subscriptions when it reconnects, but the bus may replace the client.
    def subscribe() -> None:
        nonlocal subscribed
        if subscribed is not (client := bus.client):
            bus.call(client.subscribe(f"fighter.{WORKER}", cb=heard, pending_msgs_limit=5000))
            subscribed = client

    background.every(0.5, subscribe)
