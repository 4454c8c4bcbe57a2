"""gunicorn's gevent worker, with a short way through for the gateway's ordinary requests.

nginx has already parsed them and written them out tidily, yet gunicorn's parser and its two writes
take a quarter of a short request's time. Anything out of the ordinary hands the connection to
gunicorn for good. gunicorn's master loads this, so it imports nothing of ours.
"""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext, suppress
from functools import lru_cache
from socket import socket
from typing import Any

from gunicorn.workers.ggevent import GeventWorker

Environ = dict[str, Any]
Headers = list[tuple[str, str]]

_READ_BYTES = 16 * 1024
_HEAD = re.compile(
    rb"(GET|POST|PUT|PATCH|DELETE) (/\w[\w./-]{0,999})(?:\?([!$-~]{0,999}))? HTTP/1\.1\r\n"
    rb"((?:[A-Za-z][A-Za-z0-9-]*: [!-~](?:[ -~]*[!-~])?\r\n)+)\r\n"
)
_UNUSUAL = frozenset(("HTTP_TRANSFER_ENCODING", "HTTP_EXPECT"))


@lru_cache(maxsize=256)
def _key(header: str) -> str:
    key = header.upper().replace("-", "_")
    return key if key in ("CONTENT_LENGTH", "CONTENT_TYPE") else f"HTTP_{key}"


def ordinary_request(data: bytes) -> Environ | None:
    """Its part of a WSGI environment, if `data` is exactly one whole, plain request."""
    head = _HEAD.match(data)
    if head is None:
        return None
    lines = [line.partition(": ") for line in head[4].decode().splitlines()]
    environ: Environ = {_key(name): value for name, _, value in lines}
    body = data[head.end() :]
    if len(environ) < len(lines) or environ.get("CONTENT_LENGTH", "0") != str(len(body)):
        return None
    if not _UNUSUAL.isdisjoint(environ) or environ.get("HTTP_CONNECTION", "upgrade") != "upgrade":
        return None
    environ["REQUEST_METHOD"], environ["PATH_INFO"] = head[1].decode(), head[2].decode()
    environ["QUERY_STRING"], environ["wsgi.input"] = (head[3] or b"").decode(), io.BytesIO(body)
    return environ


def written(status: str, headers: Headers, body: Iterable[bytes]) -> Iterator[bytes]:
    """A reply, with its head and the start of its body in one piece."""
    sized = status[:3] in ("204", "304") or any(n.lower() == "content-length" for n, _ in headers)
    lines = [f"{name}: {value}\r\n" for name, value in headers]
    framing = "" if sized else "Transfer-Encoding: chunked\r\n"
    unsent = f"HTTP/1.1 {status}\r\n{''.join(lines)}{framing}\r\n".encode("latin-1")
    for part in filter(None, body):
        yield unsent + (part if sized else b"%x\r\n%b\r\n" % (len(part), part))
        unsent = b""
    if last := unsent + (b"" if sized else b"0\r\n\r\n"):
        yield last


class _Rewound:
    """A socket that gives again what was read from it."""

    def __init__(self, client: socket, data: bytes) -> None:
        self._client, self._data = client, data

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)

    def recv(self, size: int) -> bytes:
        data, self._data = self._data[:size], self._data[size:]
        return data or self._client.recv(size)


class Worker(GeventWorker):  # type: ignore[misc]
    def handle(self, listener: socket, client: socket, address: tuple[str, int]) -> None:
        host, port = listener.getsockname()[:2]
        usual = {
            "wsgi.version": (1, 0),
            "wsgi.url_scheme": "http",
            "wsgi.errors": sys.stderr,
            "wsgi.multithread": True,
            "wsgi.multiprocess": False,
            "wsgi.run_once": False,
            "gunicorn.socket": client,
            "SCRIPT_NAME": "",
            "SERVER_PROTOCOL": "HTTP/1.1",
            "SERVER_NAME": host,
            "SERVER_PORT": str(port),
            "REMOTE_ADDR": address[0],
        }
        # flask-sock raises StopIteration when its socket has closed.
        with suppress(OSError, StopIteration):
            client.settimeout(self.cfg.keepalive)
            while data := client.recv(_READ_BYTES):
                environ = ordinary_request(data) if self.alive else None
                if environ is None or "HTTP_UPGRADE" in environ:
                    client.settimeout(None)
                if environ is None:
                    super().handle(listener, _Rewound(client, data), address)
                    return
                self._answer(client, environ | usual)

    def _answer(self, client: socket, environ: Environ) -> None:
        head: list[Any] = []

        def start_response(status: str, headers: Headers, _error: object = None) -> None:
            head[:] = status, headers

        body = self.wsgi(environ, start_response)
        with closing(body) if hasattr(body, "close") else nullcontext():
            for piece in written(head[0], head[1], body):
                client.sendall(piece)
