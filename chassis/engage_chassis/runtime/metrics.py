"""Prometheus metrics, at `/metrics` on a replica's own port. The gateway has no route to it.

A request costs one observation. Backlogs are asked of PostgreSQL and NATS when scraped.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from flask import Response
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    REGISTRY,
    Counter,
    Histogram,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import consumer, db, sockets
from engage_chassis.runtime.bus import bus

PATH = "/metrics"

_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"}
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

disable_created_metrics()  # type: ignore[no-untyped-call]
_latency = Histogram(
    "engage_request_seconds", "Time to answer a request.", ("method", "route"), buckets=_SECONDS
)
_requests = Counter("engage_requests", "Requests answered.", ("method", "route", "status"))


def note_request(method: str, route: str, status: int, seconds: float) -> None:
    """`route` is a rule such as `/plays/<uuid:play_id>`, so that callers cannot add series."""
    latency, count = _series(method if method in _METHODS else "other", route, status)
    latency.observe(seconds)
    count.inc()


@cache
def _series(method: str, route: str, status: int) -> tuple[Histogram, Counter]:
    return _latency.labels(method, route), _requests.labels(method, route, status)


class _Backlogs(Collector):
    """What cannot be learnt during an outage is left out, never reported as zero."""

    def collect(self) -> Iterator[GaugeMetricFamily]:
        yield GaugeMetricFamily("engage_sockets", "Open WebSockets.", sockets.count())
        yield GaugeMetricFamily("engage_nats_up", "1 while connected to NATS.", bus.is_up)
        stored = _stored_backlogs()
        yield GaugeMetricFamily("engage_database_up", "1 if PostgreSQL answered.", bool(stored))
        yield from stored
        lag = GaugeMetricFamily(
            "engage_consumer_lag", "Messages in the stream not yet stored.", labels=["consumer"]
        )
        for each in consumer.started.values():
            with suppress(Refused):
                lag.add_metric([each.name], each.lag())
        yield lag


def _stored_backlogs() -> list[GaugeMetricFamily]:
    try:
        with db.transaction() as tx:
            unsent = tx.value("SELECT count(*) FROM outbox WHERE sent_at IS NULL")
            set_aside = tx.value("SELECT count(*) FROM set_aside")
    except Refused:
        return []
    return [
        GaugeMetricFamily("engage_outbox_backlog", "Committed messages not yet in NATS.", unsent),
        GaugeMetricFamily("engage_set_aside", "Messages that could not be used.", set_aside),
    ]


def expose() -> Response:
    body = generate_latest(REGISTRY) + generate_latest(_Backlogs())
    return Response(body, content_type=CONTENT_TYPE_PLAIN_0_0_4)
