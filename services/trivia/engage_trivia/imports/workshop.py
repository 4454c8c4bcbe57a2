"""Read or write one file of questions, as a process of its own.

Thousands of questions take seconds of Python, which in a thread would still hold up the worker's
players. Here they run at low priority, with bounded memory. The input comes on standard input.
Standard output has the reply's body or, with the status `REFUSED`, a refusal.
"""

import json
import os
import resource
import sys
from contextlib import suppress

from engage_chassis.contract.models import Language
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import problems
from engage_trivia.imports import WORDINGS, export, preview

REFUSED = 3
_MOST_MEMORY = 1536 * 1024 * 1024


def _work(job: str, given: bytes, language: Language) -> bytes:
    if job == "export":
        return export.workbook(export.Export.model_validate_json(given).questions, language)
    for package in ("engage_chassis", *WORDINGS):
        problems.learn_wordings(package)
    return preview.of(given, language).model_dump_json().encode()


if __name__ == "__main__":
    os.nice(10)
    # macOS does not let a process limit its address space.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        made = _work(sys.argv[1], sys.stdin.buffer.read(), "es" if sys.argv[2] == "es" else "en")
    except Refused as refusal:
        json.dump({"code": refusal.code, **refusal.facts}, sys.stdout)
        sys.exit(REFUSED)
    sys.stdout.buffer.write(made)
