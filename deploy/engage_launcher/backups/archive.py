"""The backup file: a ZIP of tables in PostgreSQL's COPY format, assets, keys and a manifest."""

import json
import lzma
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel

from engage_launcher import credentials, folders
from engage_launcher.failure import Failure

FORMAT = 1
STREAM = Path("-")
MANIFEST = "manifest.json"
IDENTITY = "secrets.json"
UPGRADE = "Upgrade this installation, then restore again."
# What `zipfile` raises depends on which byte is wrong.
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError)


class Schema(BaseModel):
    revisions: dict[str, str]
    """Alembic's, by the table in which each history keeps its own."""
    tables: dict[str, list[str]]
    """The columns of each."""
    sequences: dict[str, int]


class Manifest(BaseModel):
    format: int = FORMAT
    version: str
    taken_at: datetime
    schemas: dict[str, Schema]
    assets: list[str]


@dataclass(frozen=True)
class Backup:
    """A file that has been read through once, and found whole."""

    entries: ZipFile
    manifest: Manifest
    identity: Mapping[str, str]


def table_entry(schema: str, table: str) -> str:
    return f"tables/{schema}/{table}.tsv"


def asset_entry(name: str) -> str:
    return f"assets/{name}"


@contextmanager
def writing(file: Path) -> Iterator[ZipFile]:
    """A backup that fails leaves any earlier file of its name as it was."""
    try:
        with ExitStack() as stack:
            output: IO[bytes] = sys.stdout.buffer
            if file != STREAM:
                output = stack.enter_context(folders.replacing(file))
            elif output.isatty():
                raise Failure("Standard output is a terminal", "Redirect it to a file.")
            yield stack.enter_context(ZipFile(output, "w", ZIP_DEFLATED, compresslevel=1))
    except OSError as error:
        raise Failure(f"Cannot write {file}: {error.strerror}", "Choose another place.") from error


@contextmanager
def reading(file: Path) -> Iterator[Backup]:
    with ExitStack() as stack:
        try:
            source: IO[bytes] = sys.stdin.buffer
            if file != STREAM:
                source = stack.enter_context(file.open("rb"))
            if not source.seekable():
                copy = stack.enter_context(tempfile.TemporaryFile())
                shutil.copyfileobj(source, copy)
                source = copy
        except OSError as error:
            raise Failure(f"Cannot read {file}: {error.strerror}", "Check its name.") from error
        try:
            backup = _checked(stack.enter_context(ZipFile(source)), file)
        except (*_DAMAGE, LookupError, TypeError, ValueError) as error:
            remedy = "Nothing was changed; use another copy."
            raise Failure(f"{file} is damaged, or is not a backup", remedy) from error
        yield backup


def _checked(entries: ZipFile, file: Path) -> Backup:
    described = json.loads(entries.read(MANIFEST))
    if described["format"] > FORMAT:
        raise Failure(f"{file} was made by a newer Engage Hub", UPGRADE)
    manifest = Manifest.model_validate(described)
    tables = [(name, table) for name, schema in manifest.schemas.items() for table in schema.tables]
    for name in (*(table_entry(*each) for each in tables), *map(asset_entry, manifest.assets)):
        # Reading an entry to its end checks its checksum.
        with entries.open(name) as entry:
            while entry.read(1024 * 1024):
                pass
    identity = json.loads(entries.read(IDENTITY))
    return Backup(entries, manifest, {name: identity[name] for name in credentials.IDENTITY})
