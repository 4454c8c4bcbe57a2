"""Which sheets of a file hold the roster, and what each of their columns is. Pure."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from openpyxl.utils import get_column_letter

from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import fold
from engage_hub.entry.answers import tidy
from engage_hub.entry.form import LONGEST_LABEL
from engage_hub.roster import headings, unheaded
from engage_hub.roster.headings import Role
from engage_tables.tables import Table, heading_key, read_tables, read_unheaded

MOST_OTHER_COLUMNS = 40
_MOST_COLUMNS = 200


@dataclass(frozen=True)
class Layout:
    sheets: Sequence[str]
    """Every sheet that could be read."""
    tables: Sequence[Table]
    """Those that are, which all have the same headings."""
    labels: Sequence[str]
    roles: Sequence[Role]
    examples: Sequence[str]
    """Each column's first value: empty if it has none."""

    def places(self, role: Role) -> list[int]:
        return [at for at, each in enumerate(self.roles) if each == role]

    def name_places(self) -> list[int]:
        return self.places("name") + self.places("last_name")

    def email_column(self) -> int | None:
        return next(filter(self._is_email, self.places("field")), None)

    @property
    def header_row(self) -> int | None:
        return self.tables[0].header.number or None

    def _is_email(self, at: int) -> bool:
        if self.header_row is None:
            return unheaded.is_address(self.examples[at])
        return _meaning(self.labels[at]) == "email"


def of_file(
    data: bytes, roles: Sequence[Role] | None, sheet: str | None, headed: bool | None
) -> Layout:
    """Unless a sheet is named, the longest and all that have its headings: one a region, say."""
    found = _tables(data, headed)
    wanted = [table for table in found if table.rows and sheet in (None, table.sheet)]
    if not wanted:
        raise Refused("roster_empty")
    longest = max(wanted, key=lambda table: (len(table.columns), len(table.rows)))
    tables = [table for table in wanted if _keys(table) == _keys(longest)]
    rows = [row for table in tables for row in table.rows if not row.fault]
    width = max(row.width for row in (longest.header, *rows))
    if width > _MOST_COLUMNS:
        raise Refused("import_too_many_rows")
    titles = [tidy(longest.header.cell(at)) for at in range(width)]
    examples = [next(filter(None, (row.cell(at) for row in rows)), "") for at in range(width)]
    if roles is not None:
        chosen = _checked(roles, width)
    elif longest.header.number:
        # An empty column gives no IDs, names or teams, and the next best is taken.
        filled = [title if example else "" for title, example in zip(titles, examples, strict=True)]
        chosen = _within_limit(headings.guess(filled), examples)
    else:
        chosen = _within_limit(unheaded.guess(rows, width), examples)
    sheets = [table.sheet for table in found if table.rows]
    return Layout(sheets, tables, _labels(titles), chosen, examples)


def _tables(data: bytes, headed: bool | None) -> list[Table]:
    if headed is False:
        return read_unheaded(data)
    found = read_tables(data, headings.meaning_of, headings.names_people)
    found = found or read_tables(data, lambda _: "any", bool)
    if headed is None and found and all(map(unheaded.takes_a_person_for_headings, found)):
        return read_unheaded(data)
    return found


def _meaning(heading: str) -> str | None:
    return headings.meaning_of(heading_key(heading))


def _keys(table: Table) -> list[str]:
    header = table.header
    return [heading_key(cell) for cell in header.cells[: header.width or None]]


def _labels(titles: Sequence[str]) -> list[str]:
    """A column whose heading is missing or repeated goes by its letter too."""
    seen: Counter[str] = Counter()
    labels = []
    for at, title in enumerate(titles):
        label, letter = title[: LONGEST_LABEL - 6].strip(), get_column_letter(at + 1)
        seen[fold(label)] += 1
        plain = fold(label) and seen[fold(label)] == 1
        labels.append(label if plain else f"{label} [{letter}]".strip())
    return labels


def _within_limit(roles: Sequence[Role], examples: Sequence[str]) -> list[Role]:
    others = [at for at, role in enumerate(roles) if role == "field" and examples[at]]
    kept = set(others[:MOST_OTHER_COLUMNS])
    return ["ignored" if r == "field" and at not in kept else r for at, r in enumerate(roles)]


def _checked(roles: Sequence[Role], width: int) -> Sequence[Role]:
    if len(roles) != width or roles.count("id") > 1 or roles.count("team") > 1:
        raise Refused("roster_roles_wrong", field="roles", count=width)
    if roles.count("field") > MOST_OTHER_COLUMNS:
        raise Refused("roster_too_wide", field="roles", most=MOST_OTHER_COLUMNS)
    return roles
