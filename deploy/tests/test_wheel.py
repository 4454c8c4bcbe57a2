import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from engage_chassis.runtime.catalog import service_names
from tests.support.api import connect
from tests.support.fleet import Fleet

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    return next(folder.glob("*.whl"))


@pytest.mark.slow
def test_the_wheel_holds_every_file_of_every_package_and_no_tests(wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = set(archive.namelist())
    packages = [*ROOT.glob("*/engage_*"), *ROOT.glob("services/*/engage_*")]
    sources = {
        str(file.relative_to(package.parent))
        for package in packages
        for file in package.rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }

    assert {name for name in shipped if "/bundle/" not in name and "-info/" not in name} == sources


@pytest.mark.slow
def test_the_wheel_runs_the_fleet_outside_the_checkout(wheel, tmp_path):
    venv.create(tmp_path, symlinks=True)
    python = tmp_path / "bin" / "python"
    install = ["pip", "install", "--offline", "--no-cache", "--no-deps", "--python", python, wheel]
    subprocess.run([sys.executable, "-m", "uv", *install], check=True)
    # Borrows the dependencies. A folder named this way has its own .pth files ignored,
    # so the checkout stays out of reach.
    (packages,) = tmp_path.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    command = [str(tmp_path / "bin" / "engage"), "up"]
    alone = {"ENGAGE_WEB_DIR": None, "PYTHONPATH": None}
    with Fleet(command=command, env=alone, demo=True) as fleet, connect(fleet.url) as http:
        assert fleet.services == service_names()
        assert "/static/" in http.get("/").text
        assert http.get("/healthz").status_code == 200
