"""The statements of one transaction, sent in as few round trips as their results allow.

A round trip costs a worker more than most of our statements cost PostgreSQL. So whatever has no
result to wait for (`BEGIN`, savepoints, `later`) travels with the next statement that has one.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import psycopg2
from psycopg2.extensions import cursor
from pydantic import BaseModel
from sqlalchemy import Connection, Row, text
from sqlalchemy.dialects.postgresql.psycopg2 import PGDialect_psycopg2
from sqlalchemy.engine import result_tuple
from sqlalchemy.exc import DBAPIError, OperationalError

AnyRow = Row[*tuple[Any, ...]]

_BEGIN = b"BEGIN"
_DIALECT = PGDialect_psycopg2(paramstyle="pyformat")  # type: ignore[no-untyped-call]
_row_of = lru_cache(maxsize=1024)(result_tuple)


@lru_cache(maxsize=1024)
def _for_driver(sql: str) -> str:
    return str(text(sql).compile(dialect=_DIALECT))


class Tx:
    """Plain SQL with `:named` values. A model given as a value is stored as JSON."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._cursor = self._open_cursor()
        self._unsent: list[bytes] = []
        self._sent = 0
        self._depth = 0
        self.followups: list[Callable[[], None]] = []

    def run(self, sql: str, /, **values: Any) -> int:
        """Returns how many rows it changed."""
        self._send(self._bind(sql, values))
        return self._cursor.rowcount

    def later(self, sql: str, /, **values: Any) -> None:
        """Run it just before the next statement or the commit, which is what fails if it does."""
        self._unsent.append(self._bind(sql, values))

    def all(self, sql: str, /, **values: Any) -> Sequence[AnyRow]:
        rows = self.tuples(sql, **values)
        if not rows:
            return []
        names = tuple([column.name for column in self._cursor.description or ()])
        return list(map(_row_of(names), rows))

    def tuples(self, sql: str, /, **values: Any) -> list[tuple[Any, ...]]:
        """For thousands of rows, whose columns need no names."""
        self.run(sql, **values)
        return self._cursor.fetchall()

    def raw(self, sql: str, /, **values: Any) -> Callable[[], list[tuple[Any, ...]]]:
        """As `tuples`, which are only made on calling the result, even during a later statement."""
        self.run(sql, **values)
        holding, self._cursor = self._cursor, self._open_cursor()
        return holding.fetchall

    def one(self, sql: str, /, **values: Any) -> AnyRow:
        (row,) = self.all(sql, **values)
        return row

    def first(self, sql: str, /, **values: Any) -> AnyRow | None:
        return next(iter(self.all(sql, **values)), None)

    def value(self, sql: str, /, **values: Any) -> Any:
        """The first column of the first row, or None."""
        self.run(sql, **values)
        row = self._cursor.fetchone()
        return None if row is None else row[0]

    def lock(self, name: str, *, shared: bool = False, now: bool = True) -> None:
        """Hold a lock of this name, across all replicas, until the transaction ends.

        Without `now` it is taken just before the next statement, which sees what it waited for.
        """
        function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
        sql = f"SELECT {function}(hashtextextended(current_schema() || :name, 0))"
        (self.run if now else self.later)(sql, name=name)

    def try_locks(self, names: list[str]) -> list[str]:
        """As `lock`, for those that nobody else holds. Returns them."""
        taken = self.tuples(
            """SELECT name FROM unnest(CAST(:names AS text[])) AS name
               WHERE pg_try_advisory_xact_lock(hashtextextended(current_schema() || name, 0))""",
            names=names,
        )
        return [name for (name,) in taken]

    def after_commit(self, followup: Callable[[], None]) -> None:
        self.followups.append(followup)

    @contextmanager
    def savepoint(self, *, keep: bool = True) -> Iterator[None]:
        """An exception undoes what the block did. Without `keep`, so does its end."""
        name = b"s%d" % self._depth
        followups, unsent, sent = len(self.followups), len(self._unsent), self._sent
        self._unsent.append(b"SAVEPOINT " + name)
        self._depth += 1
        kept = False
        try:
            yield
            kept = keep
        finally:
            self._depth -= 1
            unused = self._sent == sent and len(self._unsent) == unsent + 1
            if not kept:
                del self.followups[followups:]
            if unused or (self._sent == sent and not kept):
                del self._unsent[unsent:]
            else:
                if not kept:
                    self._unsent = [b"ROLLBACK TO " + name]
                self._unsent.append(b"RELEASE " + name)

    @contextmanager
    def whole(self) -> Iterator[None]:
        """Begin and commit, on a connection that is in autocommit."""
        self._unsent.append(_BEGIN)
        try:
            yield
            if not self._sent and len(self._unsent) > 1:
                # The first round trip is repeated if its connection is dead, so it must not commit.
                self._send()
            if self._sent:
                self._send(b"COMMIT")
                if self._cursor.statusmessage != "COMMIT":
                    raise RuntimeError("a statement failed, so nothing was committed")
        except BaseException:
            self._abandon()
            raise

    def _open_cursor(self) -> cursor:
        driver: Any = self._connection.connection.dbapi_connection
        opened: cursor = driver.cursor()
        return opened

    def _bind(self, sql: str, values: dict[str, Any]) -> bytes:
        for name, value in values.items():
            if BaseModel in type(value).__mro__:
                values[name] = value.model_dump_json()
        return self._cursor.mogrify(_for_driver(sql), values)

    def _send(self, *statements: bytes) -> None:
        batch, self._unsent = [*self._unsent, *statements], []
        self._sent += 1
        try:
            try:
                self._cursor.execute(b"\n;".join(batch))
            except psycopg2.Error:
                if batch[0] is not _BEGIN or not self._cursor.connection.closed:
                    raise
                self._reconnect()
                self._cursor.execute(b"\n;".join(batch))
        except psycopg2.Error as error:
            if self._cursor.connection.closed:
                raise OperationalError(None, None, error) from error
            raise DBAPIError.instance(None, None, error, psycopg2.Error) from error

    def _reconnect(self) -> None:
        """The server closed this connection while it was idle. Checking first would cost more."""
        self._connection.invalidate()
        self._cursor = self._open_cursor()

    def _abandon(self) -> None:
        if not self._sent or self._connection.invalidated:
            return
        try:
            self._cursor.execute("ROLLBACK")
        except psycopg2.Error:
            self._connection.invalidate()
