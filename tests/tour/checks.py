"""What must hold on every screen."""

from tests.support.accessibility import assert_accessible

SIDEWAYS = "document.documentElement.scrollWidth - innerWidth"
UNFILLED = r"document.body.innerText.match(/\b(undefined|NaN)\b|\[object \w+\]/)?.[0]"
# A drawing scales its own text, and a button is for whoever stands at the computer.
SMALL_PRINT = """() => {
  const texts = document.createTreeWalker(document.querySelector(".stage"), NodeFilter.SHOW_TEXT);
  const found = new Set();
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !parent.offsetWidth) continue;
    if (parent.closest("svg, button, .visually-hidden, [aria-hidden=true]")) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < 0.95 * innerHeight / 40) found.add(`${size} px: ${data.slice(0, 30)}`);
  }
  return [...found];
}"""

CUT_OFF = """() => {
  const main = document.querySelector(".stage-main");
  return main.getBoundingClientRect().top + main.scrollHeight > innerHeight + 1;
}"""


def faults(screen, visit, sizes):
    """At every size, except that axe looks at the first alone."""
    page, found = visit.page, []
    try:
        assert_accessible(page)
    except AssertionError as findings:
        found.append(str(findings))
    if unfilled := page.evaluate(UNFILLED):
        found.append(f"Says {unfilled}")
    if screen.startswith("stage-"):
        found += [f"Too small for a hall, {text}" for text in page.evaluate(SMALL_PRINT)]
        if page.evaluate(CUT_OFF):
            found.append("Runs off the bottom")
    for size in sizes:
        visit.resize(size)
        if (spill := page.evaluate(SIDEWAYS)) > 0:
            found.append(f"{spill} px too wide for {size}")
    found += visit.complaints
    visit.complaints.clear()
    return [f"{screen}: {fault}" for fault in found]
