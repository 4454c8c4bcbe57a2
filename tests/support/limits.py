"""Ways to press on a limit, and to watch what that costs the fleet."""

import json
import re
import socket
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

from websockets.frames import Frame, Opcode

MB = 2**20
PONG = Frame(Opcode.PONG, b"").serialize(mask=True)


def _megabytes(pid, field):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def _is_called(pid, name):
    return name in Path(f"/proc/{pid}/cmdline").read_bytes()


def _children(pids):
    lists = (file for pid in pids for file in Path(f"/proc/{pid}/task").glob("*/children"))
    return " ".join(file.read_text() for file in lists).split()


@contextmanager
def _peaks_under(workers):
    """The most that each process started by these workers held. It must cap its own memory."""
    peaks, caps, done = {}, {}, threading.Event()

    def watch():
        while not done.wait(0.01):
            # A process may end, or lose its memory, between any two readings.
            with suppress(OSError, TypeError):
                for pid in _children(workers):
                    if _is_called(pid, b"workshop"):
                        limits = Path(f"/proc/{pid}/limits").read_text()
                        caps[pid] = re.search(r"address space +(\w+)", limits)[1]
                        peaks[pid] = _megabytes(pid, "VmHWM")

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield peaks, caps
    finally:
        done.set()
        watcher.join()


@contextmanager
def memory_within(fleet, most, service, *, workshop=None):
    """No worker of the service or the gateway grows by `most` MB, nor does a process that they
    start for a file reach `workshop` MB."""
    names = (service, "gateway")
    workers = _children(pid for name, pid in fleet.running().items() if name.startswith(names))
    # nginx's cache loader is no worker, and ends a minute after the start.
    workers = [pid for pid in workers if not _is_called(pid, b"nginx: cache")]
    before = {pid: _megabytes(pid, "VmRSS") for pid in workers}
    for pid in workers:
        # The kernel's record of the peak starts again from here.
        Path(f"/proc/{pid}/clear_refs").write_text("5")
    if workshop:
        with _peaks_under(workers) as (peaks, caps):
            yield
        assert max(peaks.values()) < workshop
        assert str(1536 * MB) in caps.values()
    else:
        yield
    assert max(_megabytes(pid, "VmHWM") - was for pid, was in before.items()) < most


def assert_throttled(attempt, burst, seconds):
    """`burst` tries get through, and of as many again only one every `seconds`."""
    began = time.monotonic()
    replies = [attempt(number) for number in range(max(2 * burst, 60))]
    earned = (time.monotonic() - began) / seconds

    refusals = [reply for reply in replies[burst:] if reply.status_code == 429]
    assert all(reply.status_code in (200, 401, 404, 422) for reply in replies[:burst])
    assert len(replies) - len(refusals) <= burst + earned + 1
    assert {reply.json()["code"] for reply in refusals} == {"too_many_requests"}
    assert all(int(reply.headers["retry-after"]) <= max(seconds, 1) for reply in refusals)


def knock(url, path, *, narrow=False):
    """Ask for a live channel with a bare socket, which reads nothing by itself.

    Little fits on the way to a `narrow` one, so what it leaves unread stays with the sender.
    """
    address, connection = urlsplit(url), socket.socket()
    connection.settimeout(120)
    if narrow:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    connection.connect((address.hostname, address.port))
    connection.sendall(
        f"GET /api/v1{path}/socket HTTP/1.1\r\nHost: {address.netloc}\r\nUpgrade: websocket\r\n"
        "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    return connection


def status_on(connection):
    head = b""
    while b"\r\n\r\n" not in head:
        more = connection.recv(4096)
        assert more, head
        head += more
    return int(head.split()[1])


def greet(connection, token):
    assert status_on(connection) == 101
    hello = json.dumps({"type": "hello", "token": token}).encode()
    connection.sendall(Frame(Opcode.TEXT, hello).serialize(mask=True))
    return connection


def is_open(connection):
    """Asking is itself a sign of life, so a socket asked often is never closed for silence."""
    try:
        connection.sendall(PONG)
    except OSError:
        return False
    return True


class Talkative:
    """A room that sends its stage 8 KB whenever it is told to."""

    def __init__(self, open_game):
        options = [{"text": f"{n}{'🎉' * 199}", "right": n == 0} for n in range(8)]
        self._game = open_game([{"text": "🎉" * 500, "options": options}])
        self._game.start()
        self._reader = self._game.connect(self._game.stage.token, replica=0)

    def deaf_stage(self, fleet):
        """Past the gateway, whose own buffers would hide the service's."""
        connection = knock(fleet.replica_url("trivia"), self._game.path, narrow=True)
        greet(connection, self._game.stage.token).recv(1)
        return connection

    def say(self, kilobytes):
        for _ in range(kilobytes // 16):
            for command, paused in (("pause", "host"), ("resume", None)):
                self._game.command(command)
                self._reader.until("room", paused=paused)
