"""Links to files in an organisation's library, as settings hold them.

A link names the file's content, so it never changes and needs no token.
"""

import re
from typing import Annotated

from pydantic import AfterValidator

from engage_chassis.contract.forms import widget
from engage_chassis.contract.refusals import invalid

MEDIA_PATH = "/api/v1/hub/media"

_LINK = re.compile(rf"{MEDIA_PATH}/([0-9a-f]{{64}})\.([a-z0-9]+)")


def _ending_in(code: str, *extensions: str) -> AfterValidator:
    def check(link: str) -> str:
        found = _LINK.fullmatch(link)
        if found is None or found[2] not in extensions:
            raise invalid(code)
        return link

    return AfterValidator(check)


ImageLink = Annotated[
    str, _ending_in("expected_image", "png", "jpg", "webp", "gif", "svg"), widget("image")
]
AudioLink = Annotated[str, _ending_in("expected_audio", "mp3"), widget("audio")]
VideoLink = Annotated[str, _ending_in("expected_video", "mp4"), widget("video")]
FontLink = Annotated[
    str, _ending_in("expected_font", "woff2", "woff", "ttf", "otf"), widget("font")
]


def _colour(text: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", text):
        raise invalid("expected_colour")
    return text.lower()


Colour = Annotated[str, AfterValidator(_colour), widget("colour")]


def digests_in(json_text: str) -> set[str]:
    """The files that some settings use."""
    return {found[1] for found in _LINK.finditer(json_text)}
