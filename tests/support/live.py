"""A live channel's client, as a phone or a stage would be."""

import json
import time
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

PATIENCE = 30


class Channel:
    """Keeps every frame it has read in `seen`, and the newest of each type in `latest`."""

    def __init__(self, socket):
        self.socket = socket
        self.seen = []
        self.latest = {}

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def read(self, timeout=PATIENCE):
        frame = json.loads(self.socket.recv(timeout))
        self.seen.append(frame)
        self.latest[frame["type"]] = frame
        return frame

    def next(self, *types):
        """The next frame of one of these types."""
        deadline = time.monotonic() + PATIENCE
        while (frame := self.read(max(0, deadline - time.monotonic())))["type"] not in types:
            assert frame["type"] != "error", frame
        return frame

    def until(self, kind, holds=None, /, **fields):
        """The newest frame of a type, once it has these fields and satisfies `holds`."""
        deadline = time.monotonic() + PATIENCE
        while True:
            frame = self.latest.get(kind)
            if frame and fields.items() <= frame.items() and (holds is None or holds(frame)):
                return frame
            try:
                self.read(max(0, deadline - time.monotonic()))
            except TimeoutError:
                raise AssertionError(f"no {kind} with {fields}; last: {self.latest}") from None

    def drain(self):
        """Read all that the server has sent so far."""
        self.until("clock")
        self.send({"type": "ping"})
        self.next("clock")

    def close(self):
        self.socket.close()


@pytest.fixture
def open_channel(fleet):
    """`open_channel("/trivia/rooms/ID", token)`; `url` picks a replica in place of the gateway."""
    with ExitStack() as sockets:

        def open_one(path, token, *, url=None, language="en", **options):
            address = f"{(url or fleet.url).replace('http', 'ws', 1)}/api/v1{path}/socket"
            socket = connect(address, proxy=None, open_timeout=PATIENCE, max_queue=None, **options)
            channel = Channel(sockets.enter_context(socket))
            if token is not None:
                channel.send({"type": "hello", "token": token, "language": language})
            return channel

        yield open_one
