"""Whatever is uploaded as an SVG, the cleaner refuses it or returns a drawing that cannot act."""

import re
from xml.etree.ElementTree import fromstring
from xml.sax.saxutils import escape, quoteattr

import pytest
import tinycss2
from hypothesis import example, given, settings
from hypothesis import strategies as st

from engage_chassis.contract.refusals import Refused
from engage_hub.assets import svg
from tests.support import media

ACTIVE = {"script", "foreignObject", "iframe", "set", "animate", "handler"}
TAGS = [*sorted(ACTIVE), "svg", "g", "a", "use", "image", "feImage", "style", "text", "rect", "x:y"]
NAMES = ["href", "xlink:href", "style", "fill", "filter", "onload", "width", "height", "viewBox"]
PIECES = [
    *("url(", "URL( '", "\\75rl(", "image-set(", "@import ", "@font-face", "@media x", "src:"),
    *("//example.invalid/a", "javascript:a()", "#a", "data:image/png;base64,AAAA", "fill:", ".a"),
    *("1", "1e999", "-", ".", "px", "\\", "\\0 ", "\\d800 ", "/*", "*/", "]]>", "</style>", "ñ"),
    *"(){}[];'\"&<",
]

texts = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)


def element(tag, attributes, content):
    written = "".join(f" {name}={quoteattr(value)}" for name, value in attributes.items())
    return f"<{tag}{written}>{''.join(content)}</{tag}>"


attributes = st.dictionaries(st.sampled_from(NAMES), texts, max_size=3)
content = st.recursive(
    texts.map(escape),
    lambda inner: st.builds(
        element, st.sampled_from(TAGS), attributes, st.lists(inner, max_size=3)
    ),
    max_leaves=8,
)
SPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    "xmlns:x": "urn:x",
}


def drawing(own, inside):
    return element("svg", SPACES | own, ["<rect/>", *inside]).encode()


def addresses(nodes):
    for node in nodes or ():
        if node.type == "url":
            yield node.value
        elif node.type == "function" and node.lower_name == "url":
            yield from (each.value for each in node.arguments if each.type == "string")
        else:
            yield from addresses(getattr(node, "arguments", getattr(node, "content", None)))


def check(data):
    try:
        cleaned = svg.rebuild(data)
    except Refused:
        return
    for each in fromstring(cleaned).iter():
        tag = each.tag.rpartition("}")[2]
        assert tag not in ACTIVE
        assert not [name for name in each.attrib if name.startswith("on")]
        links = [value for name, value in each.attrib.items() if name.endswith("href")]
        for css in (*each.attrib.values(), each.text or "" if tag == "style" else ""):
            links += addresses(tinycss2.parse_component_value_list(css))
        assert all(re.match(r"\s*(#|data:|$)", link) for link in links), cleaned


@given(st.builds(drawing, attributes, st.lists(content, max_size=3)))
@example(drawing({}, ["<style>.a{fill:\\d800 }</style>"]))
@settings(max_examples=200)
def test_a_generated_drawing(data):
    check(data)


@given(st.integers(0, len(media.svg())), st.integers(0, 20), st.binary(max_size=8))
def test_a_damaged_drawing(at, removed, inserted):
    check(media.svg()[:at] + inserted + media.svg()[at + removed :])


@pytest.mark.parametrize(
    "deep",
    [
        drawing({}, ["<g>" * 5000, "</g>" * 5000]),
        drawing({"style": "fill:" + "calc(" * 5000}, []),
        drawing({}, ["<style>", "@media x{" * 5000, "</style>"]),
    ],
    ids=["groups", "functions", "rules"],
)
def test_a_drawing_nested_thousands_deep_is_refused(admin, deep):
    refusal = admin.refused("POST", "/hub/assets", content=deep, params={"name": "deep.svg"})

    assert refusal["code"] == "file_too_demanding"
