"""The two routes that every service has."""

from functools import partial

from flask import Response, current_app, jsonify
from gevent.lock import BoundedSemaphore

from engage_chassis.contract.models import View
from engage_chassis.runtime import background, db, openapi
from engage_chassis.runtime.api import Api
from engage_chassis.runtime.bus import bus

api = Api("service")
_describing = BoundedSemaphore()


class Health(View):
    nats: bool
    """Play goes on without NATS, so this alone never fails the check."""


@api.get("/healthz", public=True)
def check_health() -> Health:
    """200 when this service can reach its database."""
    with db.transaction() as tx:
        tx.run("SELECT FROM relay")
    return Health(nats=bus.is_up)


@api.get("/openapi.json", public=True, file="application/json")
def describe_api() -> Response:
    """This document."""
    app = current_app._get_current_object()  # type: ignore[attr-defined]
    # The first call makes it, which takes long enough for players to notice.
    with _describing:
        return jsonify(background.off_loop(partial(openapi.document, app)))
