"""Retake the manual's pictures, or save every screen in every language, brand and size."""

import argparse
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.api import Client, connect
from tests.support.browser import PATIENCE_MS, launch
from tests.support.fleet import Fleet
from tests.support.screens import LAPTOP, PROJECTOR
from tests.tour.pictures import retake
from tests.tour.route import walks_to
from tests.tour.venue import Venue
from tests.tour.visit import BRANDS, LANGUAGES, PHONE, Tour

MANUAL = Path(__file__).parents[2] / "docs" / "images"
# What timers show. No screen takes this long to save.
SECONDS = 60


def save(page, file):
    """The whole page, unless a dialog or a menu is open over it."""
    whole = not page.locator("dialog[open], [role=menu]").count()
    if whole:
        # Or the bars that stay in place would be drawn half-way down.
        page.evaluate("scrollTo(0, 0)")
    page.screenshot(path=file, quality=85, full_page=whole)


def save_all(tour, language, folder, screens):
    for walk in walks_to(screens):
        for brand in BRANDS:
            for screen, visit in tour.take(walk, language, brand):
                for size in (PHONE, LAPTOP, PROJECTOR) if screen.startswith(tuple(screens)) else ():
                    visit.resize(size)
                    file = folder / f"{screen}.{language}.{brand}.{size[0]}.jpg"
                    save(visit.page, file)
                    yield file


def options():
    parser = argparse.ArgumentParser(prog="bin/screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="save every screen here instead")
    parser.add_argument(
        "screens",
        nargs="*",
        metavar="SCREEN",
        help="with --all: only screens whose names begin so, such as stage or player-wheel",
    )
    given = parser.parse_args()
    if given.screens and not given.all:
        parser.error("screens can be chosen only with --all DIR")
    for screen in given.screens:
        if not walks_to([screen]):
            names = ", ".join(walk.name for walk in walks_to([""]))
            parser.error(f"no screen begins with {screen}. They begin with: {names}")
    return given


def main():
    given = options()
    expect.set_options(timeout=PATIENCE_MS)
    with (
        Fleet(env={"ENGAGE_PUBLIC_URL": "http://example.com"}) as fleet,
        connect(fleet.url) as http,
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
    ):
        login = {"email": fleet.admin_email, "password": fleet.admin_password}
        admin = Client(http, Client(http).post("/hub/login", login)["token"])
        for language in LANGUAGES:
            with closing(Tour(browser, fleet.url, Venue(fleet, admin, language, SECONDS))) as tour:
                if given.all:
                    files = save_all(tour, language, given.all, given.screens or [""])
                else:
                    files = retake(tour, language, MANUAL)
                for file in files:
                    print(file, flush=True)


main()
