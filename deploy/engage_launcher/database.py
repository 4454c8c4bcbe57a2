"""Give each service a role and a schema of its own, then run its migrations."""

from collections.abc import Iterator
from contextlib import closing

import psycopg2
from alembic.script.revision import ResolutionError
from alembic.util import CommandError
from psycopg2 import sql
from psycopg2.extensions import cursor, encrypt_password
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from engage_chassis.runtime.catalog import service_names
from engage_chassis.runtime.migrations import migrate
from engage_launcher import credentials, servers, variables
from engage_launcher.failure import Failure

MIGRATION_LOCK = 0x656E67616765


def migrate_all() -> Iterator[str]:
    """Bring every schema up to date, yielding what the operator should read."""
    owner = _owner_url()
    limit = servers.connection_limit(variables.max_replicas())
    try:
        dsn = owner.set(drivername="postgresql").render_as_string(hide_password=False)
        connection = psycopg2.connect(dsn, connect_timeout=10)
    except psycopg2.OperationalError as error:
        remedy = "Check ENGAGE_OWNER_DATABASE_URL."
        raise Failure(f"Cannot reach PostgreSQL: {error}", remedy) from error
    connection.autocommit = True
    with closing(connection), connection.cursor() as admin:
        admin.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        admin.execute("REVOKE ALL ON SCHEMA public FROM PUBLIC")
        for name in service_names():
            password = variables.required(credentials.password_variable(name))
            _provide(admin, name, password, limit)
            url = owner.set(
                drivername="postgresql+psycopg2", username=f"engage_{name}", password=password
            )
            try:
                yield from migrate(name, url.render_as_string(hide_password=False))
            except CommandError as error:
                if not isinstance(error.__cause__, ResolutionError):
                    raise
                remedy = "Run that version, or restore a backup from before the upgrade."
                raise Failure(f"A newer Engage Hub has upgraded {name}'s data", remedy) from error
        yield from _shortfall(admin, limit * len(service_names()))


def _owner_url() -> URL:
    try:
        return make_url(variables.required("ENGAGE_OWNER_DATABASE_URL"))
    except (ArgumentError, ValueError):
        remedy = "Write it as postgresql://user:password@host/database."
        raise Failure("ENGAGE_OWNER_DATABASE_URL is not a PostgreSQL address", remedy) from None


def _shortfall(admin: cursor, promised: int) -> Iterator[str]:
    admin.execute(
        """SELECT current_setting('max_connections')::int
                  - current_setting('superuser_reserved_connections')::int"""
    )
    ((available,),) = admin.fetchall()
    if promised > available:
        yield (
            f"Warning: the services may open {promised} connections and PostgreSQL takes "
            f"{available}. Raise its max_connections, or lower ENGAGE_MAX_REPLICAS."
        )


def ensure_schema(admin: cursor, name: str) -> None:
    """The service's schema and the role that owns it, which cannot log in until it is migrated."""
    role = f"engage_{name}"
    admin.execute("SELECT 1 FROM pg_roles WHERE rolname = %s", [role])
    # An owner that is no superuser, as on hosted databases, must be a member to hand a schema over.
    create = "" if admin.fetchone() else "CREATE ROLE {role}; GRANT {role} TO CURRENT_USER;"
    statements = sql.SQL(create + "CREATE SCHEMA IF NOT EXISTS {schema} AUTHORIZATION {role}")
    admin.execute(statements.format(role=sql.Identifier(role), schema=sql.Identifier(name)))


def _provide(admin: cursor, name: str, password: str, limit: int) -> None:
    role = f"engage_{name}"
    ensure_schema(admin, name)
    statements = sql.SQL(
        """ALTER ROLE {role} LOGIN PASSWORD {password} CONNECTION LIMIT {limit};
           ALTER ROLE {role} SET search_path = {schema}"""
    )
    admin.execute(
        statements.format(
            role=sql.Identifier(role),
            schema=sql.Identifier(name),
            # Hashed here, so that the server's log can never show it.
            password=sql.Literal(encrypt_password(password, role, admin, "scram-sha-256")),
            limit=sql.Literal(limit),
        )
    )
