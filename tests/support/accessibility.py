"""Check a page against WCAG 2.2 AA with axe-core."""

from pathlib import Path

from playwright.sync_api import Page

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Something that is still fading in would be judged by its passing colours.
AUDIT = """async () => {
  const ending = document.getAnimations().filter(
    (motion) => motion.effect.getComputedTiming().endTime < 3000 && motion.playState === "running");
  await Promise.allSettled(ending.map((motion) => motion.finished));
  const { violations } = await axe.run(document, {
    iframes: false,
    preload: false,
    resultTypes: ["violations"],
    runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.html}\\n${at.failureSummary}`));
}"""


def assert_accessible(page: Page) -> None:
    """Fail on any serious or critical finding in what the page shows now."""
    if not page.evaluate("'axe' in window"):
        # Evaluated, because the content security policy refuses an added script.
        page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')}\n}}")
    findings = page.evaluate(AUDIT)
    assert not findings, "\n\n".join(findings)
