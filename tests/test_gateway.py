import gzip
import json
import re
from http.client import HTTPConnection
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect as open_socket

from tests.support import media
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


def assert_guarded(headers):
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert headers["x-frame-options"] == "DENY"
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "strict-origin-when-cross-origin"
    assert headers["server"] == "nginx"
    assert re.fullmatch("[0-9a-f]{32}", headers["x-request-id"])


def socket_address(fleet, event):
    return f"{fleet.url.replace('http', 'ws')}/api/v1/ranking/events/{event['id']}/socket"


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
    "path",
    [
        "/",
        "/docs",
        "/panel",
        "/j/ABC234",
        "/play/a/b.c",
        "/index.html",
        "/chunks.json",
        "/.sources",
    ],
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
    address = socket_address(fleet, event)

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


def test_malformed_requests_are_problems_too(http):
    assert problem(http.post("/panel")) == (405, "method_not_allowed")
    assert problem(http.get("/", headers={"Cookie": "x" * 9000})) == (400, "bad_request")
    assert problem(http.get("/" + "x" * 9000)) == (414, "address_too_long")


def test_long_addresses_and_many_headers_are_answered_by_the_service_itself(http):
    many = {f"X-Note-{number}": "x" for number in range(200)}

    assert problem(http.get("/api/v1/hub/" + "x" * 8100)) == (404, "not_found")
    assert http.get("/api/v1/hub/healthz", headers=many | {"Cookie": "x" * 8180}).is_success
    assert http.get("/api/v1/hub/healthz", headers={"X-Forwarded-Ssl": "on"}).is_success


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/", 200),
        ("GET", "/static/gone.js", 404),
        ("GET", "/api/nothing", 404),
        ("GET", "/internal/hub/demo", 404),
        ("GET", "/" + "x" * 9000, 414),
        ("POST", "/play/x", 405),
        ("GET", "/api/v1/hub/healthz", 200),
        ("GET", "/api/v1/hub/account", 401),
        ("POST", "/api/v1/hub/login", 422),
        ("POST", "/api/v1/hub/assets", 401),
        ("GET", "/api/v1/hub/nothing/export", 404),
    ],
    ids=lambda value: str(value)[:30],
)
def test_pages_answers_and_errors_all_carry_the_security_headers(http, method, path, status):
    response = http.request(method, path)

    assert response.status_code == status
    assert_guarded(response.headers)
    assert policy(response)["script-src"] == policy(response)["style-src"] == "'self'"
    assert "strict-transport-security" not in response.headers


def test_a_page_may_open_sockets_to_its_own_host(http, fleet):
    assert fleet.url.replace("http", "ws") in policy(http.get("/"))["connect-src"].split()


def test_sockets_carry_the_security_headers_whether_opened_or_refused(fleet, event):
    address = socket_address(fleet, event)

    with open_socket(address, proxy=None) as channel:
        assert_guarded(channel.response.headers)
    with pytest.raises(InvalidStatus) as refusal:
        open_socket(address, origin="https://other.example", proxy=None)
    assert_guarded(refusal.value.response.headers)
    assert json.loads(refusal.value.response.body)["code"] == "foreign_origin"


def test_media_carry_the_security_headers_whole_in_part_or_missing(http, admin, upload):
    link = upload(admin, "music.mp3", media.mp3())["link"]

    replies = [http.get(link), http.get(link, headers={"Range": "bytes=0-9"}), http.get(f"{link}x")]

    assert [reply.status_code for reply in replies[:2]] == [200, 206]
    assert replies[1].headers["content-range"].startswith("bytes 0-9/")
    assert replies[2].is_client_error
    for reply in replies:
        assert_guarded(reply.headers)


@pytest.mark.parametrize(
    ("path", "framed"),
    [
        ("/play/x", True),
        ("/stage/x", True),
        ("/panel?/play/", False),
        ("/playground", False),
        ("/panel/play/x", False),
        ("/docs", False),
    ],
)
def test_only_play_and_stage_pages_may_be_framed(http, path, framed):
    page = http.get(path)

    assert ("frame-ancestors" not in policy(page)) == framed
    assert ("x-frame-options" not in page.headers) == framed


def test_no_route_takes_a_credential_in_its_address(http, fleet):
    documents = [http.get(f"/api/v1/{name}/openapi.json").json() for name in fleet.services]
    in_addresses = {
        parameter["name"]
        for document in documents
        for route in document["paths"].values()
        for operation in route.values()
        for parameter in operation.get("parameters", ())
        if parameter["in"] in ("path", "query")
    }

    assert {"event_id", "limit"} <= in_addresses
    assert not [name for name in in_addresses if re.search("token|secret|password|^key$", name)]


def test_no_log_holds_a_credential_however_it_was_sent(fleet, admin, event, join, open_channel):
    key = admin.post(f"/hub/events/{event['id']}/keys", {"name": "Stand"})["key"]
    token, password = join(event["code"], "Ana").token, uuid4().hex
    channel = f"/ranking/events/{event['id']}"

    admin.refused("POST", "/hub/login", {"email": "nobody@example.com", "password": password})
    admin.refused("POST", "/hub/login", {"password": [password]})
    admin.holding(key).refused("POST", f"{channel}/points", {"id": key})
    admin.holding(token + "x").refused("GET", f"{channel}/standings?token={token}")
    admin.refused("POST", f"/hub/join?token={token}", content=bytes(2**20 + 1))
    open_channel(channel, token).until("clock")
    open_channel(channel, token + "x").next("error")
    garbled = open_channel(channel, None)
    garbled.send(f'{{"type": "hello", "token": "{token}')
    garbled.next("error")
    assert admin.request("GET", "/hub/account", headers={"Expect": token}).status_code < 500
    last = admin.request("GET", "/hub/account").headers["x-request-id"]

    until(lambda: last in fleet.log("gateway"))
    logs = "".join(file.read_text(errors="replace") for file in fleet.data.glob("logs/*.log"))
    own = (fleet.service_token, fleet.admin_password, admin.token, fleet.nats_url)
    assert not [secret for secret in (key, token, password, *own) if secret in logs]


def test_a_request_is_logged_by_its_id_without_query_or_claimed_address(http, fleet):
    secret = uuid4().hex
    claims = {"X-Forwarded-For": "203.0.113.9", "X-Request-ID": "mine", "Referer": f"/?{secret}"}
    request_id = http.put(f"/api/nothing?token={secret}", headers=claims).headers["x-request-id"]

    line = until(lambda: re.search(f".*{request_id}.*\n", fleet.log("gateway")))[0]

    assert json.loads(line)["method"] == "PUT"
    assert json.loads(line)["path"] == "/api/nothing"
    assert json.loads(line)["client"] == "127.0.0.1"
    assert secret not in fleet.log("gateway")
