"""The audit log as people read it: an editor that saves as you type leaves one line, not fifty."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from engage_chassis.contract.models import View

LONGEST_PAUSE = timedelta(minutes=30)


class Line(View):
    id: UUID
    at: datetime
    first_at: datetime
    entries: int = 1
    """How many entries this line stands for, from `first_at` to `at`."""
    member_id: UUID
    member_email: str
    event_id: UUID | None
    event_name: str | None
    service: str
    action: str
    subject_id: UUID | None
    subject: str
    changes: tuple[str, ...]


def merge(newest_first: Iterable[Line], limit: int) -> list[Line]:
    """Up to `limit` lines. A run of edits ends when anything else happens to that thing."""
    lines: list[Line] = []
    latest: dict[UUID | None, int] = {}
    for entry in newest_first:
        place = latest.get(entry.subject_id)
        if place is not None and _continues(entry, run := lines[place]):
            changes = tuple(dict.fromkeys(entry.changes + run.changes))
            longer = {"first_at": entry.at, "entries": run.entries + 1, "changes": changes}
            lines[place] = run.model_copy(update=longer)
        elif len(lines) == limit:
            break
        else:
            latest[entry.subject_id] = len(lines)
            lines.append(entry)
    return lines


def _continues(earlier: Line, run: Line) -> bool:
    return (
        run.action.endswith(".edited")
        and run.subject_id is not None
        and (earlier.action, earlier.member_id) == (run.action, run.member_id)
        and run.first_at - earlier.at <= LONGEST_PAUSE
    )
