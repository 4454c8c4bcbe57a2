"""Transactions on the service's own PostgreSQL schema."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

import psycopg2
import structlog
from gevent.lock import BoundedSemaphore
from pydantic_core import from_json
from sqlalchemy import Engine, create_engine
from sqlalchemy.exc import InterfaceError, OperationalError

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.config import config
from engage_chassis.runtime.tx import AnyRow as AnyRow
from engage_chassis.runtime.tx import Tx as Tx

CONNECTIONS = 10
_LONGEST_WAIT = 15

log = structlog.get_logger()
_open: ContextVar[Tx | None] = ContextVar("transaction", default=None)
# The pool lets newcomers overtake those who wait; this queue does not.
_turns = BoundedSemaphore(CONNECTIONS)


@cache
def _engine() -> Engine:
    return create_engine(
        config().database_url.get_secret_value(),
        pool_size=CONNECTIONS,
        max_overflow=0,
        # `Tx` begins and ends its own transactions, and replaces a connection that it finds dead:
        # the one that it hands back is the one that it is given next, connected anew.
        isolation_level="AUTOCOMMIT",
        pool_reset_on_return=None,
        pool_use_lifo=True,
        json_deserializer=from_json,
        connect_args={
            "options": "-c statement_timeout=20s -c idle_in_transaction_session_timeout=60s"
            " -c timezone=UTC -c jit=off",
            "tcp_user_timeout": 20_000,
        },
    )


@contextmanager
def transaction() -> Iterator[Tx]:
    """Commit on leaving. Inside another transaction it is a savepoint, and commits with it."""
    outer = _open.get()
    try:
        if outer is None:
            with _outermost() as tx:
                yield tx
        else:
            with outer.savepoint():
                yield outer
    except (OperationalError, InterfaceError, psycopg2.InterfaceError) as error:
        log.warning("database_unavailable", cause=str(getattr(error, "orig", error)).strip())
        raise Refused("try_again") from error


@contextmanager
def _outermost() -> Iterator[Tx]:
    if not _turns.acquire(timeout=_LONGEST_WAIT):
        raise Refused("try_again")
    try:
        with _engine().connect() as connection:
            tx = Tx(connection)
            _open.set(tx)
            with tx.whole():
                yield tx
    finally:
        _open.set(None)
        _turns.release()
    for followup in tx.followups:
        followup()
