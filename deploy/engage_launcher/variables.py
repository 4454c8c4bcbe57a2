"""Read configuration as the services do: a variable, or its file in ENGAGE_SECRETS_DIR."""

import difflib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from engage_launcher import servers
from engage_launcher.failure import Failure

# Every variable that anything reads, as docs/configuration.md lists them.
KNOWN = (
    "ENGAGE_ADMIN_EMAIL",
    "ENGAGE_ADMIN_PASSWORD",
    "ENGAGE_BUILD_NETWORK",
    "ENGAGE_CACHE_DIR",
    "ENGAGE_CONDA_CHANNEL",
    "ENGAGE_COUNTRY_DATABASE",
    "ENGAGE_DATABASE_PASSWORD_<SERVICE>",
    "ENGAGE_DATABASE_URL",
    "ENGAGE_GAMES",
    "ENGAGE_INTERNAL_URL",
    "ENGAGE_LAN_URL",
    "ENGAGE_LOG_LEVEL",
    "ENGAGE_MAX_REPLICAS",
    "ENGAGE_NATS_URL",
    "ENGAGE_OWNER_DATABASE_URL",
    "ENGAGE_PORT",
    "ENGAGE_PUBLIC_URL",
    "ENGAGE_QUICK_ROOMS",
    "ENGAGE_S3_ACCESS_KEY",
    "ENGAGE_S3_BUCKET",
    "ENGAGE_S3_ENDPOINT",
    "ENGAGE_S3_REGION",
    "ENGAGE_S3_SECRET_KEY",
    "ENGAGE_SCRAPE_TARGETS",
    "ENGAGE_SECRETS_DIR",
    "ENGAGE_SERVICE_TOKEN",
    "ENGAGE_SIGNING_KEY",
    "ENGAGE_TLS_CERTIFICATE",
    "ENGAGE_TLS_KEY",
    "ENGAGE_TRUSTED_PROXIES",
    "ENGAGE_VERIFY_KEY",
    "ENGAGE_WEB_DIR",
)


def everything(*folders: Path) -> dict[str, str]:
    """A variable wins over a file of the same name."""
    if chosen := os.environ.get("ENGAGE_SECRETS_DIR"):
        folders = (Path(chosen), *folders)
    files = (file for folder in folders for file in folder.glob("ENGAGE_*"))
    given = {name: value for name, value in os.environ.items() if name.startswith("ENGAGE_")}
    return {file.name: file.read_text().strip() for file in files} | {
        name: value for name, value in given.items() if value
    }


def required(name: str) -> str:
    if value := everything().get(name):
        return value
    raise Failure(f"{name} is not set", "Set it as docs/configuration.md describes.")


def max_replicas() -> int:
    given = os.environ.get("ENGAGE_MAX_REPLICAS") or str(servers.MAX_REPLICAS)
    if not given.isdecimal() or not 1 <= int(given) <= 100:
        raise Failure(f"ENGAGE_MAX_REPLICAS is {given!r}", "Set it to a number from 1 to 100.")
    return int(given)


def doubts(names: Iterable[str]) -> Iterator[str]:
    """A misspelt name would otherwise leave its default in force without a word."""
    for name in sorted(names):
        listed = re.sub(r"(?<=^ENGAGE_DATABASE_PASSWORD_)\w+", "<SERVICE>", name)
        if name.startswith("ENGAGE_") and listed not in KNOWN:
            near = difflib.get_close_matches(name, KNOWN, n=1, cutoff=0.8)
            yield f"{name} is not a setting." + (f" Did you mean {near[0]}?" if near else "")
