"""How gunicorn runs a service. Scale with replicas: each is one gevent worker."""

import gc
import signal
import sys
from typing import Any

from gunicorn.glogging import Logger

from engage_chassis.runtime import log_lines

worker_class = "engage_chassis.runtime.worker.Worker"
workers = 1
worker_connections = 19_000
backlog = 8192
# Above what the gateway lets through: gunicorn's own refusals are HTML.
limit_request_line = 8190
limit_request_field_size = 16_384
limit_request_fields = 10_000
# Longer than the gateway keeps an idle connection, so that it never reuses one we have closed.
keepalive = 120
graceful_timeout = 5
timeout = 60
control_socket_disable = True


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        log_lines.format_libraries(self.error_log)


logger_class = _JsonLogger


def post_fork(server: Any, worker: Any) -> None:
    # nats-py imports it, if it is installed, for a transport that we do not use.
    sys.modules["aiohttp"] = None  # type: ignore[assignment]


def post_worker_init(worker: Any) -> None:
    # Imported here, in the worker, once gevent has patched it.
    import gevent

    from engage_chassis.runtime import sockets

    def stop(number: int, frame: Any) -> None:
        worker.handle_exit(number, frame)
        gevent.spawn(sockets.close_all)

    signal.signal(signal.SIGTERM, stop)
    calm_collector()


def calm_collector() -> None:
    """A full collection walks every socket's objects and stalls them all, so make it rare."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 20, 50)
