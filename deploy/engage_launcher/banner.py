"""What the operator sees once the fleet is ready."""

import ipaddress
import sys
from collections.abc import Sequence
from pathlib import Path

import segno


def show(
    *, host: str, url: str, lan_url: str, code: str | None, notes: Sequence[str], data: Path
) -> None:
    lines = [f"On this machine:  {url}"]
    if ipaddress.ip_address(host).is_loopback:
        lan_url = url
        lines.append(f"Phones cannot connect, because --host is {host}.")
    else:
        lines.append(f"On phones:        {lan_url}")
    lines += [f"Demo event code:  {code}"] if code else []
    lines += [*notes, f"Data and logs:    {data}"]

    print("\nEngage Hub is ready. Ctrl-C stops it.\n")
    qr = segno.make(f"{lan_url}/j/{code}" if code else lan_url, micro=False)
    qr.terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
    print("", *(f"  {line}" for line in lines), "", sep="\n", flush=True)
