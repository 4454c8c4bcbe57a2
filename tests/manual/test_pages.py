"""What the manual links to and names is there."""

import json
import re

import pytest

from tests.manual.pages import PAGES, ROOT, prose

_SOURCES = ("chassis/engage_*", "deploy/engage_launcher", "services/*/engage_*", "gateway")
# A program of PostgreSQL's, a name in the tests, and a counter as Prometheus completes it.
_NOT_OURS = {"pg_dump", "engine_things", "engage_requests_total"}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def dead_links(page, text):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(text)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def quoted(text):
    return re.findall(r"`([^`\n]+)`", prose(text))


@pytest.fixture(scope="module")
def words():
    files = [file for folder in _SOURCES for file in ROOT.glob(f"{folder}/**/*.*")]
    text = " ".join(f.stem + " " + f.read_text() for f in files if f.suffix in (".py", ".j2"))
    return set(re.findall(r"\w+", text)) | _NOT_OURS


def unknown_names(text, words):
    """Among those with an underscore, which are the ones that cannot be ordinary words."""
    spans = (span for span in quoted(text) if re.fullmatch(r"[a-z][a-z_.]*[a-z]", span))
    names = {name for span in spans for name in span.split(".") if "_" in name}
    return {name for name in names - words if not name.startswith("test_")}


@pytest.fixture(scope="module")
def routes():
    documents = (json.loads(file.read_text()) for file in ROOT.glob("services/*/openapi.json"))
    return {
        (method.upper(), re.sub(r"\{\w+\}", "*", path))
        for document in documents
        for path, methods in document["paths"].items()
        for method in methods
    }


def unknown_routes(text, routes):
    """A page may leave out the start of a path."""
    for span in quoted(text):
        if named := re.match(r"(GET|POST|PUT|PATCH|DELETE) (?:…|<path>)?(/[^?]*)", span):
            ending = re.sub(r"<[\w ]+>|\{\w+\}", "*", named[2].replace("/api/v1/<game>", ""))
            if not any(method == named[1] and path.endswith(ending) for method, path in routes):
                yield span


def test_every_link_name_and_route_exists(words, routes):
    faults = {
        str(page.relative_to(ROOT)): found
        for page in PAGES
        for text in [page.read_text()]
        if (found := [*dead_links(page, text), *unknown_names(text, words)])
        or (found := [*unknown_routes(text, routes)])
    }

    assert faults == {}


def test_planted_faults_are_found(words, routes):
    page = ROOT / "README.md"
    links = "[a](docs/api.md#errors) [b](docs/api.md#nothing) [c](docs/nothing.md)"

    assert [*dead_links(page, links)] == ["docs/api.md#nothing", "docs/nothing.md"]
    assert unknown_names("`max_wins`, `look.most_wins`", words) == {"most_wins"}
    assert [*unknown_routes("`POST /hub/join`, `PUT /hub/join`", routes)] == ["PUT /hub/join"]


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([\w-]+\.md)\)", (ROOT / "README.md").read_text()))

    assert listed == {page.name for page in ROOT.glob("docs/*.md")}
