"""When processes share the run, slow files go first, so that all finish together."""

from itertools import groupby

import pytest

# A whole event in one test, or a wait of most of a minute.
_LONG = ("tests/jobs/", "tests/tour/", "tests/faults/test_clients", "tests/faults/test_slow_limits")


def _place(tests):
    # A fleet that is starting takes every core, so those start together, before any live game.
    if hasattr(tests[0].module, "Fleet"):
        return 0
    if tests[0].nodeid.startswith(_LONG):
        return 1
    fixtures = {name for test in tests for name in test.fixturenames}
    return 2 if "browser" in fixtures else 3 if "fleet" in fixtures else 4


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if hasattr(config, "workerinput"):
        files = [list(tests) for _, tests in groupby(items, lambda test: test.path)]
        items[:] = [test for tests in sorted(files, key=_place) for test in tests]
