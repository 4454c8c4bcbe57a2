"""Run one service under gunicorn, the same way on a laptop and in a container."""

import os
import resource
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NoReturn

from engage_launcher import probes
from engage_launcher.processes import Program

OPEN_FILES = 65_536


def raise_open_files() -> None:
    """Each player's socket is a file, and the usual limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))


def command(name: str, bind: str) -> tuple[str, ...]:
    return (
        *(sys.executable, "-P", "-m", "gunicorn"),
        *("--config", "python:engage_chassis.runtime.gunicorn_config"),
        *("--bind", bind),
        f"engage_chassis.runtime.app:create_app({name!r})",
    )


def serve(name: str, bind: str) -> NoReturn:
    raise_open_files()
    os.execv(sys.executable, command(name, bind))


def program(
    name: str, replica: int, bind: str, folder: Path, variables: Callable[[], Mapping[str, str]]
) -> Program:
    health = f"http://{bind}/api/v1/{name}/healthz"
    return Program(
        name=f"{name}-{replica}",
        command=command(name, bind),
        folder=folder,
        environment={**os.environ, "PYTHONUNBUFFERED": "1"},
        variables=variables,
        is_ready=lambda: probes.answers(health),
    )
