"""Check that a video or a font is whole and that browsers can use it, without decoding it."""

import struct
from collections.abc import Iterator

from engage_chassis.contract.refusals import Refused

_PLAYABLE = {b"avc1", b"avc3", b"vp09", b"av01"}
_BRANCHES = {b"moov", b"trak", b"mdia", b"minf", b"stbl"}
_DEEPEST = 6


def clean_mp4(data: bytearray) -> None:
    """Blanks the metadata in place, which on a phone's video says where it was shot."""
    boxes = list(_boxes(data, 0, len(data), 0))
    if not {b"moov", b"mdat"} <= {name for name, _, _ in boxes}:
        raise Refused("file_damaged")
    codecs = {bytes(data[at + 20 : at + 24]) for name, at, _ in boxes if name == b"stsd"}
    if not codecs & _PLAYABLE:
        raise Refused("video_not_playable")
    for name, start, end in boxes:
        if name in (b"udta", b"meta"):
            data[start:end] = struct.pack(">I4s", end - start, b"free") + bytes(end - start - 8)


def _boxes(data: bytearray, start: int, end: int, depth: int) -> Iterator[tuple[bytes, int, int]]:
    while start + 8 <= end:
        size, name = struct.unpack_from(">I4s", data, start)
        if size == 1:
            size = int.from_bytes(data[start + 8 : start + 16])
        size = size or end - start
        if size < 8 or start + size > end:
            # Some phones append notes of their own after the last box.
            if depth == 0 and name not in (b"moov", b"mdat"):
                return
            raise Refused("file_damaged")
        yield name, start, start + size
        if name in _BRANCHES and depth < _DEEPEST:
            yield from _boxes(data, start + 8, start + size, depth + 1)
        start += size


def check_font(data: bytes, extension: str) -> None:
    if extension.startswith("woff"):
        whole = len(data) > 48 and int.from_bytes(data[8:12]) == len(data)
    else:
        count = int.from_bytes(data[4:6])
        tables = list(struct.iter_unpack(">4s4xII", data[12 : 12 + 16 * count]))
        whole = {b"cmap", b"head"} <= {name for name, _, _ in tables} and all(
            start + length <= len(data) for _, start, length in tables
        )
    if not whole:
        raise Refused("file_damaged")
