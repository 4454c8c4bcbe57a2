"""compose.yaml on a real engine. `bin/test-containers` builds the images and runs this."""

import json
import os
import re
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
from websockets.sync.client import connect as open_socket

from engage_chassis.runtime.catalog import service_names
from engage_launcher import network
from tests.support.api import Client, connect
from tests.support.waiting import until

pytestmark = pytest.mark.containers

ROOT = Path(__file__).resolve().parents[2]


def docker(*arguments):
    done = subprocess.run(["docker", *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def compose(*arguments):
    return docker("compose", "--progress=quiet", "--project-name", "engage-hub-test", *arguments)


def containers(*services):
    return json.loads(docker("inspect", *compose("ps", "--quiet", *services).split()))


def up(*options):
    compose("up", "--no-build", "--wait", "--wait-timeout", "300", *options)


@pytest.fixture(scope="module")
def http():
    with ExitStack() as held:
        port = network.reserve(held)
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("ENGAGE_")]:
            patch.delenv(name)
        patch.setenv("ENGAGE_PORT", f"127.0.0.1:{port}")
        compose("down", "--volumes")
        try:
            up()
            with connect(f"http://127.0.0.1:{port}") as client:
                until(lambda: client.get("/healthz").is_success)
                yield client
        finally:
            print(compose("logs", "--tail", "30"))
            compose("down", "--volumes")


@pytest.fixture(scope="module")
def staff(http):
    shown = compose("logs", "--no-log-prefix", "migrate")
    login = {
        "email": re.search(r"\S+@\S+", shown)[0],
        "password": re.search(r"[Pp]assword\W+(\S+)", shown)[1],
    }
    return Client(http, Client(http).post("/hub/login", login)["token"])


def new_event(staff):
    return staff.post("/hub/events", {"name": "Feria", "timezone": "America/Bogota"})


def test_the_gateway_serves_the_pages_and_hides_the_internal_routes(http):
    script = re.search(r'src="(/static/[^"]+)"', http.get("/").text)[1]

    assert http.get(script).headers["content-encoding"] == "gzip"
    assert http.post("/internal/hub/demo").status_code == 404


def test_every_container_is_healthy_and_not_root_and_only_the_gateway_is_published(http):
    running = {
        each["Config"]["Labels"]["com.docker.compose.service"]: each for each in containers()
    }

    assert running.keys() == {*service_names(), "gateway", "postgres", "nats", "minio"}
    for name, container in running.items():
        assert container["State"]["Health"]["Status"] == "healthy"
        assert docker("exec", container["Id"], "id", "-u").strip() != "0"
        assert bool(container["HostConfig"]["PortBindings"]) == (name == "gateway")


def test_a_game_cannot_read_the_signing_key(http):
    assert "ENGAGE_SIGNING_KEY" in compose("exec", "-T", "hub", "ls", "/run/engage")
    assert "SIGNING" not in compose("exec", "-T", "trivia", "find", "/run/engage", "/secrets")


def test_every_service_reaches_nats(http):
    for name in service_names():
        assert until(lambda name=name: Client(http).get(f"/{name}/healthz")["nats"])


def test_a_socket_passes_the_gateway(http, staff):
    address = f"ws://{http.base_url.netloc.decode()}/api/v1/ranking/events/{new_event(staff)['id']}"

    with open_socket(f"{address}/socket", proxy=None) as channel:
        channel.send(json.dumps({"type": "hello", "token": staff.token}))

        assert json.loads(channel.recv(30))["type"] == "clock"


def test_the_demo_event_can_be_joined(http):
    code = compose("run", "--rm", "demo").split()[-1]

    assert Client(http).post("/hub/join", {"code": code, "name": "Ana"})["token"]


def test_replicas_come_and_go_with_no_gateway_restart(http):
    started = containers("gateway")[0]["State"]["StartedAt"]

    up("--no-deps", "--scale", "trivia=3", "trivia")

    addresses = [
        attached["IPAddress"]
        for container in containers("trivia")
        for attached in container["NetworkSettings"]["Networks"].values()
    ]

    def all_answered():
        assert http.get("/api/v1/trivia/healthz").is_success
        log = compose("logs", "gateway")
        return all(f'"upstream":"{each}:8000","upstream_status":"200"' in log for each in addresses)

    assert len(addresses) == 3
    until(all_answered)

    docker("kill", containers("trivia")[0]["Id"])

    assert [http.get("/api/v1/trivia/healthz").status_code for _ in range(6)] == [200] * 6
    assert containers("gateway")[0]["State"]["StartedAt"] == started


def test_points_reach_the_ranking_and_outlive_the_containers(http, staff):
    event = new_event(staff)
    key = staff.post(f"/hub/events/{event['id']}/keys", {"name": "Stand"})["key"]
    ana = Client(http).post("/hub/join", {"code": event["code"], "name": "Ana"})["participant"]
    award = {"id": "a-1", "game": "darts", "points": 70, "participant_id": ana["id"]}
    Client(http, key).post(f"/ranking/events/{event['id']}/points", award)

    compose("down")
    up()
    until(lambda: http.get("/healthz").is_success)

    rows = until(lambda: staff.get(f"/ranking/events/{event['id']}/standings")["rows"])
    assert [(row["name"], row["total_points"]) for row in rows] == [("Ana", 70)]
