"""Which PostgreSQL, NATS, MinIO and nginx the fleet runs."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from engage_launcher import downloads, folders
from engage_launcher.failure import Failure

# A data folder belongs to one major version of PostgreSQL.
SERVERS = ("postgresql 18.*", "nginx >=1.28", "minio-server")
NATS = ("nats-server",)


@dataclass(frozen=True)
class Binaries:
    postgres: Path
    initdb: Path
    nginx: Path
    minio: Path
    nats: Path


def fetch() -> Binaries:
    """Download what the cache lacks. With a full cache this touches no network."""
    prefix = downloads.from_conda("servers", SERVERS, "PostgreSQL, nginx and MinIO")
    if os.geteuid() == 0 and not folders.open_to_everyone(prefix):
        raise Failure(
            f"The servers drop root and then cannot read {prefix}",
            "Set ENGAGE_CACHE_DIR to a folder that every user may enter.",
        )
    return Binaries(
        postgres=prefix / "bin/postgres",
        initdb=prefix / "bin/initdb",
        nginx=prefix / "sbin/nginx",
        minio=prefix / "bin/minio",
        nats=_nats(),
    )


def _nats() -> Path:
    found = shutil.which("nats-server")
    if found and (os.geteuid() != 0 or folders.open_to_everyone(Path(found))):
        return Path(found).resolve()
    if not downloads.is_complete(downloads.debian_folder("nats-server")):
        try:
            return downloads.from_conda("nats", NATS, "NATS") / "bin/nats-server"
        except Failure:
            print("  not available there", flush=True)
    return next(downloads.from_debian("nats-server").glob("usr/*bin/nats-server"))
