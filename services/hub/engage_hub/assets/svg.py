"""Rebuild an SVG from an allow-list, so that it draws the same but cannot run script or fetch."""

import re
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml.ElementTree import DefusedXMLParser

from engage_chassis.contract.refusals import Refused
from engage_hub.assets import svg_styles

_SVG = "http://www.w3.org/2000/svg"
_LONGEST_ENTITY = 500

_SHAPES = "path rect circle ellipse line polyline polygon text image"
_ELEMENTS = f"""{_SHAPES} svg g a defs symbol use switch style title desc tspan textPath marker
    linearGradient radialGradient stop pattern clipPath mask filter feBlend feColorMatrix
    feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
    feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage
    feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile
    feTurbulence"""
_ATTRIBUTES = """id class media version viewBox preserveAspectRatio x y z x1 x2 y1 y2 cx cy r rx ry
    fx fy fr dx dy width height d points pathLength transform transform-origin rotate offset
    fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin
    stroke-miterlimit stroke-dasharray stroke-dashoffset opacity color display visibility overflow
    paint-order vector-effect shape-rendering text-rendering image-rendering color-interpolation
    color-interpolation-filters isolation clip clip-path clip-rule clipPathUnits mask mask-type
    maskUnits maskContentUnits filter filterUnits primitiveUnits stop-color stop-opacity
    gradientUnits gradientTransform spreadMethod patternUnits patternContentUnits patternTransform
    marker-start marker-mid marker-end markerUnits markerWidth markerHeight refX refY orient
    font-family font-size font-weight font-style font-variant font-stretch letter-spacing
    word-spacing text-anchor text-decoration dominant-baseline alignment-baseline baseline-shift
    direction unicode-bidi writing-mode textLength lengthAdjust startOffset method spacing side
    systemLanguage requiredExtensions in in2 result mode type values operator k1 k2 k3 k4
    stdDeviation edgeMode flood-color flood-opacity lighting-color radius scale xChannelSelector
    yChannelSelector baseFrequency numOctaves seed stitchTiles tableValues slope intercept
    amplitude exponent order kernelMatrix divisor bias targetX targetY preserveAlpha surfaceScale
    diffuseConstant specularConstant specularExponent azimuth elevation pointsAtX pointsAtY
    pointsAtZ limitingConeAngle"""
_ALLOWED_ELEMENTS = frozenset(_ELEMENTS.split())
_ALLOWED_ATTRIBUTES = frozenset(_ATTRIBUTES.split())
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}


class _Parser(DefusedXMLParser):
    def defused_entity_decl(
        self, name: str, is_parameter: bool, value: str | None, *source: object
    ) -> None:
        """Illustrator names its namespaces with entities. Only short, literal ones are let by."""
        if is_parameter or value is None or "&" in value or len(value) > _LONGEST_ENTITY:
            raise Refused("svg_unreadable")


def rebuild(data: bytes) -> bytes:
    source = _parse(data)
    if _name(source) != "svg":
        raise Refused("file_type_unknown")
    drawing = _copy(source, "svg")
    if not any(element.tag in _SHAPES.split() for element in drawing.iter()):
        raise Refused("svg_empty")
    drawing.set("xmlns", _SVG)
    drawing.set("xmlns:xlink", "http://www.w3.org/1999/xlink")
    width, height = (_pixels(drawing.get(side, "")) for side in ("width", "height"))
    if width and height and "viewBox" not in drawing.attrib:
        # Without one, a drawing is cropped instead of scaled.
        drawing.set("viewBox", f"0 0 {width:g} {height:g}")
    # A CSS escape may name half a character, which has no encoding.
    return tostring(drawing, encoding="unicode").encode(errors="replace")


def _parse(data: bytes) -> Element:
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    parser = _Parser()
    try:
        parser.feed(re.sub(r"^\s*<\?xml[^>]*\?>", "", text))
        root: Element = parser.close()
    except ParseError:
        raise Refused("svg_unreadable") from None
    return root


def _name(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


def _pixels(length: str) -> float:
    found = re.fullmatch(r"\s*(\d*\.?\d+)([a-z]*)\s*", length)
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0


def _copy(source: Element, tag: str) -> Element:
    copy = Element(tag, _attributes(source, tag))
    if tag == "style":
        copy.text = svg_styles.clean_sheet("".join(source.itertext()))
        return copy
    copy.text = source.text
    for child in source:
        if _name(child) in _ALLOWED_ELEMENTS:
            copy.append(_copy(child, _name(child)))
        if len(copy):
            copy[-1].tail = (copy[-1].tail or "") + (child.tail or "")
        else:
            copy.text = (copy.text or "") + (child.tail or "")
    return copy


def _attributes(source: Element, tag: str) -> dict[str, str]:
    kept = {}
    for name, value in source.attrib.items():
        if name == "style":
            kept[name] = svg_styles.clean_declarations(value)
        elif name == "{http://www.w3.org/XML/1998/namespace}space":
            kept["xml:space"] = value
        elif name in ("href", "{http://www.w3.org/1999/xlink}href"):
            if _may_link(tag, value.strip()):
                kept["xlink:href"] = value.strip()
        elif name in _ALLOWED_ATTRIBUTES and ("(" not in value or svg_styles.is_contained(value)):
            kept[name] = value
    return kept


def _may_link(tag: str, address: str) -> bool:
    embedded = svg_styles.EMBEDDED_IMAGE.fullmatch(address) is not None
    if tag == "image" and not embedded:
        # Dropping it would quietly change the logo.
        raise Refused("svg_links_image")
    return tag != "a" and (address.startswith("#") or (embedded and tag in ("image", "feImage")))
