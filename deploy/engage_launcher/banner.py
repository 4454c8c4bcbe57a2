"""What the operator sees once the fleet is ready."""

import ipaddress
import sys
from collections.abc import Sequence
from pathlib import Path

import segno


def show(
    *, host: str, url: str, lan_url: str, code: str | None, notes: Sequence[str], data: Path
) -> None:
    private = ipaddress.ip_address(host).is_loopback
    lines = [
        f"On this machine: {url}",
        f"On phones: {f'not reachable with --host {host}' if private else lan_url}",
        *([f"Demo event code: {code}"] if code else []),
        *notes,
        f"Data and logs: {data}",
    ]
    print("\nEngage Hub is ready. Ctrl-C stops it.\n")
    link = (url if private else lan_url) + (f"/j/{code}" if code else "")
    segno.make(link, micro=False).terminal(compact=sys.stdout.encoding == "utf-8", border=2)
    print()
    for label, colon, value in (line.partition(": ") for line in lines):
        print(f"  {label + colon:<18}{value}")
    print(flush=True)
