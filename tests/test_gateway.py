import gzip
import json
import re
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from websockets.sync.client import connect as open_socket

from tests.support.api import connect
from tests.support.waiting import until


@pytest.fixture
def http(fleet):
    with connect(fleet.url) as client:
        yield client


@pytest.fixture
def script(http):
    return re.search(r'src="(/static/[^"]+\.js)"', http.get("/").text)[1]


def policy(response):
    directives = response.headers["content-security-policy"].split("; ")
    return dict(directive.split(" ", 1) for directive in directives)


def problem(response):
    assert response.headers["content-type"] == "application/problem+json"
    body = response.json()
    assert body["status"] == response.status_code
    assert body["detail"]
    return response.status_code, body["code"]


def test_the_gateway_and_the_whole_fleet_report_their_health(http, fleet):
    paths = ["/livez", "/healthz", *(f"/api/v1/{name}/healthz" for name in fleet.services)]

    assert {path: http.get(path).status_code for path in paths} == dict.fromkeys(paths, 200)


@pytest.mark.parametrize(
    "path", ["/", "/docs", "/panel", "/j/ABC234", "/play/a/b.c", "/index.html"]
)
def test_every_page_is_the_shell_and_is_never_cached(http, path):
    page = http.get(path)

    assert page.status_code == 200
    assert "/static/" in page.text
    assert page.headers["content-type"] == "text/html; charset=utf-8"
    assert page.headers["cache-control"] == "no-cache"


def test_static_files_are_compressed_and_cached_for_good(http, script):
    plain = http.get(script, headers={"Accept-Encoding": "identity"})
    with http.stream("GET", script, headers={"Accept-Encoding": "gzip"}) as packed:
        assert gzip.decompress(b"".join(packed.iter_raw())) == plain.content

    assert packed.headers["content-type"].startswith("text/javascript")
    assert "immutable" in packed.headers["cache-control"]


def test_a_missing_static_file_is_not_found_and_not_cached(http):
    missing = http.get("/static/gone-12345678.js")

    assert problem(missing) == (404, "not_found")
    assert missing.headers["cache-control"] == "no-cache"


@pytest.mark.parametrize("path", ["/api/", "/api/v2/hub/healthz", "/api/v1/chess/healthz"])
def test_an_unknown_api_path_is_a_problem_not_a_page(http, path):
    assert problem(http.get(path)) == (404, "not_found")


@pytest.mark.parametrize(
    "path",
    [
        "/internal/hub/demo",
        "//internal/hub/demo",
        "/%69nternal/hub/demo",
        "/api/v1/hub/../../../internal/hub/demo",
        "/internal/hub/../../api/v1/hub/login",
        "/internal/hub/../../api/v1/hub/assets",
    ],
)
def test_internal_routes_are_hidden_even_from_the_service_token(fleet, path):
    connection = HTTPConnection(urlsplit(fleet.url).netloc)
    connection.request("POST", path, headers={"Authorization": f"Bearer {fleet.service_token}"})
    reply = connection.getresponse()
    body = json.load(reply)
    connection.close()

    assert (reply.status, body["detail"]) == (404, "There is nothing at this address.")


def test_the_internal_listener_reaches_internal_routes_and_serves_no_pages(fleet):
    with connect(fleet.internal_url) as inside:
        assert inside.post("/internal/hub/demo").status_code in (401, 403)
        assert inside.get("/api/v1/hub/healthz").status_code == 200
        assert inside.get("/").status_code == 404


def test_a_socket_keeps_its_origin_and_is_not_compressed(fleet, event, admin_token):
    address = f"{fleet.url.replace('http', 'ws')}/api/v1/ranking/events/{event['id']}/socket"

    with open_socket(address, origin=fleet.url, compression="deflate", proxy=None) as channel:
        channel.send(json.dumps({"type": "hello", "token": admin_token}))

        assert json.loads(channel.recv(30))["type"] == "clock"
        assert "Sec-WebSocket-Extensions" not in channel.response.headers


def test_a_browser_runs_the_home_page_but_no_script_written_into_it(browser, fleet):
    with browser.new_context(locale="es-CO") as context:
        page = context.new_page()
        page.goto(fleet.url)
        page.get_by_label("Código").wait_for()

        blocked = page.evaluate("""() => new Promise((resolve) => {
            addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI));
            window.ran = () => resolve("ran");
            document.head.append(Object.assign(document.createElement("script"), {text: "ran()"}));
        })""")

    assert blocked == "inline"


def test_a_body_over_a_megabyte_is_refused(http):
    assert problem(http.post("/api/v1/hub/join", content=bytes(2**20 + 1))) == (
        413,
        "body_too_large",
    )


@pytest.mark.parametrize(("megabytes", "first_reply"), [(110, b"100"), (111, b"413")])
def test_an_asset_may_have_110_megabytes(fleet, megabytes, first_reply):
    address = urlsplit(fleet.url)
    with socket.create_connection((address.hostname, address.port), timeout=30) as connection:
        connection.sendall(
            b"POST /api/v1/hub/assets HTTP/1.1\r\nHost: hub\r\nExpect: 100-continue\r\n"
            b"Content-Length: %d\r\n\r\n" % (megabytes * 2**20)
        )
        assert connection.recv(4096).split()[1] == first_reply


def test_malformed_requests_are_problems_too(http):
    assert problem(http.post("/panel")) == (405, "method_not_allowed")
    assert problem(http.get("/", headers={"Cookie": "x" * 9000})) == (400, "bad_request")
    assert problem(http.get("/" + "x" * 9000)) == (414, "address_too_long")


@pytest.mark.parametrize(
    "path", ["/", "/static/gone.js", "/api/nothing", "/api/v1/hub/healthz", "/api/v1/hub/nothing"]
)
def test_pages_answers_and_errors_all_carry_the_security_headers(http, fleet, path):
    response = http.get(path)

    assert policy(response)["script-src"] == policy(response)["style-src"] == "'self'"
    assert fleet.url.replace("http", "ws") in policy(response)["connect-src"].split()
    assert policy(response)["frame-ancestors"] == "'none'"
    assert response.headers["x-frame-options"] == "DENY"
    assert response.headers["x-content-type-options"] == "nosniff"
    assert re.fullmatch("[0-9a-f]{32}", response.headers["x-request-id"])


@pytest.mark.parametrize(
    ("path", "framed"),
    [("/play/x", True), ("/stage/x", True), ("/panel?/play/", False), ("/playground", False)],
)
def test_only_play_and_stage_pages_may_be_framed(http, path, framed):
    page = http.get(path)

    assert ("frame-ancestors" not in policy(page)) == framed
    assert ("x-frame-options" not in page.headers) == framed


def test_a_request_is_logged_by_its_id_without_query_or_claimed_address(http, fleet):
    secret = uuid4().hex
    claims = {"X-Forwarded-For": "203.0.113.9", "X-Request-ID": "mine", "Referer": f"/?{secret}"}
    request_id = http.put(f"/api/nothing?token={secret}", headers=claims).headers["x-request-id"]

    line = until(lambda: re.search(f".*{request_id}.*\n", fleet.log("gateway")))[0]

    assert json.loads(line)["method"] == "PUT"
    assert json.loads(line)["path"] == "/api/nothing"
    assert json.loads(line)["client"] == "127.0.0.1"
    assert secret not in fleet.log("gateway")
