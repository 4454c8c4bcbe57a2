"""A person on a roster, and how a corrected roster meets the one already loaded. Pure."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Self, TypeVar
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import Input
from engage_chassis.contract.outsiders import OutsideId, participant_id_of
from engage_chassis.contract.text import Name, fold, name_key
from engage_hub.entry.answers import Team, Values

T = TypeVar("T")


class RosterRow(Input):
    external_id: OutsideId
    """The ID under which outside games post this person's points."""
    name: Name
    team: Team | None = None
    """Empty for none. Left out, the team that they have stays."""
    fields: Values = Field(default={})
    """The other columns, by label. They replace those of an earlier roster."""


@dataclass(frozen=True)
class Stored:
    """What a roster decides of someone, as hub holds it."""

    id: UUID
    external_id: str
    name: str
    given_team: str | None
    given_fields: Mapping[str, str]
    status: str = "active"
    origin: str = "roster"

    def after(self, row: RosterRow, roster_columns: Set[str]) -> Self:
        """Fields that no roster gave are kept. The removed come back, and the banned do not."""
        others = {k: v for k, v in self.given_fields.items() if k not in roster_columns}
        return replace(
            self,
            name=row.name,
            given_team=self.given_team if row.team is None else row.team or None,
            given_fields=others | {label: value for label, value in row.fields.items() if value},
            status="banned" if self.status == "banned" else "active",
            origin="roster",
        )


def spelled_as(known: Iterable[str]) -> Callable[[str], str]:
    """Gives each text the spelling in which it was first seen, so that NORTE is Norte."""
    first: dict[str, str] = {}
    seen: dict[str, str] = {}

    def respell(text: str) -> str:
        if text not in seen:
            seen[text] = first.setdefault(fold(text), text)
        return seen[text]

    for text in known:
        respell(text)
    return respell


def loose_id(external_id: str) -> str:
    """What is left of an ID however a spreadsheet treats it: 007 is 7, and 1.020.304 is 1020304."""
    if re.fullmatch(r"[0-9]{1,3}(?:[., ][0-9]{3})+", external_id):
        external_id = re.sub("[., ]", "", external_id)
    return external_id.casefold().lstrip("0")


def loose_tombstone(event_id: UUID, external_id: str) -> UUID:
    """Marks an erased person's ID in every spelling. No real ID has a NUL."""
    return participant_id_of(event_id, f"\0{loose_id(external_id)}")


def recognised(
    rows: Sequence[RosterRow], stored: Mapping[str, Stored], *, by_name: bool
) -> list[RosterRow]:
    """The rows, each under the ID that its person was loaded with before.

    `by_name` is for a file without IDs. A loose match counts only if it is the only one.
    """
    keys: list[Callable[[RosterRow | Stored], object]] = [lambda p: loose_id(p.external_id)]
    if by_name:
        keys.append(lambda p: name_key(p.name))
    matched = list(rows)
    for key in keys:
        taken = {row.external_id for row in matched}
        free = _grouped(
            (key(p), p.external_id) for p in stored.values() if p.external_id not in taken
        )
        if not free:
            break
        new = _grouped(
            (key(row), at) for at, row in enumerate(matched) if row.external_id not in stored
        )
        for same, places in new.items():
            if len(places) == len(free.get(same, ())) == 1:
                known = {"external_id": free[same][0]}
                matched[places[0]] = matched[places[0]].model_copy(update=known)
    return matched


def _grouped(pairs: Iterable[tuple[object, T]]) -> dict[object, list[T]]:
    groups = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups
