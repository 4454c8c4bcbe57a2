"""The steps of test_convention.py, in the order of the event."""

import pytest

_STEPS = ("preparing", "first_day", "standings", "second_day")
pytest.register_assert_rewrite(*(f"{__name__}.{module}" for module in _STEPS))
