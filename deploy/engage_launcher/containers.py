"""What compose.yaml needs from the launcher: its secrets and its gateway configuration."""

from collections.abc import Sequence
from pathlib import Path

from engage_launcher import credentials, entrance, gateway

SERVICE_PORT = 8000
DOCKER_DNS = "127.0.0.11"
ADDRESSES = credentials.Addresses(
    postgres="postgres:5432", nats="nats:4222", minio="minio:9000", internal="gateway:8081"
)


def write_secrets(root: Path, services: Sequence[str]) -> None:
    """Fill one folder per container. Each is a volume that only that container mounts."""
    (root / "setup").mkdir(exist_ok=True)
    keys = credentials.load_or_create(root / "setup" / "credentials.json")
    shares = {
        **{name: credentials.for_service(name, keys, ADDRESSES) for name in services},
        "migrate": credentials.for_migration(services, keys, ADDRESSES),
        "gateway": {"nginx.conf": gateway_config(services, DOCKER_DNS)},
        "postgres": {"password": keys.password(credentials.OWNER)},
        "nats": {"nats.conf": credentials.nats_authorization(keys)},
        "minio": {"password": credentials.minio_password(keys)},
    }
    for container, files in shares.items():
        (root / container).mkdir(exist_ok=True)
        for name, text in files.items():
            (root / container / name).write_text(text)


def gateway_config(services: Sequence[str], resolver: str | None) -> str:
    return gateway.render(
        gateway.Site(
            public="8080",
            internal="8081",
            upstreams={name: [f"{name}:{SERVICE_PORT}"] for name in services},
            web_root="/srv/web",
            scratch="/tmp",
            entrance=entrance.load(),
            resolver=resolver,
            # A container that has vanished refuses nothing, so the wait for it is short.
            connect_seconds=2,
        )
    )
