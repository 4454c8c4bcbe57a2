"""One JSON object a line, on standard output, with nothing in it that would let its reader in."""

from types import TracebackType

import gevent
import structlog

from engage_chassis.runtime.config import config
from engage_chassis.runtime.log_lines import redact

log = structlog.get_logger()


def configure(service: str) -> None:
    render = structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            lambda _logger, _level, entry: {"service": service, **entry},
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.format_exc_info,
            lambda logger, level, entry: redact(str(render(logger, level, entry))),
        ],
        wrapper_class=structlog.make_filtering_bound_logger(config().log_level),
        logger_factory=structlog.WriteLoggerFactory(),
        cache_logger_on_first_use=True,
    )
    gevent.get_hub().print_exception = _note_crash  # type: ignore[method-assign, assignment]


def _note_crash(
    _greenlet: object, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    log.error("greenlet_failed", exc_info=(kind, error, trace))
