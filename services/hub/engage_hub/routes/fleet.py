import gevent

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import internal
from engage_chassis.runtime.api import Api
from engage_chassis.runtime.bus import bus
from engage_chassis.runtime.catalog import service_names

api = Api("fleet")


class Fleet(View):
    services: list[str]


@api.get("/fleet", public=True)
def check_fleet() -> Fleet:
    """200 when NATS and every service are ready. The gateway serves this as `/healthz`."""
    checks = {name: gevent.spawn(internal.is_healthy, name) for name in service_names()}
    missing = [name for name, check in checks.items() if not check.get()]
    if not bus.is_up:
        missing.append("nats")
    if missing:
        raise Refused("services_not_ready", services=", ".join(missing))
    return Fleet(services=list(checks))


@api.get("/services", public=True)
def list_services() -> Fleet:
    """The services that this installation runs, whether or not they are up just now."""
    return Fleet(services=service_names())
