"""Bring one service's schema up to date.

The chassis's tables and the service's live in the same schema, each package with its own Alembic
history in its `migrations` folder.
"""

from importlib.resources import files

from alembic.config import Config
from alembic.operations import Operations
from alembic.runtime.environment import EnvironmentContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool, create_engine

from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.service import load_service


def migrate(name: str, database_url: str) -> list[str]:
    """Upgrade and seed in one transaction. Returns lines for the operator."""
    with create_engine(database_url, poolclass=NullPool).begin() as connection:
        return bring_up_to_date(connection, name)


def bring_up_to_date(connection: Connection, name: str) -> list[str]:
    service = load_service(name)
    tx = Tx(connection)
    tx.lock("migrations")
    for package in histories(name).values():
        upgrade(connection, package)
    notes = service.seed(tx) if service.seed else []
    # The caller commits, not `tx`, so send what the seed has left for later.
    tx.run("SELECT")
    return notes


def histories(name: str) -> dict[str, str]:
    """The packages that migrate a service's schema, in order, by the table of their revision."""
    service = load_service(name)
    packages = ("engage_chassis", *service.uses, service.package)
    return {_version_table(p): p for p in packages if (files(p) / "migrations").is_dir()}


def revisions(package: str) -> list[str]:
    """Newest first."""
    return [script.revision for script in _history(package).walk_revisions()]


def upgrade(connection: Connection, package: str, to: str = "head") -> None:
    history = _history(package)
    environment = EnvironmentContext(
        Config(), history, fn=lambda current, _: history._upgrade_revs(to, current)
    )
    environment.configure(connection, version_table=_version_table(package))
    with Operations.context(environment.get_context()):
        environment.get_context().run_migrations()


def _history(package: str) -> ScriptDirectory:
    folder = str(files(package) / "migrations")
    return ScriptDirectory(folder, version_locations=[folder])


def _version_table(package: str) -> str:
    return f"{package.replace('.', '_')}_version"
