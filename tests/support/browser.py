"""Chromium, and pages that fail their test when a script throws or the CSP is broken."""

import shutil
from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, Playwright, expect, sync_playwright

from tests.support.fleet import Fleet

BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PATIENCE_MS = 30_000
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  reportViolation(`CSP: ${event.violatedDirective} blocked ${event.blockedURI}`));
"""


def launch(playwright: Playwright) -> Browser:
    found = filter(None, map(shutil.which, BROWSERS))
    return playwright.chromium.launch(
        executable_path=next(found, None), args=["--disable-gpu", "--disable-quic"]
    )


# Playwright keeps an event loop running in this thread, which would break a later asyncio.run.
@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(
    browser: Browser, fleet: Fleet, request: pytest.FixtureRequest
) -> Iterator[Callable[..., Page]]:
    """Each call is another person's device: a page with storage of its own.

    Animating with no GPU takes a third of a test's time, so pages ask for reduced motion unless
    the test is marked `motion`.
    """
    moving = request.node.get_closest_marker("motion") is not None
    contexts: list[BrowserContext] = []
    faults: list[str] = []

    def open_one(
        size: tuple[int, int] = (360, 640), locale: str = "es-CO", touch: bool = True
    ) -> Page:
        context = browser.new_context(
            base_url=fleet.url,
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            has_touch=touch,
            reduced_motion="no-preference" if moving else "reduce",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda thrown: faults.append(f"Uncaught: {thrown.error}"))
        context.expose_function("reportViolation", lambda text: faults.append(text))
        context.add_init_script(REPORT_VIOLATIONS)
        return context.new_page()

    yield open_one
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)
