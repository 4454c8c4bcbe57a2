"""What can be seen and heard on a page."""

from pathlib import Path

SENSES = Path(__file__).with_name("senses.js")


class Screen:
    def __init__(self, page, link_of):
        self.page, self._link_of = page, link_of

    def says(self, text):
        return self.page.evaluate("(text) => senses.says(text)", text)

    def wrote(self, text):
        return text.lower() in self.page.evaluate("senses.written.join().toLowerCase()")

    def paints(self, colour):
        return self.page.evaluate("(colour) => senses.paints(colour)", list(colour))

    def shows(self, file):
        digest = self._link_of(file).rpartition("/")[2].partition(".")[0]
        return self.page.evaluate("(digest) => senses.shows(digest)", digest)

    def played(self, seconds):
        return seconds in self.page.evaluate("senses.played")

    def waits(self, milliseconds):
        return milliseconds in self.page.evaluate("senses.delays")

    def style(self, selector, name):
        computed = "(element, name) => getComputedStyle(element).getPropertyValue(name)"
        return self.page.locator(selector).first.evaluate(computed, name)

    def box(self, selector):
        return self.page.locator(selector).first.bounding_box()

    def click(self, selector, at=0):
        self.page.locator(selector).nth(at).click()
        return self

    def once(self, selector):
        self.page.locator(selector).first.wait_for()
        return self
