"""What compose.yaml needs from the launcher: its secrets and its gateway configuration."""

import ipaddress
import platform
from collections.abc import Sequence
from pathlib import Path

from engage_launcher import credentials, entrance, gateway, network

SERVICE_PORT = 8000
DOCKER_DNS = "127.0.0.11"
# What a rootless engine shows its containers in place of the host's network.
ROOTLESS = ipaddress.ip_network("10.0.2.0/24")
ADDRESSES = credentials.Addresses(
    postgres="postgres:5432", nats="nats:4222", minio="minio:9000", internal="gateway:8081"
)


def write_secrets(root: Path, services: Sequence[str], published: str | None = None) -> None:
    """Fill one folder per container. Each is a volume that only that container mounts."""
    (root / "setup").mkdir(exist_ok=True)
    keys = credentials.load_or_create(root / "setup" / "credentials.json")
    shares = {
        **{name: credentials.for_service(name, keys, ADDRESSES) for name in services},
        "migrate": credentials.for_migration(services, keys, ADDRESSES),
        "gateway": {"nginx.conf": gateway_config(services, DOCKER_DNS)},
        "postgres": {"password": keys.password(credentials.OWNER)},
        "nats": {"nats.conf": credentials.nats_configuration(keys)},
        "minio": {"password": credentials.minio_password(keys)},
    }
    (root / "hub" / "ENGAGE_LAN_URL").unlink(missing_ok=True)
    if published and (found := lan_url(published)):
        shares["hub"]["ENGAGE_LAN_URL"] = found
    for container, files in shares.items():
        (root / container).mkdir(exist_ok=True)
        for name, text in files.items():
            (root / container / name).write_text(text)


def lan_url(published: str) -> str:
    """Where phones find the gateway, seen from the host's own network. Empty if unknown."""
    host, _, port = published.rpartition(":")
    # Docker Desktop's host is a virtual machine, whose address no phone can reach.
    if any(mark in platform.release() for mark in ("linuxkit", "microsoft")):
        return ""
    found = ipaddress.ip_address(host.strip("[]") or "0.0.0.0")
    if found.is_unspecified:
        found = ipaddress.ip_address(network.advertised_host(str(found)))
    if found.is_loopback or found in ROOTLESS or not port.isdecimal() or int(port) == 0:
        return ""
    return f"{entrance.load().scheme}://{network.authority(str(found), int(port))}"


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
