"""A live fight that the servers fail is void: nobody wins or loses by it."""

import pytest

from tests.support.fighter import IDLE, begun, leaders, pair_up, publish, stay
from tests.support.waiting import until

pytestmark = pytest.mark.faults


@pytest.fixture
def duel(fleet, admin, event, join, open_channel):
    """The first replica runs it. Returns the activity, both players and their sockets."""
    activity = publish(admin, event, access={"attempts": "once"})
    players = [join(event["code"], name).client for name in ("Ana", "Beto")]
    fight, sockets = pair_up(*players, activity), []
    for replica, player in enumerate(players):
        sockets.append(open_channel(fight, player.token, url=fleet.replica_url("fighter", replica)))
        sockets[-1].until("fight", status="running")
    stay(sockets, begun)
    return activity, players, sockets


def test_a_fight_whose_worker_is_killed(fleet, admin, duel):
    activity, players, (_, guest) = duel

    fleet.kill("fighter", 0)

    guest.until("fight", status="void")
    fleet.wait_ready()
    assert leaders(admin, activity) == []
    assert pair_up(*players, activity)


def test_a_fight_between_replicas_that_lose_nats(fleet, admin, duel):
    activity, _, (host, guest) = duel

    def ended():
        for socket in (host, guest):
            socket.send(IDLE)
            socket.drain()
        return host.latest["fight"]["status"] != "running"

    fleet.stop_process("nats")

    until(ended)
    assert guest.until("fight", status="void")
    assert leaders(admin, activity) == []
