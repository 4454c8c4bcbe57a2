"""Cut a picture into pieces, and find those that look the same. All of it is CPU-bound."""

import io
from dataclasses import dataclass
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from engage_puzzle.shapes import BLEED, Edges, Grid

_SMOOTHING = 3
_GLANCE = (20, 20)
# Of 255: above a JPEG's noise on a blank background, and below what an eye tells apart.
_SAME_SHADE = 8


@dataclass(frozen=True)
class Pieces:
    images: list[bytes]
    """By cell, as lossless WebP."""
    looks: list[int]
    """By cell, the first cell whose piece looks the same."""


def cut(picture: Image.Image, grid: Grid) -> Pieces:
    margin, (width, height) = grid.margin, grid.cell
    size = (width + 2 * margin, height + 2 * margin)
    # A blank rim would mark the square pieces of the picture's edge.
    padded = picture.resize((grid.width + 2 * margin, grid.height + 2 * margin))
    padded.paste(picture, (margin, margin))

    @cache
    def masks(edges: Edges) -> tuple[Image.Image, Image.Image]:
        """With the bleed, and well inside the outline, where nothing is a neighbour's."""
        large = Image.new("L", (size[0] * _SMOOTHING, size[1] * _SMOOTHING))
        outline = [
            ((x + margin) * _SMOOTHING, (y + margin) * _SMOOTHING) for x, y in grid.outline(edges)
        ]
        ImageDraw.Draw(large).polygon(outline, fill=255)
        exact, reach = large.reduce(_SMOOTHING), 2 * BLEED + 1
        outer = exact.filter(ImageFilter.MaxFilter(reach))
        return outer, exact.filter(ImageFilter.MinFilter(reach))

    images, looks = [], []
    seen: dict[Edges, dict[int, Image.Image]] = {}
    for cell in range(grid.columns * grid.rows):
        (x, y), edges = grid.corner(cell), grid.edges(cell)
        outer, inner = masks(edges)
        window = padded.crop((x, y, x + size[0], y + size[1]))
        glance = Image.composite(window, Image.new("RGB", size), inner).resize(_GLANCE)
        alike = seen.setdefault(edges, {})
        looks.append(next((at for at, other in alike.items() if _same(glance, other)), cell))
        alike.setdefault(looks[-1], glance)
        window.putalpha(outer)
        images.append(webp(window, lossless=True, quality=25, method=1))
    return Pieces(images, looks)


def _same(one: Image.Image, other: Image.Image) -> bool:
    return max(ImageChops.difference(one, other).tobytes()) <= _SAME_SHADE


def webp(image: Image.Image, **options: int) -> bytes:
    saved = io.BytesIO()
    image.save(saved, "WEBP", **options)
    return saved.getvalue()
