"""Many looks into a fleet's schemas, without a new connection for each."""

from contextlib import contextmanager

from sqlalchemy import create_engine, text


@contextmanager
def pooled_sql(fleet):
    """As the `sql` fixture. It outlives a restart of PostgreSQL, and threads may share it."""
    engines = {
        name: create_engine(fleet.database_url(name), pool_size=2, pool_pre_ping=True)
        for name in fleet.services
    }

    def sql(service, statement, **values):
        with engines[service].begin() as connection:
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else result.rowcount

    try:
        yield sql
    finally:
        for engine in engines.values():
            engine.dispose()
