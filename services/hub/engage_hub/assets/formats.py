"""What the library takes, and how much of it."""

from dataclasses import dataclass
from typing import Literal

from engage_chassis.contract.refusals import Refused

Kind = Literal["image", "audio", "video", "font"]

MB = 1024 * 1024
LARGEST_UPLOAD = 110 * MB
MOST_FILES = 500
LARGEST_UNPACKED = 250 * MB


@dataclass(frozen=True)
class Format:
    kind: Kind
    media_type: str
    megabytes: int


FORMATS = {
    "png": Format("image", "image/png", 25),
    "jpg": Format("image", "image/jpeg", 25),
    "webp": Format("image", "image/webp", 25),
    "gif": Format("image", "image/gif", 25),
    "svg": Format("image", "image/svg+xml", 5),
    "mp3": Format("audio", "audio/mpeg", 25),
    "mp4": Format("video", "video/mp4", 100),
    "woff2": Format("font", "font/woff2", 10),
    "woff": Format("font", "font/woff", 10),
    "ttf": Format("font", "font/ttf", 10),
    "otf": Format("font", "font/otf", 10),
}
WITH_PHONE_VERSION = ("png", "jpg", "webp")


def check_size(extension: str, size: int) -> None:
    megabytes = FORMATS[extension].megabytes
    if size > megabytes * MB:
        raise Refused("file_too_large", megabytes=megabytes)


def object_names(digest: str, extension: str) -> list[str]:
    """Every object of one file. Each is served under its own name."""
    phone = [f"{digest}.phone.webp"] if extension in WITH_PHONE_VERSION else []
    return [f"{digest}.{extension}", *phone]
