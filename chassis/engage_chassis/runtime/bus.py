"""The worker's one connection to NATS.

nats-py is asyncio only. Its loop runs in a greenlet of its own, where gevent's selector makes it
cooperate with the rest, so nothing is handed between threads. Callbacks must never block.
"""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

import gevent
import structlog
from nats.aio.client import Client
from nats.errors import Error as NatsError

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.config import config

T = TypeVar("T")

log = structlog.get_logger()


class Bus:
    def __init__(self) -> None:
        self.client = Client()
        self.connections = 0
        """Rises with each reconnection, after which the server may have forgotten anything."""
        self._loop: asyncio.AbstractEventLoop | None = None
        self._complained = False

    @property
    def is_up(self) -> bool:
        return self.client.is_connected

    def start(self, name: str, on_connect: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Connect in the background: a service works while NATS is away."""
        self._loop = asyncio.new_event_loop()
        gevent.spawn(self._loop.run_until_complete, self._stay_connected(name, on_connect))

    def call(self, work: Coroutine[Any, Any, T], timeout: float = 10) -> T:
        """Wait for a coroutine from a greenlet."""
        if self._loop is None or not self.is_up:
            work.close()
            raise Refused("try_again")
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result(timeout)
        except (TimeoutError, NatsError, OSError) as error:
            future.cancel()
            log.warning("nats_call_failed", cause=repr(error))
            raise Refused("try_again") from error

    def tell(self, subject: str, body: bytes = b"") -> None:
        """Publish a message, if NATS is there, without waiting."""
        if self._loop is not None and self.is_up:
            asyncio.run_coroutine_threadsafe(self._tell(subject, body), self._loop)

    async def _tell(self, subject: str, body: bytes) -> None:
        with suppress(NatsError):
            await self.client.publish(subject, body)

    async def _stay_connected(
        self, name: str, on_connect: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        # The client reconnects by itself, but gives up on some errors that the server sends.
        while True:
            try:
                await self._connect(name)
                await on_connect()
                while not self.client.is_closed:
                    await asyncio.sleep(1)
            except (NatsError, OSError, TimeoutError) as error:
                await self._note_error(error)
                await asyncio.sleep(1)
            self.client = Client()

    async def _connect(self, name: str) -> None:
        await self.client.connect(
            config().nats_url.get_secret_value(),
            name=name,
            no_echo=True,
            max_reconnect_attempts=-1,
            reconnect_time_wait=1,
            ping_interval=10,
            max_outstanding_pings=3,
            error_cb=self._note_error,
            reconnected_cb=self._note_connection,
        )
        await self._note_connection()

    async def _note_connection(self) -> None:
        self.connections += 1
        self._complained = False
        log.info("nats_connected")

    async def _note_error(self, error: Exception) -> None:
        if self.is_up or not self._complained:
            log.warning("nats_error", cause=repr(error))
        self._complained = not self.is_up


bus = Bus()
