"""Judge and prepare one upload's files, as a process of its own.

Decoders work on strangers' bytes and take seconds, so they run apart from the worker that serves
players: at low priority, with bounded memory. A `Job` comes on standard input. Prepared files are
left in the working folder, and their `Outcome`s go to standard output.
"""

import hashlib
import os
import resource
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_hub.assets import archives, containers, pictures, sniffing, svg
from engage_hub.assets.formats import FORMATS, MB, Kind, check_size, object_names

MOST_MEMORY = 1536 * MB
PATIENCE_SECONDS = 180


class Job(View):
    names: list[str]
    """What each file was called. On disk it is named by its place in this list."""
    kind: Kind | None


class Prepared(View):
    digest: str
    extension: str
    size: int
    width: int | None = None
    height: int | None = None


class Refusal(View):
    code: str
    facts: dict[str, str | int]


class Outcome(View):
    name: str
    result: Prepared | Refusal
    packed: bool = False


class Outcomes(View):
    outcomes: list[Outcome]


def _prepare(path: Path, kind: Kind | None) -> Prepared:
    with path.open("rb") as file:
        extension = sniffing.extension_of(file)
    if kind and FORMATS[extension].kind != kind:
        raise Refused(f"file_not_{kind}")
    check_size(extension, path.stat().st_size)
    if extension == "svg":
        return _keep("svg", svg.rebuild(path.read_bytes()))
    if FORMATS[extension].kind == "image":
        picture = pictures.redraw(path, extension)
        kept = _keep(picture.extension, picture.data, picture.phone)
        return kept.model_copy(update={"width": picture.size[0], "height": picture.size[1]})
    data = bytearray(path.read_bytes())
    if extension == "mp4":
        containers.clean_mp4(data)
    elif FORMATS[extension].kind == "font":
        containers.check_font(bytes(data), extension)
    return _keep(extension, data)


def _keep(extension: str, *versions: bytes | bytearray) -> Prepared:
    digest = hashlib.sha256(versions[0]).hexdigest()
    for name, data in zip(object_names(digest, extension), versions, strict=False):
        Path(name).write_bytes(data)
    return Prepared(digest=digest, extension=extension, size=len(versions[0]))


def _unpack(archive: ZipFile, entry: ZipInfo, kind: Kind | None) -> Prepared:
    archives.extract(archive, entry, Path("entry"))
    if archives.is_archive(Path("entry")):
        raise Refused("archive_nested")
    return _prepare(Path("entry"), kind)


def _refusal(error: Exception) -> Refusal:
    if isinstance(error, Refused):
        return Refusal(code=error.code, facts=error.facts)
    # Each decoder has its own ways of failing on a broken file.
    traceback.print_exception(error)
    demanding = isinstance(error, MemoryError | RecursionError)
    return Refusal(code="file_too_demanding" if demanding else "file_damaged", facts={})


def _attempt(work: Callable[[], Prepared], deadline: float) -> Prepared | Refusal:
    if time.monotonic() > deadline:
        return Refusal(code="upload_too_slow", facts={})
    try:
        return work()
    except Exception as error:
        return _refusal(error)


def _outcomes(job: Job) -> Iterator[Outcome]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    for place, name in enumerate(job.names):
        path = Path(str(place))
        if not archives.is_archive(path):
            yield Outcome(name=name, result=_attempt(partial(_prepare, path, job.kind), deadline))
            continue
        try:
            with archives.open_archive(path) as archive:
                for inner, entry in archives.entries(archive):
                    result = _attempt(partial(_unpack, archive, entry, job.kind), deadline)
                    yield Outcome(name=inner, result=result, packed=True)
        except Exception as error:
            yield Outcome(name=name, result=_refusal(error))


if __name__ == "__main__":
    os.nice(10)
    # macOS does not let a process limit its address space.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    given = Job.model_validate_json(sys.stdin.buffer.read())
    sys.stdout.buffer.write(Outcomes(outcomes=list(_outcomes(given))).model_dump_json().encode())
