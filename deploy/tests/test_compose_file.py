import re
from pathlib import Path

import pytest

from engage_chassis.runtime.catalog import service_names

COMPOSE = (Path(__file__).resolve().parents[2] / "compose.yaml").read_text()


@pytest.mark.parametrize("name", service_names())
def test_every_service_has_its_container_and_its_secrets(name):
    assert re.search(rf"^  {name}:\n.*\n +command: \[serve, {name}\]", COMPOSE, re.MULTILINE)
    assert f"secrets-{name}:/secrets/{name}" in COMPOSE
    assert f"secrets-{name}:/run/engage:ro" in COMPOSE
