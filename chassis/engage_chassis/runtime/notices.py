"""Tell every replica that something changed, so that each reloads it once.

A notice carries nothing and may be lost. PostgreSQL has the truth, and a slow recheck finds
whatever a notice did not announce.
"""

from collections import defaultdict
from collections.abc import Callable

import gevent
from gevent.event import Event
from nats.aio.msg import Msg

from engage_chassis.runtime import background
from engage_chassis.runtime.bus import bus
from engage_chassis.runtime.db import Tx

RECHECK = 2.0
RECHECK_WITHOUT_NATS = 0.25

_watches: defaultdict[str, set["Watch"]] = defaultdict(set)
_prefix = "notice."


class Watch:
    """Call `reload` after each notice on `topic`, resting `pace` seconds between calls."""

    def __init__(self, topic: str, reload: Callable[[], None], *, pace: float = 0) -> None:
        self._topic = topic
        self._reload = reload
        self._pace = pace
        self._changed = Event()
        self._stopped = False
        _watches[topic].add(self)
        gevent.spawn(self._run)

    def wake(self) -> None:
        self._changed.set()

    def stop(self) -> None:
        self._stopped = True
        self._changed.set()
        _watches[self._topic].discard(self)
        if not _watches[self._topic]:
            del _watches[self._topic]

    def _run(self) -> None:
        while True:
            self._changed.wait(RECHECK if bus.is_up else RECHECK_WITHOUT_NATS)
            if self._stopped:
                return
            self._changed.clear()
            if not background.attempt(self._reload):
                gevent.sleep(RECHECK_WITHOUT_NATS)
            gevent.sleep(self._pace)


def announce(tx: Tx, topic: str) -> None:
    """Once `tx` has committed, wake the watches on `topic`, which is built from our own IDs."""

    def tell() -> None:
        _wake(topic)
        bus.tell(_prefix + topic)

    tx.after_commit(tell)


def _wake(topic: str) -> None:
    for watch in _watches.get(topic, ()):
        watch.wake()


async def listen(service: str) -> None:
    global _prefix
    _prefix = f"notice.{service}."

    async def heard(message: Msg) -> None:
        _wake(message.subject.removeprefix(_prefix))

    await bus.client.subscribe(f"{_prefix}>", cb=heard, pending_msgs_limit=50_000)
