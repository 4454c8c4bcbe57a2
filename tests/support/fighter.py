"""A published fighting game, what its players do through the API, and a slow way to it."""

import socket
import socketserver
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread
from urllib.parse import urlsplit

from tests.support.activities import Activity
from tests.support.live import PATIENCE

BOT = {"type": "bot"}
IDLE = {"type": "keys", "held": [0, 0]}
ONE_BLOW = {"rounds": "single", "round_seconds": 99, "health": 1}


def human(name):
    return {"type": "human", "name": name}


def publish(admin, event, **settings) -> Activity:
    made = admin.post("/fighter/activities", {"event_id": event["id"], "settings": settings})["id"]
    admin.post(f"/fighter/activities/{made}/publish")
    return Activity(
        made, f"/fighter/activities/{made}", f"/play/fighter/{made}", f"/stage/fighter/{made}"
    )


def begin_play(client, activity) -> str:
    """The play's path."""
    return f"/fighter/plays/{client.post(f'{activity.api}/plays')['id']}"


def set_up(client, activity, *fighters) -> str:
    """The path of a fight on one device."""
    seating = client.post(f"{begin_play(client, activity)}/fight", {"fighters": fighters})
    return f"/fighter/fights/{seating['seat']['fight_id']}"


def pair_up(host, guest, activity) -> str:
    """The path of a fight between two devices."""
    seat = host.post(f"{begin_play(host, activity)}/challenge", {})["seat"]
    guest.post(f"{begin_play(guest, activity)}/challenge", {"code": seat["code"]})
    return f"/fighter/fights/{seat['fight_id']}"


def stay(channels, holds):
    """Keep these devices present until the first sees a tick for which `holds` is true."""
    deadline = time.monotonic() + PATIENCE
    while not holds(tick := channels[0].next("tick")):
        assert time.monotonic() < deadline, tick
        for channel in channels:
            channel.send(IDLE)
    return tick


def begun(tick):
    return tick["tick"] > 0


def leaders(client, activity):
    return [(row["name"], row["wins"]) for row in client.get(f"{activity.api}/leaderboard")["rows"]]


def history(client, activity, name):
    rows = client.get(f"{activity.api}/history", name=name)["rows"]
    return [(row["opponent"], row["result"]) for row in rows]


def points(admin, event):
    rows = admin.get(f"/ranking/events/{event['id']}/standings")["rows"]
    return {row["name"]: row["total_points"] for row in rows}


def _carry(source, sink, seconds):
    """Pass bytes on, each `seconds` after it came, until either end closes."""
    queue = SimpleQueue()

    def deliver():
        with suppress(OSError):
            while (parcel := queue.get())[1]:
                time.sleep(max(0, parcel[0] - time.monotonic()))
                sink.sendall(parcel[1])
            sink.shutdown(socket.SHUT_RDWR)

    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    delivery = Thread(target=deliver, daemon=True)
    delivery.start()
    with suppress(OSError):
        while data := source.recv(65536):
            queue.put((time.monotonic() + seconds, data))
    queue.put((0, b""))
    delivery.join()


@contextmanager
def detour(gateway_url, replica_url, round_trip_ms=0):
    """An address like the gateway's, whose fights' sockets all go to one replica, and late."""

    class Passage(socketserver.BaseRequestHandler):
        def handle(self):
            with suppress(OSError):
                line = self.request.recv(200, socket.MSG_PEEK).partition(b"\r\n")[0]
                fighting = b"/fighter/fights/" in line and b"/socket" in line
                target = urlsplit(replica_url if fighting else gateway_url)
                seconds = fighting * round_trip_ms / 2000
                with socket.create_connection((target.hostname, target.port)) as onward:
                    Thread(target=_carry, args=(onward, self.request, seconds), daemon=True).start()
                    _carry(self.request, onward, seconds)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Passage) as server:
        server.daemon_threads = True
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()
