"""Follow docs/games.md in a copy of the checkout, and run the new game's tests there."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engage_launcher import frontend

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "dice"
PAGE = (ROOT / "docs" / "games.md").read_text()
# The other games stay behind: nothing may need them, and they would only slow the build.
COPIED = ("chassis", "deploy", "services/hub", "services/ranking", "tests", "web")


def blocks(*languages):
    return re.findall(rf"^```(?:{'|'.join(languages)})\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


def patched(text, diff):
    """Each hunk is a line of context, then lines to add after it."""
    for context, added in re.findall(r"^ (.*\n)((?:\+.*\n)+)", diff, re.MULTILINE):
        assert text.count(f"\n{context}") == 1, context
        text = text.replace(f"\n{context}", f"\n{context}" + re.sub(r"(?m)^\+", "", added))
    return text


@pytest.fixture
def checkout(tmp_path):
    root, built = tmp_path / "checkout", shutil.ignore_patterns("__pycache__", "dist")
    for folder in COPIED:
        shutil.copytree(ROOT / folder, root / folder, ignore=built)
    for file in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(file, root)
    (root / "node_modules").symlink_to(ROOT / "node_modules")
    return root


@pytest.mark.slow
def test_one_folder_and_its_lines_in_compose_make_a_game(checkout, tmp_path):
    shutil.copytree(EXAMPLE, checkout / "services" / "dice")
    compose = checkout / "compose.yaml"
    compose.write_text(patched(compose.read_text(), *blocks("diff")))

    # What `bin/test` does for a new folder: it builds the front end, and puts it on the path.
    frontend.build(checkout, checkout / "web" / "dist")
    variables = {
        "PYTHONPATH": str(checkout / "services" / "dice"),
        "ENGAGE_WEB_DIR": str(checkout / "web" / "dist"),
        "ENGAGE_GAMES": "dice",
    }
    suites = (
        "services/dice",
        "chassis/tests/conformance",
        "tests/test_permissions.py",
        "deploy/tests/test_compose_file.py",
    )
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-v", "-k", "dice", f"--basetemp={tmp_path}/run", *suites],
        cwd=checkout,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )

    assert done.returncode == 0, done.stdout[-8000:] + done.stderr[-2000:]
    for suite in (*suites, "services/dice/tests/test_screens.py"):
        assert re.search(rf"^{suite}.* PASSED", done.stdout, re.MULTILINE), suite


def test_the_page_quotes_the_example_as_it_is():
    kinds = (".py", ".toml", ".ts", ".tsx")
    files = [file.read_text() for file in EXAMPLE.rglob("*") if file.suffix in kinds]
    quoted = blocks("python", "toml", "tsx?")

    assert quoted
    assert [block for block in quoted if not any(block in file for file in files)] == []
