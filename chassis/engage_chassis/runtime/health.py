"""The two routes that every service has."""

from flask import Response, current_app, jsonify

from engage_chassis.contract.models import View
from engage_chassis.runtime import db, openapi
from engage_chassis.runtime.api import Api
from engage_chassis.runtime.bus import bus

api = Api("service")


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
    return jsonify(openapi.document(current_app))
