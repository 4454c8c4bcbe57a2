"""`Tx` batches its own BEGIN and savepoints, so what they undo is checked on a real server."""

from contextlib import suppress

import pytest
from sqlalchemy import create_engine
from sqlalchemy.exc import DataError, IntegrityError

from engage_chassis.runtime.tx import Tx


@pytest.fixture
def connection(fleet):
    engine = create_engine(
        fleet.database_url("hub"), isolation_level="AUTOCOMMIT", pool_use_lifo=True
    )
    with engine.connect() as connection:
        Tx(connection).run("CREATE TEMP TABLE marks (n integer PRIMARY KEY)")
        yield connection
    engine.dispose()


def marks(connection):
    return [row.n for row in Tx(connection).all("SELECT n FROM marks ORDER BY n")]


@pytest.mark.parametrize("send", ["run", "later"])
def test_a_savepoint_undoes_its_own_writes_and_followups_only(connection, send):
    tx = Tx(connection)

    def mark(n):
        getattr(tx, send)("INSERT INTO marks VALUES (:n)", n=n)
        tx.after_commit(n)

    with tx.whole():
        mark(1)
        with tx.savepoint():
            mark(2)
            with suppress(KeyError), tx.savepoint():
                mark(3)
                raise KeyError
            with suppress(DataError), tx.savepoint():
                mark(4)
                tx.value("SELECT 1 / 0")
        with tx.savepoint(keep=False):
            mark(5)
        with tx.savepoint():
            pass
        mark(6)

    assert marks(connection) == tx.followups == [1, 2, 6]


def test_a_late_write_that_fails_takes_the_whole_transaction_with_it(connection):
    tx = Tx(connection)

    def twice():
        with tx.whole():
            tx.run("INSERT INTO marks VALUES (1)")
            tx.later("INSERT INTO marks VALUES (1)")

    with pytest.raises(IntegrityError):
        twice()
    assert marks(connection) == []


def test_a_swallowed_failure_is_never_taken_for_a_commit(connection):
    tx = Tx(connection)

    with pytest.raises(RuntimeError, match="nothing was"), tx.whole(), suppress(DataError):
        tx.value("SELECT 1 / 0")


def test_a_connection_closed_while_idle_is_replaced_unnoticed(connection):
    first = Tx(connection).value("SELECT pg_backend_pid()")
    tx = Tx(connection)
    with connection.engine.connect() as other:
        assert Tx(other).value("SELECT pg_terminate_backend(:pid, 30000)", pid=first)

    with tx.whole():
        assert tx.value("SELECT pg_backend_pid()") != first
