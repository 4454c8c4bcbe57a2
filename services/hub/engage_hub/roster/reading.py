"""Turn a file into people, and say which rows could not be read. Pure."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

import regex

from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import LONGEST_NAME, fold
from engage_hub.entry.answers import LONGEST_VALUE, tidy
from engage_hub.roster import layouts
from engage_hub.roster.headings import Role
from engage_hub.roster.layouts import Layout
from engage_hub.roster.people import RosterRow, spelled_as
from engage_tables.rows import Row

MOST_PEOPLE = 50_000
_LONGEST: dict[Role, int] = {"id": 200, "name": 150, "last_name": 150, "team": 120}
_CHARACTERS = regex.compile(r"\X")
# What Excel leaves of a long number, and of a formula that failed.
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_FAILED = re.compile(r"#(?:N/[AD]|[¡¿]?(?:REF|VALUE|VALOR|NAME|NOMBRE|DIV/0)[!?])", re.IGNORECASE)
_DECIMAL_ZERO = re.compile(r"(?<=\d)[.,]00?$")


@dataclass(frozen=True)
class Place:
    sheet: str
    """Empty when only one was read."""
    row: int


@dataclass(frozen=True)
class Remark:
    place: Place
    why: Refused
    external_id: str = ""


@dataclass(frozen=True)
class Reading:
    layout: Layout
    known_by: Literal["id", "email", "name"]
    people: list[RosterRow] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    """Of each of the people."""
    skipped: list[Remark] = field(default_factory=list)
    shortened: int = 0


def read(
    data: bytes,
    roles: Sequence[Role] | None = None,
    sheet: str | None = None,
    headed: bool | None = None,
) -> Reading:
    """Without a column for the name there is only the layout, for someone to correct."""
    layout = layouts.of_file(data, roles, sheet, headed)
    email = layout.email_column()
    known_by: Literal["id", "email", "name"] = (
        "id" if layout.places("id") else "name" if email is None else "email"
    )
    if not layout.name_places():
        return Reading(layout, known_by)
    several = len(layout.tables) > 1
    rows = [(Place(t.sheet if several else "", r.number), r) for t in layout.tables for r in t.rows]
    if len(rows) > MOST_PEOPLE:
        raise Refused("roster_too_long", most=MOST_PEOPLE)

    found, skipped, shortened = [], [], 0
    cells = _Cells(layout)
    for place, row in rows:
        try:
            person, cut = cells.person(row)
        except Refused as why:
            skipped.append(Remark(place, why, cells.external_id(row)))
        else:
            found.append((place, person))
            shortened += cut
    if known_by != "id":
        found = list(_given_ids(found, None if email is None else layout.labels[email]))
    found, repeated = _once_each(found)
    order = {place: at for at, (place, _) in enumerate(rows)}
    return Reading(
        layout,
        known_by,
        [person for _, person in found],
        [place for place, _ in found],
        sorted(skipped + repeated, key=lambda remark: order[remark.place]),
        shortened,
    )


class _Cells:
    def __init__(self, layout: Layout) -> None:
        self._labels = layout.labels
        self._ids, self._teams = layout.places("id"), layout.places("team")
        self._names, self._fields = layout.name_places(), layout.places("field")
        self._limits = [
            (at, _LONGEST.get(role, LONGEST_VALUE), role != "field")
            for at, role in enumerate(layout.roles)
            if role != "ignored"
        ]
        self._team = spelled_as(())

    def external_id(self, row: Row) -> str:
        return _DECIMAL_ZERO.sub("", tidy(row.cell(self._ids[0]))) if self._ids else ""

    def person(self, row: Row) -> tuple[RosterRow, bool]:
        """With whether their name had to be shortened."""
        self._check(row)
        external_id = self.external_id(row)
        name = tidy(" ".join(map(row.cell, self._names)))
        if not fold(name).strip("-?. "):
            raise Refused("row_lacks", column=self._labels[self._names[0]])
        if self._ids and not external_id:
            raise Refused("row_lacks", column=self._labels[self._ids[0]])
        if _ROUNDED.fullmatch(external_id):
            raise Refused("row_id_rounded", id=external_id)
        fields = {self._labels[at]: tidy(row.cell(at)) for at in self._fields}
        shown = _for_a_screen(name)
        if shown != name:
            fields[self._labels[self._names[0]]] = name[:LONGEST_VALUE]
        team = self._team(tidy(row.cell(self._teams[0]))) if self._teams else None
        # Everything has been checked, and checking it again would double the time.
        person = RosterRow.model_construct(
            external_id=external_id, name=shown, team=team, fields=fields
        )
        return person, shown != name

    def _check(self, row: Row) -> None:
        if row.fault:
            raise Refused(row.fault)
        for at, longest, essential in self._limits:
            cell = row.cell(at)
            if len(cell) > longest:
                raise Refused("row_cell_too_long", column=self._labels[at], most=longest)
            if essential and _FAILED.fullmatch(cell):
                raise Refused("row_formula_failed", column=self._labels[at], text=cell)


def _for_a_screen(name: str) -> str:
    if len(name) <= LONGEST_NAME or len(letters := _CHARACTERS.findall(name)) <= LONGEST_NAME:
        return name
    whole_words = "".join(letters[: LONGEST_NAME + 1]).rpartition(" ")[0]
    return (whole_words if fold(whole_words) else "".join(letters[:LONGEST_NAME]))[:200]


Found = tuple[Place, RosterRow]


def _given_ids(found: Sequence[Found], email: str | None) -> Iterator[Found]:
    """Their e-mail if no other name has it, or else their name, numbered among namesakes."""
    addresses = [person.fields.get(email or "", "").casefold() for _, person in found]
    names = [fold(person.name)[:190] for _, person in found]
    sharing = Counter(address for address, _ in set(zip(addresses, names, strict=True)))
    namesakes: Counter[str] = Counter()
    for (place, person), address, name in zip(found, addresses, names, strict=True):
        if "@" in address and sharing[address] == 1 and len(address) <= _LONGEST["id"]:
            made = address
        else:
            namesakes[name] += 1
            made = name if namesakes[name] == 1 else f"{name} #{namesakes[name]}"
        yield place, person.model_copy(update={"external_id": made})


def _once_each(found: Sequence[Found]) -> tuple[list[Found], list[Remark]]:
    """Of rows that repeat each other the first is kept. Of those that disagree, none."""
    by_id = defaultdict(list)
    for place, person in found:
        by_id[person.external_id].append((place, person))
    kept, skipped = [], []
    for external_id, (first, *others) in by_id.items():
        if all(person == first[1] for _, person in others):
            kept.append(first)
            code, blamed = "row_repeated", [(place, first[0]) for place, _ in others]
        else:
            code = "row_id_shared"
            blamed = [(first[0], others[0][0]), *((place, first[0]) for place, _ in others)]
        for place, other in blamed:
            row = f"{other.row} ({other.sheet})" if other.sheet else other.row
            skipped.append(Remark(place, Refused(code, id=external_id, row=row), external_id))
    return kept, skipped
