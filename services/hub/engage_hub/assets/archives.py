"""Take files out of a ZIP one at a time, after judging the whole from its directory."""

import shutil
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engage_chassis.contract.refusals import Refused
from engage_hub.assets.formats import LARGEST_UNPACKED, MB, MOST_FILES

_END_OF_DIRECTORY = b"PK\x05\x06"
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1


def is_archive(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) in (b"PK\x03\x04", _END_OF_DIRECTORY)


def open_archive(path: Path) -> ZipFile:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 70_000))
        _, found, ending = file.read().rpartition(_END_OF_DIRECTORY)
    # Merely listing a million empty entries would take seconds.
    if found and MB < int.from_bytes(ending[8:12], "little") < 0xFFFFFFFF:
        raise Refused("too_many_files", most=MOST_FILES)
    try:
        return ZipFile(path)
    except BadZipFile:
        raise Refused("file_damaged") from None


def entries(archive: ZipFile) -> list[tuple[str, ZipInfo]]:
    """The files that a person put in it, by name. `zipfile` reads no more than each declares."""
    named = [(_path(entry), entry) for entry in archive.infolist() if not entry.is_dir()]
    files = [(path.rpartition("/")[2], entry) for path, entry in named if not _is_litter(path)]
    if not files:
        raise Refused("archive_empty")
    if len(files) > MOST_FILES:
        raise Refused("too_many_files", most=MOST_FILES)
    if sum(entry.file_size for _, entry in files) > LARGEST_UNPACKED:
        raise Refused("archive_too_large", megabytes=LARGEST_UNPACKED // MB)
    return files


def extract(archive: ZipFile, entry: ZipInfo, to: Path) -> None:
    if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refused("archive_locked")
    with archive.open(entry) as packed, to.open("wb") as file:
        shutil.copyfileobj(packed, file)


def _path(entry: ZipInfo) -> str:
    path = entry.filename.replace("\\", "/")
    if entry.flag_bits & _UTF8_NAME or path.isascii():
        return path
    # macOS writes UTF-8 without saying so, and Spanish Windows its DOS code page.
    try:
        return path.encode("cp437").decode()
    except UnicodeDecodeError:
        return path.encode("cp437").decode("cp850")
    except UnicodeEncodeError:
        return path


def _is_litter(path: str) -> bool:
    name = path.rpartition("/")[2].lower()
    return "__MACOSX/" in path or name[:1] in ("", ".") or name in ("thumbs.db", "desktop.ini")
