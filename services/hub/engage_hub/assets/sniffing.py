"""Tell a file's type from its first bytes. Its name is never consulted."""

import re
from typing import BinaryIO

from engage_chassis.contract.refusals import Refused

_SIGNATURES = {
    rb"\x89PNG\r\n\x1a\n": "png",
    rb"\xff\xd8\xff": "jpg",
    rb"GIF8[79]a": "gif",
    rb"RIFF....WEBP": "webp",
    # AVIF is stored as WebP, which older iPhones can show.
    rb"....ftypavi[fs]": "webp",
    rb"wOF2": "woff2",
    rb"wOFF": "woff",
    rb"OTTO": "otf",
    rb"\x00\x01\x00\x00\x00|true\x00": "ttf",
}
_ADVICE = {
    rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)": "heic_image",
    rb"....ftypqt  ": "video_not_playable",
    rb"....ftypM4A |RIFF....WAVE|OggS|fLaC": "audio_not_mp3",
}
_MP3_KILOBITS = {
    True: (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0),
    False: (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0),
}
_HEAD = 16_384


def extension_of(file: BinaryIO) -> str:
    head = file.read(_HEAD)
    if not head:
        raise Refused("file_empty")
    for pattern, extension in _SIGNATURES.items():
        if re.match(pattern, head, re.DOTALL):
            return extension
    for pattern, code in _ADVICE.items():
        if re.match(pattern, head, re.DOTALL):
            raise Refused(code)
    if head[4:8] == b"ftyp":
        return "mp4"
    # Without its zeros, UTF-16 markup reads as ASCII.
    if re.match(
        rb"[\xef\xbb\xbf\xff\xfe\s]*<.*?(?<=[<:])svg[\s>/]", head.replace(b"\0", b""), re.S
    ):
        return "svg"
    if _is_mp3(file, head):
        return "mp3"
    raise Refused("file_type_unknown")


def _is_mp3(file: BinaryIO, head: bytes) -> bool:
    """Three frames in a row, near the start or just after the ID3 tags."""
    start = 0
    while head.startswith(b"ID3") and len(head) > 10:
        start += 10 + sum((byte & 0x7F) << 7 * at for at, byte in enumerate(head[9:5:-1]))
        file.seek(start)
        head = file.read(_HEAD)
    return any(_frames_follow(head, at, 3) for at in range(min(len(head), 8192)))


def _frames_follow(data: bytes, at: int, count: int) -> bool:
    if len(data) < at + 4 or data[at] != 0xFF or data[at + 1] & 0xE6 != 0xE2:
        return False
    version, settings = data[at + 1] >> 3 & 3, data[at + 2]
    kilobits = _MP3_KILOBITS[version == 3][settings >> 4]
    rate = (44_100, 48_000, 32_000, 0)[settings >> 2 & 3] // (4, 1, 2, 1)[version]
    if not kilobits or not rate or version == 1:
        return False
    length = (144_000 if version == 3 else 72_000) * kilobits // rate + (settings >> 1 & 1)
    return count == 1 or _frames_follow(data, at + length, count - 1)
