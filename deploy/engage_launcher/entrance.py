"""How people reach the gateway: with its own certificate, or through the operator's proxies."""

import ipaddress
import os
import re
import ssl
from dataclasses import dataclass
from pathlib import Path

from engage_launcher.failure import Failure

_ORIGIN = re.compile(r"https?://[\w.:\[\]-]+/?")


@dataclass(frozen=True)
class Entrance:
    certificate: str | None = None
    key: str | None = None
    proxies: tuple[str, ...] = ()
    public_url: str | None = None

    @property
    def scheme(self) -> str:
        return "https" if self.certificate else "http"


def load() -> Entrance:
    """All of it is written into nginx's configuration, so all of it is checked first."""
    certificate, key = _file("ENGAGE_TLS_CERTIFICATE"), _file("ENGAGE_TLS_KEY")
    if certificate and key:
        _check_pair(certificate, key)
    elif certificate or key:
        missing = "ENGAGE_TLS_KEY" if certificate else "ENGAGE_TLS_CERTIFICATE"
        raise Failure(f"{missing} is not set", "HTTPS needs both a certificate and its key.")
    return Entrance(certificate, key, _proxies(), _public_url())


def _file(name: str) -> str | None:
    if not (given := os.environ.get(name)):
        return None
    # Not resolved: a renewal usually moves a link.
    path = Path(given).absolute()
    if re.search(r'["$\\\n]', str(path)):
        raise Failure(f"{name}: nginx cannot read that path", 'Choose one without ", $ or \\.')
    try:
        path.read_bytes()
    except OSError as error:
        remedy = f"Name a PEM file that user {os.geteuid()} may read."
        raise Failure(f"{name}: {path}: {error.strerror}", remedy) from error
    return str(path)


def _check_pair(certificate: str, key: str) -> None:
    try:
        # Without a password, OpenSSL would wait for one on the terminal.
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key, password="")
    except ssl.SSLError as error:
        if error.reason == "KEY_VALUES_MISMATCH":
            cause = "ENGAGE_TLS_KEY is not the key of ENGAGE_TLS_CERTIFICATE"
            raise Failure(cause, "Use the two files that were issued together.") from error
        cause = "ENGAGE_TLS_CERTIFICATE and ENGAGE_TLS_KEY are not a certificate and a key"
        raise Failure(cause, "Both must be PEM, and the key must have no passphrase.") from error


def _proxies() -> tuple[str, ...]:
    listed = os.environ.get("ENGAGE_TRUSTED_PROXIES", "").replace(",", " ").split()
    try:
        return tuple(str(ipaddress.ip_network(each, strict=False)) for each in listed)
    except ValueError as error:
        remedy = "List addresses or ranges, such as 10.0.0.5,172.16.0.0/12."
        raise Failure(f"ENGAGE_TRUSTED_PROXIES: {error}", remedy) from error


def _public_url() -> str | None:
    url = os.environ.get("ENGAGE_PUBLIC_URL")
    if url and not _ORIGIN.fullmatch(url):
        remedy = "Give a scheme and a host with no path, such as https://games.example.com."
        raise Failure(f"ENGAGE_PUBLIC_URL is {url!r}", remedy)
    return url.rstrip("/") if url else None
