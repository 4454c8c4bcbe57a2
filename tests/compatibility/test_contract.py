"""This version against what each release promised."""

import os

import pytest

from tests.compatibility.breaks import breaks
from tests.compatibility.names import promised_names
from tests.compatibility.releases import RELEASES, read

PROMISED = [(release, service) for release in RELEASES for service in release.services]


def test_a_release_is_recorded():
    """Or the tests beside this one would pass by having nothing to run on."""
    assert {"hub", "ranking"} < {service for _, service in PROMISED}


@pytest.mark.parametrize(("release", "service"), PROMISED, ids=str)
def test_the_api_keeps_what_was_released(release, service, fleet, anyone):
    if os.environ.get("ENGAGE_GAMES") and service not in fleet.services:
        pytest.skip("ENGAGE_GAMES leaves it out")

    assert breaks(read(release.openapi(service)), anyone.get(f"/{service}/openapi.json")) == []


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_no_released_refusal_command_variable_or_metric_is_gone(release):
    released = release.names.read_text().splitlines()

    kinds = {line.split()[0] for line in released}
    assert kinds == {"command", "gateway", "metric", "refusal", "variable"}
    assert set(released) - set(promised_names()) == set()


def test_a_refusal_has_one_status_in_every_service():
    codes = [line.split()[1] for line in promised_names() if line.startswith("refusal ")]

    assert {code for code in codes if codes.count(code) > 1} == set()
