"""Pictures, sound and video that Moodle XML carries inside itself. Nothing remote is fetched."""

import html
import re
from base64 import b64decode, b64encode
from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple
from urllib.parse import unquote
from uuid import NAMESPACE_OID, uuid5

from engage_chassis.contract.media import MEDIA_PATH
from engage_tables.text import legible
from engage_trivia.imports.formats.items import Attachment, Item

Type = Literal["image", "audio", "video"]

_TYPES: dict[str, Type] = {
    **dict.fromkeys(("png", "jpg", "gif", "webp", "svg"), "image"),
    "mp3": "audio",
    "mp4": "video",
}
_ALSO = {"jpeg": "jpg", "svg+xml": "svg", "mpeg": "mp3"}
# A player's element goes whole: what is inside it is for browsers that cannot play it.
_ELEMENT = re.compile(r"<img\s[^<>]*+>|<(audio|video)\b.{0,2000}?</\1>", re.I | re.S)
_ATTRIBUTE = re.compile(r"""\s(src|alt)\s*=\s*(["'])(.*?)\2""", re.I | re.S)
_DATA = re.compile(r"data:\w+/([\w+]+);base64,(.*)", re.S)
_LONGEST_DESCRIPTION = 200


class Medium(NamedTuple):
    type: Type
    link: str
    description: str = ""


def take(
    markup: str, files: Mapping[str, str], wanted: Collection[Type], item: Item
) -> tuple[str, Medium | None]:
    """The markup without the first medium that `files` or the markup itself holds, and that one."""
    for element in _ELEMENT.finditer(markup):
        said = {name.lower(): value for name, _, value in reversed(_ATTRIBUTE.findall(element[0]))}
        source = html.unescape(said.get("src", ""))
        if inline := _DATA.fullmatch(source):
            name, content = f"{item.at}.{inline[1]}", inline[2]
        else:
            name = unquote(source.partition("@@PLUGINFILE@@/")[2].partition("?")[0])
            content = files.get(name, "")
        if medium := attach(name, content, wanted, item):
            alt = " ".join(legible(html.unescape(said.get("alt", ""))).split())
            rest = f"{markup[: element.start()]} {markup[element.end() :]}"
            return rest, medium._replace(description=alt[:_LONGEST_DESCRIPTION])
    return markup, None


def attach(name: str, content: str, wanted: Collection[Type], item: Item) -> Medium | None:
    """Its name is believed here. The library judges it by content."""
    name = legible(name).rpartition("/")[2]
    ending = name.rpartition(".")[2].lower()
    extension = _ALSO.get(ending, ending)
    try:
        data = b64encode(b64decode(content)).decode()
    except ValueError:
        return None
    if not data or _TYPES.get(extension) not in wanted:
        return None
    # Shaped like a library's link, and equal for equal files.
    link = f"{MEDIA_PATH}/{uuid5(NAMESPACE_OID, data).hex * 2}.{extension}"
    item.attachments[link] = Attachment(link=link, name=name, base64=data)
    return Medium(_TYPES[extension], link)
