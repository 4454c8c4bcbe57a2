"""A two-day sales convention in Bogotá, run from the screens alone.

Staff and three sellers have a browser. The other 43 make the calls that a phone without sockets
makes, and the sponsor's game uses its key.
"""

import pytest

from tests.jobs.convention.cast import Convention
from tests.jobs.convention.first_day import (
    a_poll_is_revealed_and_a_cloud_fills,
    everyone_scans_at_once,
    the_trivia_survives_locked_phones_a_wrong_key_and_a_dead_laptop,
)
from tests.jobs.convention.preparing import (
    the_crew_rehearses_and_it_is_cleared,
    the_event_is_built_and_its_qr_printed,
)
from tests.jobs.convention.second_day import (
    next_morning_marta_borrows_a_phone,
    one_juan_is_erased_on_request,
    the_podium_is_revealed_and_the_client_gets_its_files,
)
from tests.jobs.convention.standings import nothing_rolls_over_at_seven, the_ranking_is_fair
from tests.support import panel, phones


@pytest.fixture
def open_phone(open_page):
    return lambda: phones.lockable(open_page())


@pytest.mark.slow
def test_a_two_day_sales_convention(
    fleet, member, organisation, anyone, sql, open_page, open_phone, tmp_path
):
    producer = member("client", organisation("Aurora"))
    show = Convention(open_page(panel.DESK, touch=False), producer.email, anyone)

    the_event_is_built_and_its_qr_printed(show, open_page)
    the_crew_rehearses_and_it_is_cleared(show, open_phone)
    everyone_scans_at_once(show, open_phone)
    the_trivia_survives_locked_phones_a_wrong_key_and_a_dead_laptop(show, open_page, open_phone)
    a_poll_is_revealed_and_a_cloud_fills(show)
    the_ranking_is_fair(show, sql, fleet)
    nothing_rolls_over_at_seven(show, sql)
    next_morning_marta_borrows_a_phone(show, sql)
    the_podium_is_revealed_and_the_client_gets_its_files(show, tmp_path)
    one_juan_is_erased_on_request(show)
