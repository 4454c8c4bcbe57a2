"""Make the picture to be cut out of the library's files, which hub has already turned upright."""

import io
import tempfile
from collections.abc import Sequence
from importlib.resources import files

import pymupdf_fonts
import resvg_py
from PIL import Image, ImageStat

from engage_chassis.contract.refusals import Refused

LONGEST_SIDE = 1280
SMALLEST_CELL = 24
_LIGHT = 200


def standard() -> bytes:
    return (files("engage_puzzle") / "picture.svg").read_bytes()


def whole(data: bytes, columns: int, rows: int) -> Image.Image:
    """No larger than a phone needs, unless its pieces would then be too small."""
    picture = _open(data, "picture", LONGEST_SIDE)
    width, height = picture.size
    least_width, least_height = columns * SMALLEST_CELL, rows * SMALLEST_CELL
    if width < least_width or height < least_height:
        raise Refused(
            "picture_too_small",
            field="picture",
            size=f"{width} × {height}",
            grid=f"{columns} × {rows}",
            least=f"{least_width} × {least_height}",
        )
    scale = max(LONGEST_SIDE / max(width, height), least_width / width, least_height / height)
    if scale < 1:
        picture = picture.resize((round(width * scale), round(height * scale)))
    return _opaque(picture)


def joined(pieces: Sequence[bytes], columns: int, rows: int) -> Image.Image:
    """Staff's own pieces side by side, each at the size of the first."""
    side = LONGEST_SIDE // min(columns, rows)
    width, height = _open(pieces[0], "pieces", side).size
    scale = min(1, LONGEST_SIDE / max(width * columns, height * rows))
    width, height = (max(SMALLEST_CELL, round(length * scale)) for length in (width, height))
    picture = Image.new("RGBA", (width * columns, height * rows))
    for cell, data in enumerate(pieces):
        row, column = divmod(cell, columns)
        piece = _open(data, "pieces", side).resize((width, height))
        picture.paste(piece, (column * width, row * height))
    return _opaque(picture)


def _open(data: bytes, field: str, drawn_side: int) -> Image.Image:
    try:
        if data.lstrip().startswith(b"<"):
            data = _drawn(data.decode(), drawn_side)
        return Image.open(io.BytesIO(data)).convert("RGBA")
    except (OSError, ValueError) as error:
        raise Refused("picture_unreadable", field=field) from error


def _drawn(svg: str, side: int) -> bytes:
    with tempfile.NamedTemporaryFile(suffix=".ttf") as font:
        font.write(pymupdf_fonts.fontbuffers["figo"]())
        font.flush()
        return resvg_py.svg_to_bytes(
            svg_string=svg,
            width=side,
            height=side,
            skip_system_fonts=True,
            font_files=[font.name],
            font_family="FiraGO",
            serif_family="FiraGO",
            sans_serif_family="FiraGO",
        )


def _opaque(picture: Image.Image) -> Image.Image:
    """A transparent piece could not be seen. A light logo stands on dark, any other on white."""
    ink = ImageStat.Stat(picture.convert("L"), picture.getchannel("A"))
    light = ink.sum[0] > _LIGHT * ink.count[0]
    backing = Image.new("RGBA", picture.size, "#2b3566" if light else "white")
    return Image.alpha_composite(backing, picture).convert("RGB")
