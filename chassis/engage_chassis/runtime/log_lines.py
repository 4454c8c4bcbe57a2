"""What every log line goes through. gunicorn's master loads this, before gevent has patched
anything, so it must not import structlog, which brings in asyncio.
"""

import json
import logging
import re
from datetime import UTC, datetime

# We log no credential on purpose, but an exception may quote the value that caused it.
_CREDENTIALS = re.compile(
    r"""
      eyJ[\w-]{8,}[\w.-]*                 # a signed token
    | ek_[0-9a-f]{8,}[\w.-]*              # an event's key
    | (?<=://)[^\s/:@"]*:[^\s/@"]+(?=@)   # the login in a URL
    | (?<=\#t=)[\w-]+                     # a link's secret
    | \$argon2[\w$=,+/]+                  # a password's hash
    """,
    re.VERBOSE | re.ASCII,
)


def redact(line: str) -> str:
    return _CREDENTIALS.sub("[hidden]", line)


class LibraryFormatter(logging.Formatter):
    """Our own lines' shape, for what gunicorn and the libraries say through `logging`."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "logger": record.name,
            "event": record.getMessage(),
            "level": record.levelname.lower(),
            "timestamp": f"{datetime.fromtimestamp(record.created, UTC):%Y-%m-%dT%H:%M:%S.%fZ}",
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return redact(json.dumps(entry))


def format_libraries(*loggers: logging.Logger) -> None:
    logging.basicConfig(level=logging.WARNING)
    logging.captureWarnings(True)
    for logger in (logging.root, *loggers):
        for handler in logger.handlers:
            handler.setFormatter(LibraryFormatter())
