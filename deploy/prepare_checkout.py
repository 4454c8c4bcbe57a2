"""Make a checkout runnable: `prepare_checkout.py [dev] [web] [browser]`.

It starts on a bare Python, skips every step that is already current, and prints on its
standard output only the PATH that the caller should go on with.
"""

import hashlib
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import tomllib
import venv
from contextlib import redirect_stdout
from pathlib import Path

from engage_launcher import downloads, folders, frontend
from engage_launcher.failure import Failure, last_line

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / "bin" / "python"


def run(*command: str | Path, failure: str) -> None:
    done = subprocess.run(command, cwd=ROOT, stdout=sys.stderr, stderr=subprocess.PIPE, text=True)
    if done.returncode:
        log = VENV / "setup.log"
        log.write_text(done.stderr)
        raise Failure(f"{failure}: {last_line(done.stderr)} (more in {log})", downloads.RETRY)


def ensure_pip() -> None:
    if (VENV / "bin" / "pip").exists():
        return
    if importlib.util.find_spec("ensurepip"):
        bootstrap = subprocess.run(
            [PYTHON, "-m", "ensurepip", "--default-pip"], capture_output=True
        )
        if bootstrap.returncode == 0:
            return
    # Debian and Ubuntu leave ensurepip out of their Python. A pip wheel can install itself.
    wheel = next(downloads.from_debian("python3-pip-whl").rglob("pip-*.whl"))
    run(PYTHON, wheel / "pip", "install", "-q", "--no-index", wheel, failure="Could not set up pip")


def install_python_packages(*, dev: bool) -> None:
    manifest = tomllib.loads((ROOT / "pyproject.toml").read_text())
    services = sorted(ROOT.glob("services/*/engage_*"))
    pins = (ROOT / "constraints.txt").read_text()
    steps = {"project": (["-e", "."], [manifest["project"], ROOT, services])}
    if dev:
        steps["dev"] = (manifest["dependency-groups"]["dev"], [])
    for name, (arguments, inputs) in steps.items():
        stamp = VENV / f"{name}.stamp"
        digest = hashlib.sha256(repr((arguments, inputs, pins)).encode()).hexdigest()
        if stamp.exists() and stamp.read_text() == digest:
            continue
        print(f"Installing Python packages ({name}), about a minute the first time", flush=True)
        ensure_pip()
        pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
        run(*pip, "-c", "constraints.txt", *arguments, failure="Could not install Python packages")
        stamp.write_text(digest)


def install_browser() -> None:
    """Debian's headless shell opens a page three times as fast as the whole browser does."""
    if shutil.which("chromium-headless-shell"):
        return
    failure = "Could not install Chromium"
    if os.geteuid() == 0 and platform.freedesktop_os_release()["ID"] == "debian":
        apt = ("apt-get", "-qq", "-oDPkg::Lock::Timeout=300")
        subprocess.run([*apt, "update"], stdout=sys.stderr)
        packages = ("chromium-headless-shell", "fonts-noto-color-emoji")
        run(*apt, "install", "-y", "--no-install-recommends", *packages, failure=failure)
    elif not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        run(PYTHON, "-m", "playwright", "install", "chromium", failure=failure)


def prepare(wanted: list[str]) -> str:
    path = os.environ["PATH"]
    with folders.locked(VENV / "setup.lock"):
        install_python_packages(dev="dev" in wanted)
        if "dev" in wanted:
            frontend.install_packages(ROOT)
            path = frontend.node_path()
        if "browser" in wanted:
            install_browser()
        if "web" in wanted:
            frontend.build(ROOT, folders.web_root())
    return f"{VENV / 'bin'}:{path}"


def main() -> None:
    if Path(sys.prefix).resolve() != VENV.resolve():
        if not PYTHON.exists():
            venv.create(VENV, symlinks=True, clear=True)
        os.execv(PYTHON, [str(PYTHON), *sys.argv])
    try:
        with redirect_stdout(sys.stderr):
            path = prepare(sys.argv[1:])
    except Failure as failure:
        sys.exit(f"engage: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)
    print(path)


if __name__ == "__main__":
    main()
