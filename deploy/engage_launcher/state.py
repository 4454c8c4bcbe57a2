"""What a running fleet writes down about itself, for its next start and for the tests."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from engage_launcher import folders
from engage_launcher.failure import Failure


@dataclass(frozen=True)
class State:
    url: str
    internal_url: str
    replicas: dict[str, list[str]]
    variables: dict[str, dict[str, str]]
    # By program name: its process ID, and `processes.birth` of that ID.
    running: dict[str, tuple[int, str]] = field(default_factory=dict)
    ready: bool = False


def run_folder(data: Path) -> Path:
    return data / "run"


def held_folder(data: Path) -> Path:
    return run_folder(data) / "held"


def write(data: Path, state: State) -> None:
    folders.write_private(run_folder(data) / "state.json", json.dumps(asdict(state)))


def write_scrape_targets(path: Path, replicas: dict[str, list[str]]) -> None:
    """For Prometheus's `file_sd_configs`: the replicas have new ports at each start."""
    groups = [{"labels": {"service": name}, "targets": at} for name, at in replicas.items()]
    try:
        path.write_text(json.dumps(groups, indent=2))
    except OSError as error:
        remedy = "Name another file in ENGAGE_SCRAPE_TARGETS."
        raise Failure(f"Cannot write {path}: {error.strerror}", remedy) from error


def read(data: Path) -> State | None:
    try:
        return State(**json.loads((run_folder(data) / "state.json").read_text()))
    except (FileNotFoundError, ValueError, TypeError):
        return None
