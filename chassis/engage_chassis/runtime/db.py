"""Transactions on the service's own PostgreSQL schema."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any

import structlog
from gevent.lock import BoundedSemaphore
from pydantic import BaseModel
from sqlalchemy import Connection, CursorResult, Engine, Row, create_engine, text
from sqlalchemy.exc import InterfaceError, OperationalError

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.config import config

AnyRow = Row[*tuple[Any, ...]]

CONNECTIONS = 10
_LONGEST_WAIT = 15

log = structlog.get_logger()
_statement = lru_cache(maxsize=1024)(text)
_open: ContextVar["Tx | None"] = ContextVar("transaction", default=None)
# The pool lets newcomers overtake those who wait; this queue does not.
_turns = BoundedSemaphore(CONNECTIONS)


class Tx:
    """Plain SQL with `:named` values. A model given as a value is stored as JSON."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.followups: list[Callable[[], None]] = []

    def _execute(self, sql: str, values: dict[str, Any]) -> CursorResult[Any]:
        plain = {
            name: value.model_dump_json() if isinstance(value, BaseModel) else value
            for name, value in values.items()
        }
        return self.connection.execute(_statement(sql), plain)

    def run(self, sql: str, /, **values: Any) -> int:
        """Returns how many rows it changed."""
        return self._execute(sql, values).rowcount

    def all(self, sql: str, /, **values: Any) -> Sequence[AnyRow]:
        return self._execute(sql, values).all()

    def one(self, sql: str, /, **values: Any) -> AnyRow:
        return self._execute(sql, values).one()

    def first(self, sql: str, /, **values: Any) -> AnyRow | None:
        return self._execute(sql, values).first()

    def value(self, sql: str, /, **values: Any) -> Any:
        """The first column of the first row, or None."""
        return self._execute(sql, values).scalar()

    def lock(self, name: str, *, shared: bool = False) -> None:
        """Hold a lock of this name, across all replicas, until the transaction ends."""
        function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
        self.run(f"SELECT {function}(hashtextextended(current_schema() || :name, 0))", name=name)

    def after_commit(self, followup: Callable[[], None]) -> None:
        self.followups.append(followup)


@cache
def _engine() -> Engine:
    return create_engine(
        config().database_url.get_secret_value(),
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_pre_ping=True,
        hide_parameters=True,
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
        with _outermost() if outer is None else _savepoint(outer) as tx:
            yield tx
    except (OperationalError, InterfaceError) as error:
        log.warning("database_unavailable", cause=str(error.orig).strip())
        raise Refused("try_again") from error


@contextmanager
def _outermost() -> Iterator[Tx]:
    if not _turns.acquire(timeout=_LONGEST_WAIT):
        raise Refused("try_again")
    try:
        with _engine().begin() as connection:
            tx = Tx(connection)
            _open.set(tx)
            yield tx
    finally:
        _open.set(None)
        _turns.release()
    for followup in tx.followups:
        followup()


@contextmanager
def _savepoint(tx: Tx) -> Iterator[Tx]:
    kept = len(tx.followups)
    try:
        with tx.connection.begin_nested():
            yield tx
    except BaseException:
        del tx.followups[kept:]
        raise
