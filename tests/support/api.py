"""The fleet's HTTP API, as tests use it."""

import threading
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count

import httpx
import pytest
from sqlalchemy import NullPool, create_engine, text

_addresses = count(2)


def pytest_configure(config):
    config.addinivalue_line("markers", "at_noon: it is midday in `event`, so its day cannot end")


class Client:
    """One caller. `post` and the like expect success and return the JSON; `refused` the problem."""

    def __init__(self, http, token=None):
        self.http = http
        self.token = token

    def holding(self, token):
        return Client(self.http, token)

    def request(self, method, path, json=None, *, headers=None, **options):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers = bearer | (headers or {})
        return self.http.request(method, f"/api/v1{path}", json=json, headers=headers, **options)

    def _expect(self, method, path, json=None, **options):
        response = self.request(method, path, json, **options)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def get(self, path, **query):
        return self._expect("GET", path, params=query or None)

    def post(self, path, json=None, **options):
        return self._expect("POST", path, json, **options)

    def put(self, path, json=None, **options):
        return self._expect("PUT", path, json, **options)

    def patch(self, path, json=None, **options):
        return self._expect("PATCH", path, json, **options)

    def delete(self, path, **options):
        return self._expect("DELETE", path, **options)

    def refused(self, method, path, json=None, **options):
        response = self.request(method, path, json, **options)
        assert response.is_error, f"{method} {path} was accepted: {response.text}"
        assert response.headers["content-type"] == "application/problem+json"
        return response.json()


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    client: Client

    @property
    def token(self):
        return self.client.token


class _PerThread(httpx.BaseTransport):
    """httpx's pool may close an idle connection just as another thread takes it."""

    def __init__(self, address):
        self._address, self._own = address, {}

    def handle_request(self, request):
        thread = threading.get_ident()
        if thread not in self._own:
            self._own[thread] = httpx.HTTPTransport(local_address=self._address, verify=False)
        return self._own[thread].handle_request(request)

    def close(self):
        for transport in self._own.values():
            transport.close()


def connect(url, address="127.0.0.1"):
    """Threads may share it."""
    return httpx.Client(base_url=url, transport=_PerThread(address), timeout=60, trust_env=False)


def query(fleet, service, sql, **values):
    """Look into one service's schema, or age what it holds."""
    engine = create_engine(fleet.database_url(service), poolclass=NullPool)
    with engine.begin() as connection:
        result = connection.execute(text(sql), values)
        return result.all() if result.returns_rows else result.rowcount


@pytest.fixture
def anyone(fleet):
    """A stranger. Each test has a loopback address of its own, so limits do not carry over."""
    number = next(_addresses)
    with connect(fleet.url, f"127.1.{number // 250}.{number % 250 + 1}") as http:
        yield Client(http)


@pytest.fixture(scope="session")
def admin_token(fleet):
    with connect(fleet.url) as http:
        login = {"email": fleet.admin_email, "password": fleet.admin_password}
        return Client(http).post("/hub/login", login)["token"]


@pytest.fixture
def admin(anyone, admin_token):
    return anyone.holding(admin_token)


@pytest.fixture
def event(admin, request):
    zone = "America/Bogota"
    if request.node.get_closest_marker("at_noon"):
        zone = f"Etc/GMT{datetime.now(UTC).hour - 12:+d}"
    return admin.post("/hub/events", {"name": "Convención", "timezone": zone})


@pytest.fixture
def join(anyone):
    def enter(code, name):
        entry = anyone.post("/hub/join", {"code": code, "name": name})
        return Player(entry["participant"]["id"], name, anyone.holding(entry["token"]))

    return enter


@pytest.fixture
def sql(fleet):
    return lambda service, statement, **values: query(fleet, service, statement, **values)
