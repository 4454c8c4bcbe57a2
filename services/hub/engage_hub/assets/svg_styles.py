"""The CSS that a drawing may keep: anything that reaches nothing outside it."""

import re
from collections.abc import Iterable
from typing import Any

import tinycss2

EMBEDDED_IMAGE = re.compile(r"data:ima?ge?/(png|jpe?g|gif|webp);base64,[\w+/=\s]*", re.IGNORECASE)
_EMBEDDED_FONT = re.compile(
    r"data:(font/[\w-]+|application/[\w-]*font[\w-]*);(charset=[\w-]+;)?base64,[\w+/=\s]*"
)
_FUNCTIONS = re.compile(
    r"rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|icc-color|var|calc|min|max|clamp|format|local"
    r"|(matrix|translate|scale|rotate|skew)([xyz]|3d)?|cubic-bezier|steps|inset|circle|ellipse"
    r"|polygon|path|rect|blur|drop-shadow|brightness|contrast|grayscale|hue-rotate|invert"
    r"|opacity|saturate|sepia"
)
_GROUPING_RULES = ("media", "keyframes", "supports")


def is_contained(value: str) -> bool:
    return _contained(tinycss2.parse_component_value_list(value))


def _contained(tokens: Iterable[Any]) -> bool:
    return all(map(_token_contained, tokens))


def _token_contained(token: Any) -> bool:
    if token.type == "url":
        return _is_inside(token.value)
    if token.type == "function" and token.lower_name == "url":
        given = [part for part in token.arguments if part.type != "whitespace"]
        return all(part.type == "string" and _is_inside(part.value) for part in given)
    if token.type == "function":
        return bool(_FUNCTIONS.fullmatch(token.lower_name)) and _contained(token.arguments)
    return token.type != "error" and _contained(getattr(token, "content", ()))


def _is_inside(address: str) -> bool:
    embedded = EMBEDDED_IMAGE.fullmatch(address) or _EMBEDDED_FONT.fullmatch(address)
    return address.startswith("#") or embedded is not None


def clean_declarations(source: Any) -> str:
    return ";".join(
        part.serialize()
        for part in tinycss2.parse_blocks_contents(source)
        if part.type == "declaration" and _contained(part.value)
    )


def clean_sheet(source: Any) -> str:
    return "".join(map(_clean_rule, tinycss2.parse_stylesheet(source)))


def _clean_rule(rule: Any) -> str:
    if rule.type == "qualified-rule":
        return f"{tinycss2.serialize(rule.prelude)}{{{clean_declarations(rule.content)}}}"
    if rule.type != "at-rule" or rule.content is None:
        return ""
    if rule.lower_at_keyword == "font-face":
        return f"@font-face{{{clean_declarations(rule.content)}}}"
    if rule.lower_at_keyword in _GROUPING_RULES:
        heading = f"@{rule.lower_at_keyword}{tinycss2.serialize(rule.prelude)}"
        return f"{heading}{{{clean_sheet(rule.content)}}}"
    return ""
