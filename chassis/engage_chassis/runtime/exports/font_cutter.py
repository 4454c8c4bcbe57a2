"""Cut a font file down to the two weights that a PDF uses: `font_cutter FOLDER < FONT`.

It runs as a process of its own, since the file is an upload, and a small one can unpack to any
size. It fails for a font that cannot be printed, or whose licence forbids embedding it.
"""

import io
import resource
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer
from fpdf import FPDF

WEIGHTS = {"regular": 400, "bold": 700}
_MOST_BYTES = 1024**3
# Latin, Greek and Cyrillic, with punctuation and currencies. The others need shaping.
_KEPT = [*range(0x20, 0x300), *range(0x370, 0x530), *range(0x1E00, 0x2130)]
_UNUSED = ["GSUB", "GPOS", "GDEF", "COLR", "CPAL", "SVG ", "sbix", "CBDT", "CBLC"]
_LICENCE_BITS, _NO_EMBEDDING = 0xF, 0x2


def cut(data: bytes, weight: int, file: Path) -> None:
    font = TTFont(io.BytesIO(data))
    if font["OS/2"].fsType & _LICENCE_BITS == _NO_EMBEDDING:
        sys.exit("Its licence forbids embedding it.")
    options = subset.Options(hinting=False, notdef_outline=True)
    options.drop_tables += _UNUSED
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=_KEPT)
    cutter.subset(font)
    if "fvar" in font:
        axes = {
            axis.axisTag: weight if axis.axisTag == "wght" else None for axis in font["fvar"].axes
        }
        instancer.instantiateVariableFont(font, axes, inplace=True)
    font.flavor = None
    font.save(file)


def try_out(file: Path) -> None:
    page = FPDF()
    page.add_font("brand", fname=file)
    page.set_font("brand")
    page.add_page()
    page.text(10, 10, "Aa0")
    page.output()


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    given = sys.stdin.buffer.read()
    for name, wanted in WEIGHTS.items():
        cut(given, wanted, Path(sys.argv[1]) / f"{name}.ttf")
    try_out(Path(sys.argv[1]) / "regular.ttf")
