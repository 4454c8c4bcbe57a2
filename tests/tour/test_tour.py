"""Every screen, in one language and brand each. `bin/screenshots --all` shows the rest."""

from contextlib import closing
from itertools import cycle

import pytest

from tests.support.api import Client, connect
from tests.support.screens import PROJECTOR
from tests.tour.checks import faults
from tests.tour.route import WALKS
from tests.tour.venue import Venue
from tests.tour.visit import Tour, Walk

TURNS = [("es", "default"), ("en", "light"), ("es", "light"), ("en", "default")]
SPOIL = """() => {
  const main = document.querySelector(".stage-main");
  main.insertAdjacentHTML("beforeend", "<button></button><p>undefined</p>");
  Object.assign(main.lastChild.style, { flex: "none", height: "200vh", fontSize: "9px" });
  document.body.style.cssText = "width: 200vw; height: 1px";
  console.error("planted");
  return fetch(elsewhere).catch(() => {});
}""".replace("elsewhere", "`http://localhost:${location.port}/livez`")


@pytest.fixture(scope="module")
def tour(fleet, admin_token, browser):
    with connect(fleet.url, "127.2.0.1") as http:
        venue = Venue(fleet, Client(http, admin_token))
        with closing(Tour(browser, fleet.url, venue)) as tour:
            yield tour


@pytest.mark.parametrize(
    ("walk", "language", "brand"),
    [
        pytest.param(walk, *turn, id="-".join((walk.name, *turn)))
        for walk, turn in zip(WALKS, cycle(TURNS))
    ],
)
@pytest.mark.slow
def test_each_screen_is_accessible_quiet_and_fits(tour, walk, language, brand):
    found = [
        fault
        for screen, visit in tour.take(walk, language, brand)
        for fault in faults(screen, visit, walk.sizes)
    ]

    assert not found, "\n\n".join(found)


@pytest.mark.slow
def test_the_checks_notice_a_spoilt_screen(tour):
    def steps(visit):
        visit.open(f"/stage/events/{tour.venue.empty.id}", ".empty")
        visit.page.evaluate(SPOIL)
        yield "spoilt"

    walk = Walk("stage-planted", steps, (PROJECTOR,))
    (found,) = [
        "\n".join(faults(screen, visit, walk.sizes))
        for screen, visit in tour.take(walk, "es", "default")
    ]

    for expected in ("button-name", "Says undefined", "Too small", "Runs off", "too wide"):
        assert expected in found
    assert "Console: planted" in found
    # The content security policy stops the request before it is made, and says so.
    assert "http://localhost:" in found
