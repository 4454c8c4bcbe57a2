"""Fetch programs once into the cache, without root and without changing the machine.

Only the standard library is imported here: the build hook and a new checkout use
this module before any dependency is installed.
"""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from engage_launcher import folders
from engage_launcher.failure import Failure, last_line

RETRY = "Check the internet connection (or set HTTPS_PROXY) and run this again."


def conda_folder(name: str, specs: tuple[str, ...]) -> Path:
    return folders.cache() / f"{name}-{hashlib.sha256(' '.join(specs).encode()).hexdigest()[:8]}"


def debian_folder(package: str) -> Path:
    return folders.cache() / f"debian-{package}"


def is_complete(folder: Path) -> bool:
    return (folder / ".complete").exists()


def from_conda(name: str, specs: tuple[str, ...], title: str) -> Path:
    """The folder that holds these conda-forge packages."""

    def fetch(folder: Path) -> None:
        print(f"Downloading {title} from conda-forge", flush=True)
        report = Path(f"{folder}.error")
        report.unlink(missing_ok=True)
        script = [sys.executable, "-P", str(folders.PACKAGE / "conda.py")]
        done = subprocess.run([*script, str(folder), *specs], stdout=sys.stdout, umask=0o022)
        if done.returncode:
            cause = report.read_text()[:200] if report.exists() else "the download stopped"
            raise Failure(f"Could not download {title}: {cause}", RETRY)

    return _once(conda_folder(name, specs), fetch)


def from_debian(package: str) -> Path:
    """The folder that holds one unpacked package of this Debian or Ubuntu machine's release."""

    def fetch(folder: Path) -> None:
        if not shutil.which("apt-get"):
            raise Failure(f"Could not download {package}", "Install it and run this again.")
        print(f"Downloading {package} with apt", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, "lists/partial").mkdir(parents=True)
            apt = ["apt-get", "-q", f"-oDir::State::Lists={scratch}/lists"]
            apt += [f"-oDir::Cache={scratch}", "-oDebug::NoLocking=1"]
            # One unreachable source fails the update, yet the others may have the package.
            subprocess.run([*apt, "update"], capture_output=True)
            done = subprocess.run(
                [*apt, "download", package], cwd=scratch, capture_output=True, text=True
            )
            if done.returncode:
                raise Failure(f"Could not download {package}: {last_line(done.stderr)}", RETRY)
            archive = next(Path(scratch).glob("*.deb"))
            subprocess.run(["dpkg-deb", "-x", archive, folder], check=True, umask=0o022)

    return _once(debian_folder(package), fetch)


def _once(folder: Path, fetch: Callable[[Path], None]) -> Path:
    if is_complete(folder):
        return folder
    try:
        if not folder.parent.exists():
            folder.parent.mkdir(parents=True, exist_ok=True)
            folder.parent.chmod(0o755)
        with folders.locked(folder.parent / "lock"):
            if not is_complete(folder):
                shutil.rmtree(folder, ignore_errors=True)
                fetch(folder)
                (folder / ".complete").touch()
    except OSError as error:
        remedy = "Set ENGAGE_CACHE_DIR to a folder you can write to."
        raise Failure(f"Could not write to {folder.parent}: {error.strerror}", remedy) from error
    return folder
