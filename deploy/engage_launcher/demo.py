"""Make the demo event through the API, as any other client would."""

import json
from collections.abc import Iterable
from importlib.util import find_spec
from typing import Any
from urllib.request import Request

from engage_launcher import probes
from engage_launcher.failure import Failure


def ensure(internal_url: str, service_token: str, services: Iterable[str]) -> str:
    """The demo event's code. A new event gets one published activity of every game."""

    def call(path: str, token: str, body: object) -> Any:
        request = Request(
            internal_url + path,
            data=json.dumps(body).encode(),
            headers={"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
        )
        try:
            with probes.direct.open(request, timeout=60) as reply:
                return json.loads(reply.read() or "null")
        except OSError as error:
            remedy = "See that service's log, or start with --no-demo."
            raise Failure(f"Could not make the demo event: {path}: {error}", remedy) from error

    event = call("/internal/hub/demo", service_token, {})
    games = [name for name in services if find_spec(f"engage_{name}.game")]
    for name in games if event["created"] else ():
        staff, activities = event["token"], f"/api/v1/{name}/activities"
        made = call(activities, staff, {"event_id": event["event_id"], "settings": {}})
        call(f"{activities}/{made['id']}/publish", staff, {})
    return str(event["code"])
