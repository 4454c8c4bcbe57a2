"""Here `fleet` is compose.yaml, so the usual fixtures reach the containers."""

import os
import re
from contextlib import ExitStack
from dataclasses import dataclass
from uuid import uuid4

import httpx
import pytest

from engage_launcher import network, probes
from tests.containers.docker import compose, up
from tests.support.api import Client
from tests.support.waiting import until


@dataclass(frozen=True)
class Stack:
    url: str
    admin_email: str
    admin_password: str


class Persistent(httpx.HTTPTransport):
    """As the pages do: what the gateway could not deliver is sent again, with the same key."""

    def handle_request(self, request):
        request.headers.setdefault("Idempotency-Key", uuid4().hex)
        send = super().handle_request

        def delivered():
            response = send(request)
            if response.status_code not in (502, 504):
                return response
            return response.close()

        return until(delivered, 60)


@pytest.fixture(scope="session")
def fleet():
    with ExitStack() as held:
        address = f"127.0.0.1:{network.reserve(held)}"
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("ENGAGE_")]:
            patch.delenv(name)
        patch.setenv("ENGAGE_PORT", address)
        compose("down", "--volumes", "--timeout=0")
        try:
            up()
            until(lambda: probes.answers(f"http://{address}/healthz"), 300)
            shown = compose("logs", "--no-log-prefix", "migrate")
            password = re.search(r"Password: (\S+)", shown)[1]
            yield Stack(f"http://{address}", re.search(r"\S+@\S+", shown)[0], password)
        finally:
            print(compose("logs", "--tail=30"))
            compose("down", "--volumes", "--timeout=0")


@pytest.fixture
def anyone(fleet):
    with httpx.Client(base_url=fleet.url, transport=Persistent(), timeout=60) as http:
        yield Client(http)
