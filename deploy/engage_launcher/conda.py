"""Install conda-forge packages into a folder: `python conda.py FOLDER SPEC...`.

It runs as a process of its own, so that Ctrl-C ends a download at once and the
launcher does not keep the solver's threads and memory for the length of an event.
"""

import asyncio
import os
import sys
from pathlib import Path

from rattler import VirtualPackage, install, solve


async def fetch(prefix: Path, specs: list[str]) -> None:
    channel = os.environ.get("ENGAGE_CONDA_CHANNEL") or "conda-forge"
    records = await solve([channel], specs, virtual_packages=VirtualPackage.detect())
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(f"  {len(records)} packages, {megabytes:.0f} MB", flush=True)
    await install(records, prefix, cache_dir=prefix.parent / "packages", execute_link_scripts=False)


if __name__ == "__main__":
    status = 0
    try:
        asyncio.run(fetch(Path(sys.argv[1]), sys.argv[2:]))
    except Exception as error:
        # The progress bars own stderr, so the cause goes where the caller looks for it.
        Path(f"{sys.argv[1]}.error").write_text(" ".join(str(error).split()))
        status = 1
    # The solver's threads can outlive the interpreter and crash an orderly exit.
    os._exit(status)
