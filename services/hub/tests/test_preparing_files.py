"""What each kind of file becomes, judged on the bytes alone."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageCms

from engage_chassis.contract.refusals import Refused
from engage_hub.assets import containers, pictures, sniffing, svg
from tests.support import media

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
SQUARE = '<rect width="9" height="9"/>'

ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" width="72pt" height="36pt" xml:space="preserve">
<style type="text/css"><![CDATA[ g > .st0{fill:url(#SVGID_1_);} ]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;"><i:pgfRef/></foreignObject>
<g i:extraneous="self"><linearGradient id="SVGID_1_" gradientTransform="matrix(1 0 0 -1 0 48)">
<stop offset="0" style="stop-color:#E30613"/></linearGradient>
<text class="st0">Año <tspan>nuevo</tspan> ya</text></g></switch><i:pgf>private</i:pgf></svg>"""


def drawing(body):
    return f'<svg {NAMESPACES} viewBox="0 0 9 9">{body}</svg>'.encode()


@pytest.fixture
def redraw(tmp_path):
    def run(data):
        (tmp_path / "file").write_bytes(data)
        picture = pictures.redraw(tmp_path / "file", sniffing.extension_of(io.BytesIO(data)))
        return Image.open(io.BytesIO(picture.data))

    return run


def test_a_cmyk_photo_keeps_its_colour(redraw):
    cyan = redraw(media.encoded(Image.new("CMYK", (8, 8), (255, 0, 0, 0)), "JPEG"))

    assert cyan.getpixel((4, 4)) == pytest.approx((0, 255, 255), abs=4)


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF", "AVIF"])
def test_transparency_survives(redraw, kind):
    logo = Image.new("RGBA", (32, 32), (0, 0, 0, 0))
    logo.paste((*media.RED, 255), (16, 0, 32, 32))

    alpha = redraw(media.encoded(logo, kind)).getchannel("A")

    assert (alpha.getpixel((2, 8)), alpha.getpixel((29, 8))) == pytest.approx((0, 255), abs=3)


def test_a_colour_profile_is_applied_and_dropped(redraw):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()

    kept = redraw(
        media.encoded(Image.new("RGBA", (8, 8), (9, 90, 200, 99)), "PNG", icc_profile=profile)
    )

    assert kept.getpixel((0, 0)) == pytest.approx((9, 90, 200, 99), abs=1)
    assert "icc_profile" not in kept.info


def test_sixteen_bit_grey_stays_grey(redraw):
    grey = redraw(media.encoded(Image.new("I;16", (8, 8), 0x8080), "PNG"))

    assert grey.getpixel((0, 0)) == (128, 128, 128)


def test_a_cameras_multi_picture_jpeg_keeps_its_first_picture(redraw):
    first, depth = (Image.new("RGB", (16, 16), colour) for colour in (media.RED, media.BLUE))

    kept = redraw(media.encoded(first, "MPO", save_all=True, append_images=[depth]))

    assert kept.format == "JPEG"
    assert kept.getpixel((8, 8)) == pytest.approx(media.RED, abs=6)


@pytest.mark.parametrize("kind", ["GIF", "WEBP", "PNG"])
def test_an_animation_keeps_its_frames_and_their_timing(redraw, kind):
    first, *rest = (Image.new("RGB", (16, 16), (60 * n, 0, 0)) for n in range(3))
    timing = {"duration": [100, 200, 300], "loop": 0}

    kept = redraw(media.encoded(first, kind, save_all=True, append_images=rest, **timing))

    kept.seek(2)
    kept.load()
    assert (kept.n_frames, kept.info["duration"], kept.info["loop"]) == (3, 300, 0)


def test_an_illustrator_logo_keeps_its_styles_gradient_text_and_size():
    rebuilt = svg.rebuild(ILLUSTRATOR.encode("latin-1"))

    root = ElementTree.fromstring(rebuilt)
    assert root.get("viewBox") == "0 0 96 48"
    assert root.find("{*}style").text == "g > .st0{fill:url(#SVGID_1_)}"
    assert root.find(".//{*}linearGradient").get("gradientTransform") == "matrix(1 0 0 -1 0 48)"
    assert "".join(root.find(".//{*}text").itertext()) == "Año nuevo ya"
    assert b"private" not in rebuilt


def test_a_figma_logo_keeps_its_masks_filters_and_embedded_image():
    body = (
        '<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse"><path d="M0 0h9v9z" />'
        '</mask><filter id="f" color-interpolation-filters="sRGB">'
        '<feGaussianBlur stdDeviation="2" result="blur" /></filter>'
        '<g mask="url(#m)" filter="url(#f)"><use xlink:href="#i" transform="scale(0.01)" /></g>'
        '<image id="i" xlink:href="data:image/png;base64,AAAA" />'
    )

    assert body.encode() in svg.rebuild(drawing(body))


@pytest.mark.parametrize(
    "planted",
    [
        "<script>planted()</script>",
        '<g onload="planted()"/>',
        '<a href="javascript:planted()"><g/></a>',
        '<set attributeName="href" to="javascript:planted()"/>',
        '<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">planted</p></foreignObject>',
        '<use xlink:href="/planted.svg#a"/>',
        '<filter><feImage href="/planted.png"/></filter>',
        '<g fill="url(/planted.svg#a)"/>',
        r'<g style="fill:\75rl(/planted.svg)"/>',
        "<style>@import '/planted.css'; g{fill:url('/planted')}</style>",
        "<style>@media all{g{background:image-set('/planted' 1x)}}</style>",
        "<style>@font-face{font-family:a;src:url(/planted.woff)}</style>",
    ],
)
def test_a_drawing_loses_whatever_could_run_or_fetch(planted):
    rebuilt = svg.rebuild(drawing(planted + SQUARE))

    assert b"planted" not in rebuilt
    assert b"<rect" in rebuilt


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (
            b'<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>' + drawing(SQUARE),
            "svg_unreadable",
        ),
        (b'<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>' + drawing(SQUARE), "svg_unreadable"),
        (drawing("<g>"), "svg_unreadable"),
        (drawing("<g/>"), "svg_empty"),
        (drawing('<image href="photo.png"/>'), "svg_links_image"),
        (b"<html>" + drawing(SQUARE) + b"</html>", "file_type_unknown"),
    ],
)
def test_a_drawing_that_cannot_be_kept_is_refused_with_its_cause(data, code):
    with pytest.raises(Refused, match=code):
        svg.rebuild(data)


def test_an_mp3_is_found_behind_a_large_tag():
    tagged = b"ID3\x04\0\0\0\x02\0\0" + b"\xff" * 32_768 + media.mp3()

    assert sniffing.extension_of(io.BytesIO(tagged)) == "mp3"


def test_a_video_loses_its_metadata_and_keeps_its_offsets():
    video = bytearray(media.mp4() + b"\0\0\0\x10udta+04.6-74")

    containers.clean_mp4(video)

    assert video == media.mp4() + b"\0\0\0\x10free" + bytes(8)
