"""Redraw a picture from its pixels alone: upright, in sRGB, and with no metadata."""

import io
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image, ImageCms, ImageOps, ImageSequence

from engage_chassis.contract.refusals import Refused

MOST_MEGAPIXELS = 64
MOST_FRAMES = 500
MOST_ANIMATED_MEGAPIXELS = 100
LONGEST_SIDE = 3840
PHONE_SIDE = 1280

_ENCODINGS: dict[str, dict[str, Any]] = {
    "png": {"format": "PNG"},
    "gif": {"format": "GIF"},
    "jpg": {"format": "JPEG", "quality": 88, "progressive": True},
    "webp": {"format": "WEBP", "quality": 86},
}


@dataclass(frozen=True)
class Picture:
    extension: str
    data: bytes
    phone: bytes
    size: tuple[int, int]


def redraw(path: Path, extension: str) -> Picture:
    # Our own limit is lower, and is checked before anything is decoded.
    Image.MAX_IMAGE_PIXELS = None
    with Image.open(path, formats=("PNG", "JPEG", "GIF", "WEBP", "AVIF")) as image:
        if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
            width, height = image.size
            raise Refused("too_many_pixels", width=width, height=height, most=MOST_MEGAPIXELS)
        # A camera's MPO has further frames too, but they are depth maps and previews.
        if extension != "jpg" and getattr(image, "is_animated", False):
            return _animation(image, "gif" if extension == "gif" else "webp")
        return _still(image, "png" if extension == "gif" else extension)


def _still(image: Image.Image, extension: str) -> Picture:
    shrink = max(1, max(image.size) // LONGEST_SIDE)
    image.draft(None, (max(1, image.width // shrink), max(1, image.height // shrink)))
    ImageOps.exif_transpose(image, in_place=True)
    plain = _in_srgb(image)
    plain.info.clear()
    plain.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    data, size = _encode([plain], extension), plain.size
    plain.thumbnail((PHONE_SIDE, PHONE_SIDE))
    return Picture(extension, data, _encode([plain], "webp"), size)


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting 16-bit grey directly would clip nearly all of it to white.
        image = image.point(lambda value: value / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile := image.info.get("icc_profile"):
        source = image if image.mode == "CMYK" else image.convert(mode)
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                source, io.BytesIO(profile), srgb, outputMode=mode
            )
            if converted is not None:
                return converted
    return image.convert(mode)


def _animation(image: Image.Image, extension: str) -> Picture:
    frames: list[Image.Image] = []
    durations: list[int] = []
    loop = image.info.get("loop")
    for frame in ImageSequence.Iterator(image):
        pixels = (len(frames) + 1) * frame.width * frame.height
        if len(frames) == MOST_FRAMES or pixels > MOST_ANIMATED_MEGAPIXELS * 1_000_000:
            raise Refused("animation_too_long", frames=MOST_FRAMES)
        plain = frame.convert("RGBA")
        durations.append(round(frame.info.get("duration", 100)))
        plain.info.clear()
        plain.thumbnail((PHONE_SIDE, PHONE_SIDE))
        frames.append(plain)
    options: dict[str, Any] = {"duration": durations} | ({} if loop is None else {"loop": loop})
    if any(frame.getchannel("A").histogram()[0] for frame in frames):
        # Or each frame would show through the next one's transparent parts.
        options["disposal"] = 2
    data = _encode(frames, extension, save_all=True, **options)
    return Picture(extension, data, data, frames[0].size)


def _encode(frames: list[Image.Image], extension: str, **options: Any) -> bytes:
    saved = io.BytesIO()
    frames[0].save(saved, append_images=frames[1:], **_ENCODINGS[extension], **options)
    return saved.getvalue()
