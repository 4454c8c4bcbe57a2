"""Read configuration as the services do: a variable, or its file in ENGAGE_SECRETS_DIR."""

import os
from pathlib import Path

from engage_launcher.failure import Failure


def required(name: str) -> str:
    if value := os.environ.get(name):
        return value
    folder = os.environ.get("ENGAGE_SECRETS_DIR")
    if folder and Path(folder, name).is_file():
        return Path(folder, name).read_text().strip()
    raise Failure(f"{name} is not set", "Set it, or use `engage up`, which does this step itself.")
