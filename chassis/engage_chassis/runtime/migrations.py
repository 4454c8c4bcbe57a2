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
    service = load_service(name)
    with create_engine(database_url, poolclass=NullPool).begin() as connection:
        tx = Tx(connection)
        tx.lock("migrations")
        for package in ("engage_chassis", *service.uses, service.package):
            _upgrade(connection, package)
        return service.seed(tx) if service.seed else []


def _upgrade(connection: Connection, package: str) -> None:
    folder = files(package) / "migrations"
    if not folder.is_dir():
        return
    history = ScriptDirectory(str(folder), version_locations=[str(folder)])
    environment = EnvironmentContext(
        Config(), history, fn=lambda current, _: history._upgrade_revs("head", current)
    )
    environment.configure(connection, version_table=f"{package.replace('.', '_')}_version")
    with Operations.context(environment.get_context()):
        environment.get_context().run_migrations()
