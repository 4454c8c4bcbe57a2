"""Take messages from the stream into the database, in batches, acknowledging after the commit.

Replicas share one durable consumer, so a handler sees repeats and any order. A message that its
handler cannot take is set aside, and holds up nothing.
"""

import asyncio
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import structlog
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.js.api import AckPolicy, ConsumerConfig

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import background, db, stream
from engage_chassis.runtime.bus import bus
from engage_chassis.runtime.db import Tx

_PULL_SECONDS = 2
_ACK_WAIT = 10
_LARGEST_BATCH_BYTES = 2_000_000
# The client's own limit is 128 MB. What is dropped past this one is delivered again.
_LARGEST_INBOX_BYTES = 32_000_000

log = structlog.get_logger()
started: dict[str, "Consumer"] = {}


@dataclass(frozen=True)
class Message:
    subject: str
    data: bytes


def set_aside(tx: Tx, message: Message, reason: str) -> None:
    """Keep something that cannot be used where an operator can find it, once."""
    kept = tx.run(
        """INSERT INTO set_aside (digest, subject, body, reason)
           VALUES (sha256(:body), :subject, :body, :reason) ON CONFLICT DO NOTHING""",
        subject=message.subject,
        body=message.data,
        reason=reason.replace("\x00", "")[:1000],
    )
    if kept:
        log.error("message_set_aside", subject=message.subject)


class Consumer:
    def __init__(
        self,
        durable: str,
        subject: str,
        handle: Callable[[Tx, Sequence[Message]], None],
        *,
        batch: int = 200,
    ) -> None:
        self.name = durable
        self._subject = subject
        self._handle = handle
        self._batch = batch
        self._inbox: Subscription | None = None
        self._connection = 0
        self._owed = 0
        self._pull_ends = 0.0

    def start(self) -> None:
        started[self.name] = self
        background.every(0, self._turn)

    def lag(self) -> int:
        """How many messages no replica has stored yet, whether or not one has been sent them."""
        info = bus.call(bus.client.jetstream().consumer_info(stream.NAME, self.name), timeout=2)
        return (info.num_pending or 0) + (info.num_ack_pending or 0)

    def _turn(self) -> None:
        deliveries = bus.call(self._receive(), timeout=20)
        if not deliveries:
            return
        try:
            self._store([Message(each.subject, each.data) for each in deliveries])
        except Refused:
            bus.call(_reply(deliveries, b'-NAK {"delay": 1000000000}'))
            raise
        bus.call(_reply(deliveries, b"+ACK"))

    def _store(self, messages: Sequence[Message]) -> None:
        try:
            with db.transaction() as tx:
                self._handle(tx, messages)
        except Exception as error:
            if isinstance(error, Refused) and error.code == "try_again":
                raise
            if len(messages) == 1:
                with db.transaction() as tx:
                    set_aside(tx, messages[0], f"{type(error).__name__}: {error}")
                return
            half = len(messages) // 2
            self._store(messages[:half])
            self._store(messages[half:])

    async def _subscribe(self) -> Subscription:
        connection = bus.connections
        await stream.ensure()
        settings = ConsumerConfig(
            durable_name=self.name,
            filter_subject=self._subject,
            ack_policy=AckPolicy.EXPLICIT,
            ack_wait=_ACK_WAIT,
            max_ack_pending=20_000,
        )
        await bus.client.jetstream().add_consumer(stream.NAME, settings)
        if self._inbox is not None:
            await asyncio.gather(self._inbox.unsubscribe(), return_exceptions=True)
        self._inbox = await bus.client.subscribe(
            bus.client.new_inbox(), pending_bytes_limit=_LARGEST_INBOX_BYTES
        )
        self._connection, self._owed = connection, 0
        return self._inbox

    async def _receive(self) -> list[Msg]:
        """Whatever has come, as soon as anything has. `fetch` would wait to fill its batch."""
        inbox = self._inbox
        if inbox is None or self._connection != bus.connections:
            inbox = await self._subscribe()
        if self._owed <= 0:
            request = {"batch": self._batch, "expires": _PULL_SECONDS * 10**9}
            await bus.client.publish(
                f"$JS.API.CONSUMER.MSG.NEXT.{stream.NAME}.{self.name}",
                json.dumps(request).encode(),
                reply=inbox.subject,
            )
            self._owed, self._pull_ends = self._batch, time.monotonic() + _PULL_SECONDS
        deliveries: list[Msg] = []
        size = 0
        try:
            while True:
                patience = max(self._pull_ends - time.monotonic(), 0) + 3
                message = await inbox.next_msg(timeout=patience)
                if message.reply:
                    deliveries.append(message)
                    size += len(message.data)
                    self._owed -= 1
                else:
                    self._pull_ended(message)
                if not inbox.pending_msgs or size > _LARGEST_BATCH_BYTES:
                    return deliveries
        except TimeoutError:
            # Not even the end of the pull came: the consumer may be gone with its stream.
            self._connection = 0
            return deliveries

    def _pull_ended(self, status: Msg) -> None:
        self._owed = 0
        if (status.headers or {}).get("Status") != "408":
            self._connection = 0


async def _reply(deliveries: Sequence[Msg], verdict: bytes) -> None:
    for delivery in deliveries:
        await bus.client.publish(delivery.reply, verdict)
