"""The manual's pages, and the examples in them."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
PAGES = sorted(
    page
    for pattern in ("README.md", "docs/*.md", "*/*/README.md")
    for page in ROOT.glob(pattern)
    if "node_modules" not in page.parts
)
_FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    found = _FENCE.findall((DOCS / page).read_text())
    return [block for marked, block in found if marked == language]


def prose(text):
    return _FENCE.sub("", text)


def values(text):
    """The JSON values that follow each other in a text."""
    found, rest = [], text.strip()
    while rest:
        value, end = json.JSONDecoder().raw_decode(rest)
        found.append(value)
        rest = rest[end:].lstrip()
    return found
