"""The Secrets that deploy/kubernetes expects: one for each service and one for the migration."""

import base64
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import urlsplit

from engage_launcher import containers, credentials, variables
from engage_launcher.failure import Failure

_STORE = ("ENGAGE_S3_ENDPOINT", "ENGAGE_S3_ACCESS_KEY", "ENGAGE_S3_SECRET_KEY")


def secrets(credentials_file: Path, services: Sequence[str]) -> dict[str, object]:
    """As in compose.yaml, but with the operator's own PostgreSQL, NATS and S3."""
    owner = variables.required("ENGAGE_OWNER_DATABASE_URL")
    nats = {"ENGAGE_NATS_URL": variables.required("ENGAGE_NATS_URL")}
    store = {name: variables.required(name) for name in _STORE}
    server = _server_of(owner)
    try:
        keys = credentials.load_or_create(credentials_file)
    except OSError as error:
        remedy = "Name a file in a folder that you can write to."
        raise Failure(f"{credentials_file}: {error.strerror}", remedy) from error

    def share(name: str) -> dict[str, str]:
        role = f"engage_{name}"
        database = f"postgresql+psycopg2://{role}:{keys.password(role)}@{server}"
        own = credentials.for_service(name, keys, containers.ADDRESSES)
        return own | nats | {"ENGAGE_DATABASE_URL": database} | (store if name == "hub" else {})

    migration = credentials.for_migration(services, keys, containers.ADDRESSES)
    shares = {name: share(name) for name in services}
    shares["migrate"] = migration | {"ENGAGE_OWNER_DATABASE_URL": owner}
    return {"apiVersion": "v1", "kind": "List", "items": [_secret(*s) for s in shares.items()]}


def _server_of(url: str) -> str:
    """Host, database and options such as `sslmode`: all of the URL but its login."""
    parts = urlsplit(url)
    if not parts.scheme.startswith("postgres") or not parts.hostname or len(parts.path) < 2:
        remedy = "Write it as postgresql://user:password@host/database."
        raise Failure("ENGAGE_OWNER_DATABASE_URL is not a PostgreSQL address", remedy)
    return parts.netloc.rpartition("@")[2] + parts.path + (f"?{parts.query}" if parts.query else "")


def _secret(name: str, values: Mapping[str, str]) -> dict[str, object]:
    return {
        "apiVersion": "v1",
        "kind": "Secret",
        "metadata": {"name": name, "labels": {"app.kubernetes.io/part-of": "engage-hub"}},
        "data": {key: base64.b64encode(value.encode()).decode() for key, value in values.items()},
    }
