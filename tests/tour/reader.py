"""Someone who has the organiser's guide open, and finds on screen what it puts in bold."""

import re
from pathlib import Path

from playwright.sync_api import expect

DOCS = Path(__file__).parents[2] / "docs"
GUIDES = {"en": "guide.md", "es": "guia.md"}
PRESSED = ("button", "link", "tab", "menuitem", "radio")


def labels_in(language):
    """In reading order, after the opening that explains the bold type."""
    _, steps = (DOCS / GUIDES[language]).read_text(encoding="utf-8").split("\n## ", 1)
    paths = re.findall(r"\*\*(.+?)\*\*", steps)
    return [label for path in paths for label in path.split(" → ") if label != "⋯"]


class Reader:
    """Steps name a label in English. In Spanish, it is the one at the same place in the guide."""

    def __init__(self, page, language):
        self.page = page
        self._said = dict(zip(labels_in("en"), labels_in(language), strict=True))
        self.unseen = set(self._said)

    def say(self, label):
        self.unseen.discard(label)
        return self._said[label]

    def _scope(self, page):
        dialog = (page or self.page).get_by_role("dialog")
        return dialog if dialog.count() else page or self.page

    def press(self, *labels, on=None):
        for label in labels:
            # A button's name may go on to say what it acts on.
            name = re.compile(f"(^|: ){re.escape(self.say(label))}($|:| \\d)")
            scope = self._scope(on)
            found, *others = (scope.get_by_role(role, name=name) for role in PRESSED)
            for other in others:
                found = found.or_(other)
            found.first.click()

    def sees(self, *labels, on=None):
        for label in labels:
            shown = self._scope(on).get_by_text(self.say(label), exact=True)
            expect(shown.locator("visible=true").first).to_be_visible()

    def field(self, label):
        return self._scope(None).get_by_label(self.say(label), exact=True)

    def open_menu(self, selector):
        self.page.locator(f"{selector} [aria-haspopup=menu]").first.click()

    def confirm(self):
        self.page.get_by_role("dialog").locator("[type=submit]").click()
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def dismiss(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog, [role=menu]")).to_have_count(0)
