"""An installation's secrets, made on its first start, and who is given which."""

import hmac
import json
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from engage_launcher import folders

FILE = "credentials.json"
DATABASE = "engage"
OWNER = "postgres"
ACCOUNT = "engage"
# Tokens, stored replies and keyed digests depend on these, so they travel with the data.
IDENTITY = ("ENGAGE_SIGNING_KEY", "ENGAGE_VERIFY_KEY", "ENGAGE_SERVICE_TOKEN")


@dataclass(frozen=True)
class Credentials:
    seed: str
    signing_key: str
    verify_key: str
    service_token: str | None = None
    """Set when it came with a backup."""

    def password(self, purpose: str) -> str:
        """Derived, so that a service added by an upgrade has one without a new file."""
        return hmac.new(self.seed.encode(), purpose.encode(), "sha256").hexdigest()


@dataclass(frozen=True)
class Addresses:
    """Where the servers listen, each as host:port."""

    postgres: str
    nats: str
    minio: str
    internal: str


def load_or_create(path: Path) -> Credentials:
    if not path.exists():
        key = Ed25519PrivateKey.generate()
        pem = serialization.Encoding.PEM
        private = key.private_bytes(
            pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
        made = Credentials(secrets.token_hex(32), private.decode(), public.decode())
        folders.write_private(path, json.dumps(asdict(made)))
    return Credentials(**json.loads(path.read_text()))


def of_folder(data: Path) -> Credentials:
    return load_or_create(data / FILE)


def adopt(path: Path, identity: Mapping[str, str]) -> None:
    """Take another installation's identity. The passwords of this one's servers stay."""
    signing, verify, token = (identity[name] for name in IDENTITY)
    keys = load_or_create(path)
    adopted = replace(keys, signing_key=signing, verify_key=verify, service_token=token)
    folders.write_private(path, json.dumps(asdict(adopted)))


def for_service(name: str, keys: Credentials, at: Addresses) -> dict[str, str]:
    role = f"engage_{name}"
    variables = {
        "ENGAGE_DATABASE_URL": _database_url(role, keys, at),
        "ENGAGE_NATS_URL": f"nats://{ACCOUNT}:{keys.password('nats')}@{at.nats}",
        "ENGAGE_INTERNAL_URL": f"http://{at.internal}",
        "ENGAGE_SERVICE_TOKEN": keys.service_token or keys.password("services"),
        "ENGAGE_VERIFY_KEY": keys.verify_key,
    }
    if name == "hub":
        variables |= {
            "ENGAGE_SIGNING_KEY": keys.signing_key,
            "ENGAGE_S3_ENDPOINT": f"http://{at.minio}",
            "ENGAGE_S3_ACCESS_KEY": ACCOUNT,
            "ENGAGE_S3_SECRET_KEY": minio_password(keys),
        }
    return variables


def for_migration(names: Iterable[str], keys: Credentials, at: Addresses) -> dict[str, str]:
    return {
        "ENGAGE_OWNER_DATABASE_URL": _database_url(OWNER, keys, at),
        **{password_variable(name): keys.password(f"engage_{name}") for name in names},
    }


def password_variable(service: str) -> str:
    return f"ENGAGE_DATABASE_PASSWORD_{service.upper()}"


def minio_password(keys: Credentials) -> str:
    return keys.password("minio")[:40]


def nats_configuration(keys: Credentials) -> str:
    """Left to size its store by the free disk, NATS would refuse our stream below 2.7 GB."""
    return (
        f'authorization {{ user: "{ACCOUNT}", password: "{keys.password("nats")}" }}\n'
        "jetstream { max_file_store: 4GB }\n"
    )


def _database_url(role: str, keys: Credentials, at: Addresses) -> str:
    return f"postgresql+psycopg2://{role}:{keys.password(role)}@{at.postgres}/{DATABASE}"
