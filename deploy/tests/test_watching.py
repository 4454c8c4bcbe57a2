"""What an operator sees of a running fleet: its metrics and its logs."""

import json
import logging
from uuid import uuid4

import pytest
from sqlalchemy.exc import DataError

from engage_chassis.runtime.log_lines import LibraryFormatter
from tests.support.staff import PASSWORD, accept, invite, secret_of
from tests.support.waiting import until

GAUGES = ["sockets", "outbox_backlog", "consumer_lag", "set_aside", "database_up", "nats_up"]


def test_every_replica_is_listed_for_prometheus_and_has_every_gauge(fleet):
    groups = json.loads((fleet.data / "run" / "scrape-targets.json").read_text())

    assert [group["labels"]["service"] for group in groups] == fleet.services
    for name, group in zip(fleet.services, groups, strict=True):
        listed = [f"http://{target}" for target in group["targets"]]
        assert listed == [fleet.replica_url(name, replica) for replica in fleet.replicas(name)]
        for gauge in GAUGES:
            until(lambda name=name, gauge=gauge: fleet.metric(name, f"engage_{gauge}"))


def test_requests_are_counted_and_timed_by_route_never_by_address(fleet, admin):
    route = {"method": "GET", "route": "/api/v1/hub/events/<uuid:event_id>"}

    def counts():
        return (
            sum(fleet.metric("hub", "engage_requests_total", status="404", **route)),
            sum(fleet.metric("hub", "engage_request_seconds_count", **route)),
        )

    refused, timed = counts()
    for _ in range(3):
        admin.refused("GET", f"/hub/events/{uuid4()}")
    admin.refused("GET", f"/hub/{uuid4()}")

    assert counts() == (refused + 3, timed + 3)
    assert fleet.metric("hub", "engage_requests_total", route="unknown", status="404")


def test_sockets_and_set_aside_messages_are_counted(fleet, admin, event, open_channel, sql):
    until(lambda: fleet.metric("hub", "engage_sockets") == [0], 60)
    for _ in range(2):
        open_channel(f"/hub/events/{event['id']}", admin.token).until("clock")
    (before,) = fleet.metric("hub", "engage_set_aside")
    sql("hub", "INSERT INTO set_aside VALUES ('counted', 'engage.test', '', 'planted')")

    assert fleet.metric("hub", "engage_sockets") == [2]
    assert fleet.metric("hub", "engage_set_aside") == [before + 1]
    sql("hub", "DELETE FROM set_aside WHERE digest = 'counted'")


@pytest.mark.parametrize("path", ["/metrics", "/api/v1/hub/metrics", "/internal/hub/metrics"])
def test_the_gateway_has_no_way_to_the_metrics(fleet, anyone, path):
    for listener in (fleet.url, fleet.internal_url):
        assert "engage_sockets" not in anyone.http.get(listener + path).text


def test_a_refusal_is_explained_under_the_gateways_request_id(fleet, anyone):
    request_id = anyone.request("GET", "/hub/events").headers["x-request-id"]

    (line,) = until(lambda: [row for row in fleet.log("hub").splitlines() if request_id in row])

    told = {"service": "hub", "request_id": request_id, "status": 401, "code": "unauthenticated"}
    assert told.items() <= json.loads(line).items()
    until(lambda: request_id in fleet.log("gateway"))


def test_every_line_that_a_service_logs_is_json(fleet):
    for name in fleet.services:
        for line in fleet.log(name).splitlines():
            assert {"event", "level", "timestamp"} <= json.loads(line).keys(), line


def test_no_token_key_or_password_is_in_any_log(fleet, admin, event, join, open_channel, sql):
    path = f"/hub/events/{event['id']}"
    link = invite(admin, admin.get("/hub/account")["organisation_id"], "editor")["link"]
    editor = accept(admin, link)
    tokens = [
        admin.token,
        editor.token,
        join(event["code"], "Ana").token,
        admin.post(f"{path}/keys", {"name": "App"})["key"],
        admin.get(f"{path}/stage-token")["token"],
    ]
    for token in tokens:
        caller = admin.holding(token)
        for service in fleet.services:
            caller.refused("POST", f"/{service}/nothing?token={token}", {"token": token})
        caller.refused("POST", "/hub/events", {"name": [token]})
        admin.holding(f"{token}x").refused("GET", path)
        open_channel(path, f"{token}x").next("error")
    admin.refused("POST", "/hub/login", {"email": editor.email, "password": f"{PASSWORD}!"})
    with pytest.raises(DataError):
        sql("hub", "SELECT CAST(:token AS text), 1 / 0", token=admin.token)
    last = admin.request("GET", path).headers["x-request-id"]
    until(lambda: last in fleet.log("gateway"))

    given = {k: v for name in fleet.services for k, v in fleet.environment(name).items()}
    secrets = [
        *(token[-40:] for token in tokens),
        *(PASSWORD, secret_of(link), fleet.admin_password, fleet.service_token),
        given["ENGAGE_SIGNING_KEY"].splitlines()[1],
        given["ENGAGE_S3_SECRET_KEY"],
        *(
            url.rpartition("@")[0].rpartition(":")[2]
            for url in (fleet.nats_url, *map(fleet.database_url, fleet.services))
        ),
    ]
    logs = {file.name: file.read_text(errors="replace") for file in fleet.data.glob("logs/*")}
    assert "division by zero" in logs["postgres.log"]
    for name, text in (logs | {"the launcher": fleet.output()}).items():
        assert not [secret for secret in secrets if secret in text], name


@pytest.mark.parametrize(
    "quoted",
    [
        "eyJhbGciOiJFZERTQSJ9.eyJpZCI6MX0.hush-hush",
        f"ek_{'0' * 32}_hush-hush",
        "nats://engage:hush-hush@nats:4222",
        "https://example.com/enter#t=hush-hush",
        "$argon2id$v=19$m=65536,t=3,p=4$salt$hush",
    ],
)
def test_a_credential_that_an_exception_quotes_is_hidden(quoted):
    failure = (ValueError, ValueError(f'cannot use "{quoted}" here'), None)
    record = logging.LogRecord("library", logging.ERROR, "", 0, "failed", (), failure)

    said = json.loads(LibraryFormatter().format(record))["exception"]

    assert "hush" not in said
    assert said.startswith('ValueError: cannot use "')
    assert said.endswith('" here')
