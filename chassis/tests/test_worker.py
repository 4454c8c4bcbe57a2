"""The worker's short way through agrees with gunicorn, and with what a client expects."""

import io
import socket
from http.client import HTTPResponse
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from gunicorn.config import Config
from gunicorn.http import RequestParser
from hypothesis import given
from hypothesis import strategies as st

from engage_chassis.runtime.worker import ordinary_request, written

PLAIN = (
    b"POST /api/v1/hub/join?a=1%202 HTTP/1.1\r\nHost: example.org\r\nX-Device: a b\r\n"
    b"Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{}"
)


def assert_agrees_with_gunicorn(data, environ):
    request = next(RequestParser(Config(), iter([data]), ("192.0.2.1", 1)))
    headers = {name.replace("-", "_"): value for name, value in request.headers}
    assert environ.pop("wsgi.input").read() == request.body.read()
    assert {key.removeprefix("HTTP_"): value for key, value in environ.items()} == headers | {
        "REQUEST_METHOD": request.method,
        "PATH_INFO": request.path,
        "QUERY_STRING": request.query,
    }


def test_a_plain_request_is_read_as_gunicorn_reads_it():
    assert_agrees_with_gunicorn(PLAIN, ordinary_request(PLAIN))


@given(st.integers(0, len(PLAIN)), st.integers(0, 2), st.binary(max_size=2))
def test_a_damaged_request_is_left_to_gunicorn_or_read_alike(at, cut, added):
    data = PLAIN[:at] + added + PLAIN[at + cut :]

    if environ := ordinary_request(data):
        assert_agrees_with_gunicorn(data, environ)


@pytest.mark.parametrize(
    "data",
    [
        PLAIN[:-1],
        PLAIN + PLAIN,
        PLAIN.replace(b"/join", b"/jo%69n"),
        PLAIN.replace(b"/api", b"//api"),
        PLAIN.replace(b"X-Device", b"X_Device"),
        PLAIN.replace(b"X-Device", b"Host"),
        PLAIN.replace(b"X-Device: a b", b"Transfer-Encoding: chunked"),
        PLAIN.replace(b"X-Device: a b", b"Expect: 100-continue"),
        PLAIN.replace(b"X-Device: a b", b"Connection: close"),
        PLAIN.replace(b"HTTP/1.1", b"HTTP/1.0"),
    ],
)
def test_anything_else_is_left_to_gunicorn(data):
    assert ordinary_request(data) is None


@given(st.lists(st.binary(max_size=20), max_size=4), st.booleans())
def test_a_client_reads_the_whole_reply_and_no_more(parts, sized):
    body = b"".join(parts)
    headers = [("Content-Length", str(len(body)))] if sized else []
    stream = io.BytesIO(b"".join(written("200 OK", headers, parts)) + b"next")
    left = []
    stream.close = lambda: left.append(stream.read())
    reply = HTTPResponse(SimpleNamespace(makefile=lambda _mode: stream))
    reply.begin()

    assert (reply.status, reply.read(), left[0]) == (200, body, b"next")


def test_one_connection_serves_plain_and_other_requests_in_turn(fleet):
    replica = urlsplit(fleet.replica_url("hub"))
    statuses = []
    with socket.create_connection((replica.hostname, replica.port), timeout=60) as connection:
        for path in ("healthz", "nothing", "h%65althz", "healthz"):
            connection.sendall(f"GET /api/v1/hub/{path} HTTP/1.1\r\nHost: hub\r\n\r\n".encode())
            with HTTPResponse(connection) as reply:
                reply.begin()
                reply.read()
                statuses.append(reply.status)

    assert statuses == [200, 404, 200, 200]
