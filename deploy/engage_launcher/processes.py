"""Start, signal and clear away one program with all the workers it forks."""

import ctypes
import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

NOBODY = 65534
PR_SET_PDEATHSIG = 1
STOP_SECONDS = 10

# A server enters its folder before it drops root and then knows it only by this name, so the
# data may lie where `nobody` could not otherwise go, and no other `nobody` process can reach it.
OWN_FOLDER = "/proc/self/cwd"


@dataclass(frozen=True)
class Program:
    name: str
    command: tuple[str, ...]
    folder: Path
    environment: Mapping[str, str]
    is_ready: Callable[[], bool]
    drops_root: bool = False
    stop_signal: signal.Signals = signal.SIGTERM
    variables: Callable[[], Mapping[str, str]] = dict
    """Added to the environment, and asked for at each start: a restore changes the keys."""


def server_user() -> int | None:
    """The user that servers switch to, if the launcher is root."""
    return NOBODY if os.geteuid() == 0 else None


def hand_over(path: Path) -> Path:
    """Give a file or a whole folder to the servers' user. A copied data folder needs this too."""
    user = server_user()
    if user and path.stat().st_uid != user:
        # The folder itself goes last, so that an interrupted pass is made again.
        for each in (*path.rglob("*"), path):
            os.lchown(each, user, user)
    return path


def spawn(program: Program, log: Path) -> subprocess.Popen[bytes]:
    prctl = ctypes.CDLL(None).prctl
    user = server_user() if program.drops_root else None
    with log.open("ab") as output:
        return subprocess.Popen(
            program.command,
            cwd=program.folder,
            env={**program.environment, **program.variables()},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            user=user,
            group=user,
            extra_groups=[] if user else None,
            # Ctrl-C then reaches the launcher alone, which stops the fleet in order.
            start_new_session=True,
            # If the launcher is killed outright, the kernel stops the program instead.
            preexec_fn=lambda: prctl(PR_SET_PDEATHSIG, int(program.stop_signal)),
        )


def kill_group(pid: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, signal.SIGKILL)


def birth(pid: int) -> str | None:
    """Tells a living process from any later one with the same ID; None once it has ended."""
    try:
        state, *fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return None if state == "Z" else f"{boot}:{fields[18]}"


def end_leftovers(recorded: Iterable[tuple[int, str]]) -> None:
    """Wait for the programs of a killed launcher, which are already stopping, to be gone."""
    deadline = time.monotonic() + STOP_SECONDS
    for pid, born in recorded:
        while birth(pid) == born:
            if time.monotonic() > deadline:
                kill_group(pid)
            time.sleep(0.05)
