"""What loading a file would do. Pure."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from engage_chassis.contract.models import View
from engage_chassis.contract.outsiders import participant_id_of
from engage_chassis.contract.refusals import Refused
from engage_hub.roster import namesakes
from engage_hub.roster.headings import Role
from engage_hub.roster.people import (
    RosterRow,
    Stored,
    loose_id,
    loose_tombstone,
    recognised,
    spelled_as,
)
from engage_hub.roster.reading import Reading, Remark

_MOST_SKIPPED_LISTED = 500


@dataclass(frozen=True)
class Loaded:
    """An event's roster as it stands, with those who were vouched for."""

    event_id: UUID
    people: Mapping[str, Stored]
    columns: Sequence[str]
    labels: Sequence[str]
    """Of its entry form's fields."""
    erased: Set[UUID]


class RosterColumn(View):
    label: str
    example: str
    role: Role


class SkippedRow(View):
    sheet: str
    row: int
    code: str
    reason: str


class Absentee(View):
    id: UUID
    name: str


class RosterPreview(View):
    sheets: list[str]
    sheets_read: list[str]
    header_row: int | None
    """Null for a file without headings."""
    columns: list[RosterColumn]
    known_by: Literal["id", "email", "name"]
    """What tells one person from another, now and in a corrected file."""
    people: list[RosterRow]
    """Ready for `POST …/roster`. Empty until some column is the name."""
    new: int
    changed: int
    unchanged: int
    shortened: int
    """Names too long for a screen. The whole name is kept as a field."""
    skipped_count: int
    skipped: list[SkippedRow]
    """The first 500."""
    absent: list[Absentee]
    """On the roster, and not in this file."""


def of(reading: Reading, loaded: Loaded, say: Callable[[Refused], str]) -> RosterPreview:
    layout, people, skipped = reading.layout, [], list(reading.skipped)
    rows = _identified(reading, loaded)
    for place, read, row in zip(reading.places, reading.people, rows, strict=True):
        if isinstance(row, Refused):
            skipped.append(Remark(place, row, read.external_id))
        elif loaded.erased and _was_erased(row, loaded):
            skipped.append(Remark(place, Refused("person_erased")))
        else:
            people.append(row)
    return RosterPreview(
        sheets=list(layout.sheets),
        sheets_read=[table.sheet for table in layout.tables],
        header_row=layout.header_row,
        columns=[
            RosterColumn(label=label, example=example[:80], role=role)
            for label, example, role in zip(
                layout.labels, layout.examples, layout.roles, strict=True
            )
        ],
        known_by=reading.known_by,
        people=people,
        **_outcomes(people, loaded),
        shortened=reading.shortened,
        skipped_count=len(skipped),
        skipped=[
            SkippedRow(**vars(each.place), code=each.why.code, reason=say(each.why))
            for each in skipped[:_MOST_SKIPPED_LISTED]
        ],
        absent=_absent(people, skipped, loaded) if people else [],
    )


def _was_erased(row: RosterRow, loaded: Loaded) -> bool:
    exact = participant_id_of(loaded.event_id, row.external_id)
    loose = loose_tombstone(loaded.event_id, row.external_id)
    return exact in loaded.erased or (
        loose in loaded.erased and row.external_id not in loaded.people
    )


def _identified(reading: Reading, loaded: Loaded) -> list[RosterRow | Refused]:
    """Each row under the ID that its person was loaded with, or why that cannot be told."""
    rows = recognised(reading.people, loaded.people, by_name=reading.known_by != "id")
    if reading.known_by == "id" or not loaded.people:
        return list(rows)
    ids = namesakes.known_as(
        relabelled(rows, [*loaded.labels, *loaded.columns]),
        loaded.people,
        set(loaded.columns),
        lambda id_: (
            bool(loaded.erased) and participant_id_of(loaded.event_id, id_) in loaded.erased
        ),
    )
    return [
        id_ if isinstance(id_, Refused) else row.model_copy(update={"external_id": id_})
        for row, id_ in zip(rows, ids, strict=True)
    ]


def relabelled(rows: Sequence[RosterRow], known: Sequence[str]) -> list[RosterRow]:
    """A heading that changed only in case or accents is the same column."""
    label = spelled_as(known)
    return [
        row.model_copy(update={"fields": {label(k): v for k, v in row.fields.items()}})
        if any(label(each) != each for each in row.fields)
        else row
        for row in rows
    ]


def _outcomes(people: Sequence[RosterRow], loaded: Loaded) -> dict[str, int]:
    counts, columns = Counter(new=0, changed=0, unchanged=0), set(loaded.columns)
    for row in relabelled(people, [*loaded.labels, *loaded.columns]):
        before = loaded.people.get(row.external_id)
        same = before and before.after(row, columns) == before
        counts["unchanged" if same else "changed" if before else "new"] += 1
    return counts


def _absent(
    people: Sequence[RosterRow], skipped: Sequence[Remark], loaded: Loaded
) -> list[Absentee]:
    """Someone whose row is faulty is still in the file."""
    listed = {row.external_id for row in people}
    faulty = {loose_id(namesakes.name_in(each.external_id)) for each in skipped if each.external_id}
    return [
        Absentee.model_validate(person)
        for known_as, person in loaded.people.items()
        if (person.origin, person.status) == ("roster", "active")
        and known_as not in listed
        and loose_id(namesakes.name_in(known_as)) not in faulty
    ]
