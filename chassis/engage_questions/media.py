"""What a question may show or play beside its wording."""

import re
from typing import Annotated, Literal
from urllib.parse import parse_qs, urlsplit

from pydantic import AfterValidator, Field, StringConstraints

from engage_chassis.contract.media import AudioLink, ImageLink, VideoLink
from engage_chassis.contract.models import Input
from engage_chassis.contract.refusals import invalid

_VIMEO_HOSTS = ("vimeo.com", "www.vimeo.com", "player.vimeo.com")
# A showcase or a group has a number of its own before the video's.
_VIMEO_PATH = re.compile(r"(?:/.*/videos?|/channels/[^/]+|/video)?/(\d+)(?:/([0-9a-f]+))?/?")


def _vimeo_player(link: str) -> str:
    """The player's address for any link to a video. An unlisted one needs its `h`."""
    try:
        parts = urlsplit(link.strip() if "//" in link else f"//{link.strip()}")
    except ValueError:
        raise invalid("expected_vimeo") from None
    found = _VIMEO_PATH.fullmatch(parts.path)
    if parts.hostname not in _VIMEO_HOSTS or found is None:
        raise invalid("expected_vimeo")
    secret = found[2] or parse_qs(parts.query).get("h", [""])[0]
    query = f"?h={secret}" if re.fullmatch(r"[0-9a-f]+", secret) else ""
    return f"https://player.vimeo.com/video/{found[1]}{query}"


class Picture(Input):
    type: Literal["image"]
    link: ImageLink
    description: Annotated[str, StringConstraints(max_length=200)] = ""
    """For those who cannot see it."""


class Film(Input):
    autoplay: bool = True
    muted: bool = False


class Video(Film):
    type: Literal["video"]
    link: VideoLink


class Vimeo(Film):
    type: Literal["vimeo"]
    link: Annotated[str, StringConstraints(max_length=500), AfterValidator(_vimeo_player)]


class Audio(Input):
    type: Literal["audio"]
    link: AudioLink
    autoplay: bool = True
    max_seconds: Annotated[int, Field(ge=1, le=3600)] | None = None
    replay: bool = True


Media = Annotated[Picture | Video | Vimeo | Audio, Field(discriminator="type")]
