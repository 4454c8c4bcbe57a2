"""The boundaries between packages, read from the source. Each check also meets a planted fault."""

import ast
import re
import tomllib
from importlib.util import resolve_name
from pathlib import Path
from string import Formatter

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = [*ROOT.glob("chassis/engage_*"), *ROOT.glob("services/*/engage_*")]
SERVICES = {package.name for package in PACKAGES if package.parent.parent.name == "services"}
GAMES = SERVICES - {"engage_hub", "engage_ranking"}
PURE_IN_A_GAME = {"rules", "scores", "views", "asking", "settings"}
# An allow-list, so that a new library is I/O until someone says otherwise.
HARMLESS = {
    *("__future__", "abc", "bisect", "collections", "dataclasses", "datetime", "decimal", "enum"),
    *("fractions", "functools", "heapq", "itertools", "math", "operator", "random", "re"),
    *("statistics", "string", "types", "typing", "unicodedata", "uuid", "zoneinfo"),
    *("annotated_types", "pydantic", "pydantic_core", "regex"),
}
# What reads files may also use these, on bytes that it was handed.
READERS = ("engage_tables.", "engage_trivia.imports.formats.")
PARSERS = {
    *("base64", "binascii", "codecs", "contextlib", "html", "io", "json", "warnings", "xml"),
    *("zipfile", "charset_normalizer", "defusedxml", "openpyxl"),
}


@pytest.fixture(scope="module")
def sources():
    """By dotted path. A package is `name.__init__`."""
    return {
        ".".join(file.relative_to(package.parent).with_suffix("").parts): file.read_text()
        for package in PACKAGES
        for file in package.rglob("*.py")
    }


def top(module):
    return module.partition(".")[0]


def imports(sources, module):
    """Our modules that importing this one runs, and the outside packages that it names."""
    named = {module}
    for node in ast.walk(ast.parse(sources[module])):
        if isinstance(node, ast.Import):
            named |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            base = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            named |= {f"{base}.{alias.name}" for alias in node.names}
    parents = {name.rsplit(".", up)[0] for name in named for up in range(name.count(".") + 1)}
    ours = {each for name in parents for each in (name, f"{name}.__init__") if each in sources}
    # The rest of urllib goes to the network.
    outside = (name for name in named if not name.startswith(("engage_", "urllib.parse")))
    return ours | set(map(top, outside))


def crossings(sources):
    return {
        (module, top(imported))
        for module in sources
        for imported in imports(sources, module)
        if top(imported) in SERVICES - {top(module)}
    }


def is_pure(module):
    in_a_game = top(module) in GAMES and PURE_IN_A_GAME & set(module.split("."))
    packages = ("engage_chassis.contract.", "engage_questions.", *READERS)
    return in_a_game or module.startswith(packages)


def impurities(sources):
    graph, found = {module: imports(sources, module) for module in sources}, set()
    for module in filter(is_pure, sources):
        reached, waiting = set(), {module}
        while waiting:
            reached |= waiting
            waiting = {far for near in waiting for far in graph.get(near, ())} - reached
        outside = reached - sources.keys() - HARMLESS
        if module.startswith(READERS):
            outside -= PARSERS
        found |= {(module, each) for each in outside}
    return found


def games_named(code):
    """Comments and docstrings may speak of a game; names and strings may not."""
    code = code.replace('"constant_memory"', "")  # XlsxWriter's name for an option.
    prose = r'""".*?"""|/\*.*?\*/|(?:^|\s)(?:#|//) [^\n]*'
    # An option of XlsxWriter's, which is not ours to name.
    code = code.replace('"constant_memory"', "")
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(prose, "", code, flags=re.DOTALL))
    return {f"engage_{word}" for word in re.findall("[a-z]+", spaced.lower())} & GAMES


def wordings(package):
    """All that this package's service can say."""
    folders = [each for each in PACKAGES if each.name == package or each.name not in SERVICES]
    files = [file for folder in folders for file in folder.rglob("refusals.toml")]
    return {code: said for file in files for code, said in tomllib.loads(file.read_text()).items()}


def blanks(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name}


def literal_codes(node):
    if isinstance(node, ast.IfExp):
        return literal_codes(node.body) + literal_codes(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def unspeakable(sources):
    """Refusals raised with no wording, or without a fact that their wording needs."""
    known = {package: wordings(package) for package in set(map(top, sources))}
    return {
        (module, code)
        for module, source in sources.items()
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("Refused", "invalid")
        for code in literal_codes(call.args[0])
        if code not in known[top(module)]
        or blanks(known[top(module)][code]["en"]) - {fact.arg for fact in call.keywords}
    }


def test_nothing_imports_another_service(sources):
    assert crossings(sources) == set()


@pytest.mark.parametrize("module", ["engage_trivia.planted", "engage_chassis.runtime.planted"])
@pytest.mark.parametrize("code", ["import engage_hub.keys", "def f(): from engage_hub import keys"])
def test_a_planted_import_of_a_service_is_found(sources, module, code):
    assert (module, "engage_hub") in crossings(sources | {module: code})


def test_rules_import_no_io(sources):
    assert impurities(sources) == set()


@pytest.mark.parametrize(
    ("module", "code", "reaches"),
    [
        ("engage_trivia.live.rules", "import time", "time"),
        ("engage_trivia.live.rules", "from urllib import request", "urllib"),
        ("engage_trivia.live.rules", "from . import rooms", "sqlalchemy"),
        ("engage_chassis.contract.models", "from engage_chassis.runtime import bus", "nats"),
        ("engage_trivia.live.rules", "import engage_tables.tables", "openpyxl"),
        ("engage_trivia.__init__", "from os import environ", "os"),
    ],
)
def test_planted_io_is_found_however_far_from_the_rules(sources, module, code, reaches):
    planted = sources | {module: f"{sources[module]}\n{code}"}

    assert ("engage_trivia.live.rules", reaches) in impurities(planted)


def test_the_chassis_and_the_shell_name_no_game():
    built_or_tests = {*ROOT.glob("web/dist/**/*"), *ROOT.glob("web/**/*.test.*")}
    web = {file for kind in ("ts", "tsx", "css", "html") for file in ROOT.glob(f"web/**/*.{kind}")}
    shipped = {*ROOT.glob("chassis/engage_*/**/*.py"), *web} - built_or_tests

    assert {str(file) for file in shipped if games_named(file.read_text())} == set()


@pytest.mark.parametrize("code", ['if slug == "trivia":', "const isTriviaRoom = 1; // why"])
def test_a_planted_name_of_a_game_is_found(code):
    assert games_named(code) == {"engage_trivia"}


def test_every_refusal_raised_can_be_put_into_words(sources):
    assert unspeakable(sources) == set()


@pytest.mark.parametrize("code", ["unheard_of", "too_many_requests", "room_paused"])
def test_a_planted_refusal_that_hub_cannot_word_is_found(code):
    planted = {"engage_hub.planted": f"raise Refused('forbidden' if x else {code!r})"}

    assert unspeakable(planted) == {("engage_hub.planted", code)}


@pytest.mark.parametrize("service", sorted(SERVICES))
def test_every_wording_has_a_status_and_the_same_blanks_in_both_languages(service):
    for code, said in wordings(service).items():
        assert 400 <= said["status"] < 600, code
        assert said["en"] != said["es"], code
        assert blanks(said["en"]) == blanks(said["es"]), code
