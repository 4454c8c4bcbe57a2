"""A roster whose first row is already a person: how to tell, and what its columns hold. Pure."""

import re
from collections.abc import Sequence

from engage_hub.roster import headings
from engage_hub.roster.headings import Role
from engage_tables.rows import Row
from engage_tables.tables import Table

_SAMPLED = 200
_ADDRESS = re.compile(r"\S+@\S+\.\w+")
_NUMBER = re.compile(r"[\d., -]+")
_CODE = re.compile(r"[\w.-]*\d[\w.-]*")
_WORDS = re.compile(r"[^\d@]+")


def is_address(cell: str) -> bool:
    return bool(_ADDRESS.fullmatch(cell))


def takes_a_person_for_headings(table: Table) -> bool:
    """A job title such as "Vendedor" reads like a heading, so one alone proves nothing."""
    if headings.names_people(table.columns.keys() - {"person"}):
        return False
    return any(
        is_address(cell)
        or _NUMBER.fullmatch(cell)
        or any(row.cell(at) == cell for row in table.rows[:_SAMPLED])
        for at, cell in enumerate(table.header.cells)
        if cell
    )


def guess(rows: Sequence[Row], width: int) -> list[Role]:
    """An ID never repeats, a name comes first among the words, and a team repeats much."""
    sample = rows[:_SAMPLED]
    columns = [[cell for row in sample if (cell := row.cell(at))] for at in range(width)]
    roles: list[Role] = ["field" if cells else "ignored" for cells in columns]

    def holding(kind: re.Pattern[str]) -> list[int]:
        return [
            at
            for at, cells in enumerate(columns)
            if roles[at] == "field" and _mostly([bool(kind.fullmatch(cell)) for cell in cells])
        ]

    def repeats(at: int) -> bool:
        return 2 * len(set(columns[at])) <= len(columns[at])

    for at in holding(_CODE):
        if len(sample) > 1 and columns[at] == [str(n + 1) for n in range(len(sample))]:
            # A row's number changes when someone is added above it, so it is nobody's ID.
            roles[at] = "ignored"
        elif "id" not in roles and len(set(columns[at])) >= 0.9 * len(sample):
            roles[at] = "id"
    worded = holding(_WORDS)
    if not worded:
        return roles
    name = next((at for at in worded if not repeats(at)), worded[0])
    roles[name] = "name"
    given_names_only = _mostly([" " not in cell for cell in columns[name]])
    if given_names_only and name + 1 in worded and not repeats(name + 1):
        roles[name + 1] = "last_name"
    if (team := next(filter(repeats, holding(_WORDS)), None)) is not None:
        roles[team] = "team"
    return roles


def _mostly(checks: Sequence[bool]) -> bool:
    return 2 * sum(checks) > len(checks)
