"""A fleet of its own, since these tests break it."""

import os
import re
from pathlib import Path

import pytest
from sqlalchemy import make_url
from sqlalchemy.exc import ProgrammingError

from engage_launcher import credentials, processes
from engage_launcher.backups import archive, installation, restoring
from engage_launcher.failure import Failure
from tests.support.api import Client, connect, query
from tests.support.fleet import Fleet, engage
from tests.support.waiting import until


@pytest.fixture(scope="module")
def own():
    with Fleet(scale={"hub": 2}, demo=True, env={"ENGAGE_GAMES": "trivia"}) as running:
        yield running


@pytest.fixture
def http(own):
    own.wait_ready()
    with connect(own.url) as client:
        yield client


def test_the_printed_code_opens_the_demo_which_once_used_is_spared_by_a_restore(
    own, http, tmp_path
):
    def refusal():
        with archive.reading(file) as backup, pytest.raises(Failure) as failure:
            restoring.restore(backup, installation.running(own.data))
        return str(failure.value)

    code = re.search(r"Demo event code: +(\w{6})", own.output())[1]
    login = {"email": own.admin_email, "password": own.admin_password}
    admin = Client(http, Client(http).post("/hub/login", login)["token"])
    (demo,) = admin.get("/hub/events")["events"]
    file = tmp_path / "new.zip"
    assert engage("backup", file, "--data", own.data).returncode == 0

    admin.patch(f"/hub/events/{demo['id']}", {"name": "Feria"})
    assert "it has edits to the demo" in refusal()
    assert Client(http).post("/hub/join", {"code": code, "name": "Ana"})["token"]
    assert "it has participants" in refusal()
    assert admin.get(f"/hub/events/{demo['id']}")["name"] == "Feria"


def test_data_that_a_newer_version_upgraded_is_left_alone(own, http):
    variables = installation.running(own.data).variables | {
        credentials.password_variable("hub"): make_url(own.database_url("hub")).password
    }
    ((revision,),) = query(own, "hub", "TABLE engage_hub_version")
    query(own, "hub", "UPDATE engage_hub_version SET version_num = '9999'")
    try:
        done = engage("migrate", ENGAGE_GAMES="trivia", **variables)
    finally:
        query(own, "hub", "UPDATE engage_hub_version SET version_num = :was", was=revision)

    assert done.stderr.startswith(b"engage: A newer Engage Hub has upgraded hub's data. Run that")


def test_nats_takes_the_stream_however_full_the_disk_is(own):
    assert re.search(r"Max Storage: +4\.00 GB", own.log("nats"))


def test_the_banner_has_the_address_and_no_password_that_was_given(own):
    assert own.url in own.output()
    assert own.admin_email in own.output()
    assert own.admin_password not in own.output()


@pytest.mark.parametrize("name", ["hub", "gateway", "postgres", "nats", "minio"])
def test_a_crashed_process_is_restarted_and_leaves_no_workers(own, name):
    own.wait_ready()
    crashed = own.pid(name)
    workers = Path(f"/proc/{crashed}/task/{crashed}/children").read_text().split()

    os.kill(crashed, 9)

    until(lambda: own.pid(name) != crashed)
    own.wait_ready()
    until(lambda: not any(processes.birth(int(worker)) for worker in workers))
    assert re.search(f"{name}(-0)? stopped and is being restarted", own.output())


def test_a_dead_replica_is_skipped_and_a_dead_service_is_a_clear_refusal(own, http):
    login = {"email": own.admin_email, "password": own.admin_password}
    own.stop_process("hub", 0)
    try:
        assert all(Client(http).post("/hub/login", login)["token"] for _ in range(4))

        own.stop_process("hub", 1)
        refusal = Client(http).refused("POST", "/hub/login?token=unlogged", login)
        assert (refusal["status"], refusal["code"]) == (502, "service_unavailable")
        assert http.get("/livez").status_code == 200
        assert http.get("/healthz").status_code == 502
        assert "unlogged" not in own.log("gateway")
    finally:
        own.start_process("hub")


def test_no_server_runs_as_root(own, http):
    servers = [own.pid("postgres"), own.pid("nats"), own.pid("minio"), own.worker_pid("gateway")]

    for pid in servers:
        assert re.search(r"Uid:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1] != "0"


def test_a_service_has_rights_on_its_own_schema_alone(own, http):
    assert query(own, "hub", "SELECT current_user, current_schema") == [("engage_hub", "hub")]
    for schema in {"public", *own.services} - {"hub"}:
        with pytest.raises(ProgrammingError, match="permission denied"):
            query(own, "hub", f"CREATE TABLE {schema}.planted ()")


def test_only_hub_is_given_the_signing_key(own):
    holders = [name for name in own.services if "ENGAGE_SIGNING_KEY" in own.environment(name)]

    assert holders == ["hub"]


def test_two_fleets_run_side_by_side_and_trust_nothing_of_each_other(own, http, admin_token):
    event = {"name": "Feria", "timezone": "UTC"}

    assert Client(http, admin_token).refused("POST", "/hub/events", event)["status"] == 401
