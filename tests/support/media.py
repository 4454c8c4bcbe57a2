"""Real files of every kind that the library takes, made here so that none is committed."""

import io
import struct
import zipfile
from pathlib import Path

import pytest
from PIL import ExifTags, Image

RED, BLUE = (220, 30, 30), (30, 30, 220)


def encoded(image, kind, **options):
    saved = io.BytesIO()
    image.save(saved, kind, **options)
    return saved.getvalue()


def png(colour=RED, size=(96, 96)):
    return encoded(Image.new("RGBA", size, colour), "PNG")


def sideways_jpeg(size=(2400, 1600)):
    """As a phone held upright saves it, with its place. Turned right, red is above blue."""
    photo = Image.new("RGB", size, BLUE)
    photo.paste(RED, (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Make] = "Telefono"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    return encoded(photo, "JPEG", exif=exif, comment="Telefono")


def svg(colour="#d9480f", text="Aurora"):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 48">
  <style>.mark {{ fill: {colour} }}</style>
  <circle class="mark" cx="24" cy="24" r="20"/>
  <text class="mark" x="54" y="36" font-family="sans-serif" font-size="34">{text}</text>
</svg>""".encode()


def mp3(seconds=1):
    """Silence: MPEG-1 layer III frames at 128 kbit/s and 44.1 kHz."""
    return (b"\xff\xfb\x90\x64" + bytes(413)) * round(seconds * 44_100 / 1152)


def font():
    package = Path(__file__).parents[2] / "node_modules/@fontsource-variable/fredoka"
    return (package / "files/fredoka-latin-wght-normal.woff2").read_bytes()


def archive(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, data in files.items():
            zipped.writestr(name, data)
    return packed.getvalue()


def _golomb(number):
    return f"{number + 1:b}".zfill(2 * (number + 1).bit_length() - 1)


def _padded(bits):
    length = -(-len(bits) // 8)
    return int(bits.ljust(8 * length, "0"), 2).to_bytes(length)


def _box(name, *parts):
    body = b"".join(parts)
    return struct.pack(">I4s", 8 + len(body), name) + body


def _words(*numbers):
    return struct.pack(f">{len(numbers)}I", *numbers)


def _h264_frame(number):
    """A key frame of 4 × 3 uncompressed macroblocks, whose shade follows its number."""
    samples = bytes([40 + number * 15 % 180]) * 256 + b"\xa0" * 64 + b"\x60" * 64
    header = "1" + _golomb(7) + "10000" + _golomb(number % 2) + "001"
    blocks = [_padded((header if at == 0 else "") + _golomb(25)) + samples for at in range(12)]
    unit = b"\x65" + b"".join(blocks) + b"\x80"
    return _words(len(unit)) + unit


def mp4(seconds=2, codec=b"avc1"):
    """64 × 48 pixels of H.264, at five frames a second."""
    sps = b"\x67\x42\xc0\x1e" + _padded("1101110" + _golomb(3) + _golomb(2) + "11001")
    pps = b"\x68\xce\x38\x80"
    sets = struct.pack(">BH", 0xE1, len(sps)) + sps + struct.pack(">BH", 1, len(pps)) + pps
    picture = struct.pack(">6xH16xHHII4xH32xHh", 1, 64, 48, 72 << 16, 72 << 16, 1, 24, -1)
    entry = _box(codec, picture, _box(b"avcC", b"\x01\x42\xc0\x1e\xff", sets))
    frames = [_h264_frame(number) for number in range(seconds * 5)]
    count, matrix = len(frames), (1 << 16, 0, 0, 0, 1 << 16, 0, 0, 0, 1 << 30)
    start = _box(b"ftyp", b"isom", _words(512), b"isomavc1")
    table = _box(
        b"stbl",
        _box(b"stsd", _words(0, 1), entry),
        _box(b"stts", _words(0, 1, count, 1)),
        _box(b"stsc", _words(0, 1, 1, count, 1)),
        _box(b"stsz", _words(0, 0, count, *map(len, frames))),
        _box(b"stco", _words(0, 1, len(start) + 8)),
    )
    source = _box(b"dinf", _box(b"dref", _words(0, 1), _box(b"url ", _words(1))))
    media = _box(
        b"mdia",
        _box(b"mdhd", _words(0, 0, 0, 5, count, 0x55C40000)),
        _box(b"hdlr", _words(0, 0), b"vide", bytes(13)),
        _box(b"minf", _box(b"vmhd", _words(1, 0, 0)), source, table),
    )
    track = _box(b"tkhd", _words(3, 0, 0, 1, 0, count, 0, 0, 0, 0, *matrix, 64 << 16, 48 << 16))
    movie = _box(b"mvhd", _words(0, 0, 0, 5, count, 1 << 16, 1 << 24, 0, 0, *matrix, *[0] * 6, 2))
    return start + _box(b"mdat", *frames) + _box(b"moov", movie, _box(b"trak", track, media))


@pytest.fixture
def upload():
    """Put one file in the client's library, and return the asset with its `link`."""

    def send(client, name, data, **query):
        reply = client.post("/hub/assets", content=data, params={"name": name, **query})
        return reply["files"][0]["asset"]

    return send
