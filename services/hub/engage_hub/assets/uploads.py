"""Take an upload from the wire to the library: spool it, have it prepared, store what passed."""

import subprocess
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from uuid import UUID

import gevent
import structlog
from gevent.lock import BoundedSemaphore

from engage_chassis.contract.models import View
from engage_chassis.contract.principals import Staff
from engage_chassis.contract.refusals import Problem, Refused
from engage_chassis.runtime import db, problems
from engage_hub import organisations
from engage_hub.assets import library, store, workshop
from engage_hub.assets.formats import Kind, object_names
from engage_hub.assets.library import Asset
from engage_hub.assets.workshop import Job, Outcome, Outcomes, Refusal

_CHUNK = 256 * 1024
_LONGEST_NAME = 120
_LONGEST_QUEUE_SECONDS = 60

log = structlog.get_logger()
_workshops = BoundedSemaphore(2)


class Verdict(View):
    """Either the asset that a file became, or why it did not."""

    name: str
    asset: Asset | None = None
    problem: Problem | None = None


def receive(
    staff: Staff, organisation_id: UUID, files: Iterable[tuple[str, IO[bytes]]], kind: Kind | None
) -> list[Verdict]:
    """A lone file that is refused raises; among several, each has its own verdict."""
    with TemporaryDirectory(prefix="engage-upload-") as scratch:
        folder = Path(scratch)
        names = []
        for place, (name, stream) in enumerate(files):
            _spool(stream, folder / str(place))
            names.append(_tidy(name))
        if not names:
            raise Refused("file_empty")
        store.ensure_bucket()
        outcomes = _prepare(folder, Job(names=names, kind=kind))
        first = outcomes[0]
        if len(outcomes) == 1 and not first.packed and isinstance(first.result, Refusal):
            raise _refused(first.result)
        return [_settle(staff, organisation_id, folder, outcome) for outcome in outcomes]


def _spool(stream: IO[bytes], to: Path) -> None:
    with to.open("wb") as file:
        while chunk := stream.read(_CHUNK):
            file.write(chunk)
            # A fast sender never makes the read wait, so the others' turn must be given.
            gevent.sleep(0)


def _tidy(name: str) -> str:
    base = unicodedata.normalize("NFC", name).replace("\\", "/").rpartition("/")[2]
    printable = "".join(letter if letter.isprintable() else " " for letter in base)
    return " ".join(printable.split())[:_LONGEST_NAME]


def _prepare(folder: Path, job: Job) -> list[Outcome]:
    if not _workshops.acquire(timeout=_LONGEST_QUEUE_SECONDS):
        raise Refused("try_again")
    try:
        ended = subprocess.run(
            [sys.executable, "-P", "-m", workshop.__name__],
            input=job.model_dump_json().encode(),
            cwd=folder,
            env={},
            capture_output=True,
            timeout=workshop.PATIENCE_SECONDS + 30,
        )
    except subprocess.TimeoutExpired:
        raise Refused("file_too_demanding") from None
    finally:
        _workshops.release()
    if ended.stderr or ended.returncode:
        said = ended.stderr[-2000:].decode(errors="replace")
        log.warning("upload_not_decoded", status=ended.returncode, said=said)
    if ended.returncode:
        raise Refused("file_too_demanding")
    return Outcomes.model_validate_json(ended.stdout).outcomes


def _refused(refusal: Refusal) -> Refused:
    return Refused(refusal.code, field="file", **refusal.facts)


def _settle(staff: Staff, organisation_id: UUID, folder: Path, outcome: Outcome) -> Verdict:
    name, file = _tidy(outcome.name), outcome.result
    if isinstance(file, Refusal):
        return Verdict(name=name, problem=problems.describe(_refused(file), problems.language()))
    with db.transaction() as tx:
        library.reserve(tx, file)
    for version in object_names(file.digest, file.extension):
        store.put(folder / version)
    name = name or f"{file.digest[:8]}.{file.extension}"
    with db.transaction() as tx:
        organisations.find(tx, staff, organisation_id)
        return Verdict(name=name, asset=library.add(tx, staff, organisation_id, name, file))
