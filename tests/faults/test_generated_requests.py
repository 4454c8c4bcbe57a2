"""Schemathesis on every service's OpenAPI document: whatever is sent, the answer is never a 5xx.

Each route is called by someone who may, at the real address that its row in the service's
permissions table gives, so that generated queries and bodies get past the door.
"""

from importlib import import_module
from urllib.parse import parse_qsl

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.core import NOT_SET

from engage_chassis.runtime.catalog import service_names
from tests.support.permissions import Cast, World

pytestmark = pytest.mark.faults

EXAMPLES = {GenerationMode.POSITIVE: 12, GenerationMode.NEGATIVE: 6}
# Reads come first, and what may close the event or remove its people comes last.
METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]
CALLERS = ["participant", "key", "client", "superadmin", "stage"]


def with_real_ids(value, world, real):
    """A generated ID names nothing, and would stop most requests at the first look-up."""
    if not isinstance(value, dict):
        return value
    return {
        name: world[name] if name in real and isinstance(item, str) else item
        for name, item in value.items()
    }


def replies(service, operation, route, cast, things):
    world = World(cast, things, route.using)
    caller = cast.callers[next(name for name in CALLERS if name in route.allowed)]
    method, line = route.line.split()
    real = {name for name in (*cast.known, *things) if name.endswith("_id")}
    received = []

    def send(case=None, *, mixed=False):
        path, _, query = world.address(line).partition("?")
        sent = {"params": dict(parse_qsl(query))}
        body = route.body() if callable(route.body) else world.fill(route.body)
        if case is not None:
            sent["params"] |= case.query or {}
            if case.body is not NOT_SET:
                drawn = with_real_ids(case.body, world, real)
                mixable = mixed and isinstance(body, dict) and isinstance(drawn, dict)
                body = drawn | body if mixable else drawn
        sent["content" if isinstance(body, bytes) else "json"] = body
        reply = caller.request(method, f"/{service}{path}", **sent)
        received.append((reply, sent))
        if reply.is_success:
            world.forget(route.fresh)
            if route.operation == "POST /account/password":
                caller.token = reply.json()["token"]

    send()
    for mode, examples in EXAMPLES.items() if operation.query or operation.body else ():

        @given(operation.as_strategy(generation_mode=mode), st.booleans())
        @settings(
            max_examples=examples, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
        )
        def generate(case, mixed):
            send(case, mixed=mixed)

        try:
            generate()
        except Unsatisfiable:
            assert mode is GenerationMode.NEGATIVE, f"Nothing valid can be sent to {route.line}"
    return received


def logged(fleet, service, reply):
    lines = fleet.log(service).splitlines()
    return next((line[-900:] for line in lines if reply.headers["x-request-id"] in line), "")


@pytest.mark.parametrize("service", service_names())
def test_no_generated_request_is_a_server_error(service, admin, fleet):
    schema = schemathesis.openapi.from_dict(admin.get(f"/{service}/openapi.json"))
    table, cast = import_module(f"services.{service}.tests.permissions"), Cast(admin)
    faults, served = [], 0

    for route in sorted(table.ROUTES, key=lambda row: METHODS.index(row.line.split()[0])):
        method, path = route.operation.split()
        operation = schema[f"/api/v1/{service}{path}"][method]
        received = replies(service, operation, route, cast, table.THINGS)
        served += any(reply.is_success for reply, _ in received)
        faults += [
            f"{route.operation} {sent!a:.600}: {reply.text} {logged(fleet, service, reply)}"
            for reply, sent in received
            if reply.is_server_error
        ]

    assert not faults, "\n\n".join(faults)
    # A generated change may shut a few later routes, but not most of them.
    assert served > 0.8 * len(table.ROUTES)
