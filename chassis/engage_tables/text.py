"""Bytes to text."""

import codecs
import re
import unicodedata

from charset_normalizer import from_bytes

from engage_chassis.contract.refusals import Refused

# The mark of UTF-32 begins like that of UTF-16, so it goes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel calls CSV, CSV (Macintosh) and CSV (MS-DOS). The first wins a tie.
_WESTERN = ("cp1252", "mac_roman", "cp850")
_USUAL = re.compile(r"[áéíóúñüàèâêôãõçäöß¿¡«»“”‘’–—…°ºª€£·²³½×÷\xa0]|(?<![a-z])[ÁÉÍÓÚÑ]")
_ANOTHER_SCRIPT = re.compile(rb"[\xc0-\xff]{4}")
_SAMPLE = 200_000

_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_LINE_END = re.compile(r"\r\r\n|\r\n?")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]")
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]"
)


def decode(data: bytes) -> str:
    """With `\\n` between lines, and as `legible` leaves it."""
    text = _characters(data).rstrip("\x00\x1a")
    sample = text[:_SAMPLE]
    if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50:
        raise Refused("import_not_text")
    text = legible(_LINE_END.sub("\n", text))
    if not text.strip():
        raise Refused("import_empty")
    return text


def legible(text: str) -> str:
    """Accents joined to their letters, and none of what cannot be seen, such as soft hyphens."""
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text))


def _characters(data: bytes) -> str:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeDecodeError as error:
            raise Refused("import_damaged") from error
    text = data.decode("utf-8", "surrogateescape")
    if not _STRAY_BYTE.search(text):
        return text
    strays = len(_STRAY_BYTE.findall(text))
    sound = len(text) - len(text.encode("ascii", "ignore")) - strays
    if sound >= strays or data.startswith(codecs.BOM_UTF8):
        # UTF-8, with a few lines pasted in from an older file.
        return _STRAY_BYTE.sub(_as_windows, text)
    return data.decode(_narrow_encoding(data[:_SAMPLE]), "replace")


def _as_windows(stray: re.Match[str]) -> str:
    return stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:2000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) / 8 and len(data) % 2 == 0:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _narrow_encoding(sample: bytes) -> str:
    # On a short Spanish text a general detector often picks a neighbour, and "ñ" becomes "ń".
    # It is asked only when whole words lie outside ASCII, as in no Western language.
    if _ANOTHER_SCRIPT.search(sample) and (guess := from_bytes(sample).best()):
        return guess.encoding
    return max(_WESTERN, key=lambda name: len(_USUAL.findall(sample.decode(name, "replace"))))
