"""Which of several people of one name each row of a file without IDs is. Pure.

They were loaded as `ana`, `ana #2`… in the order of that file, which sorting a sheet changes. So
a row meets the namesake whom it is most like, and is never guessed to be one.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from itertools import count

from engage_chassis.contract.refusals import Refused
from engage_hub.roster.people import RosterRow, Stored

# Comparing each with each takes too long beyond this, and only unchanged rows are then met.
_MOST_COMPARED = 100


def known_as(
    rows: Sequence[RosterRow],
    stored: Mapping[str, Stored],
    columns: Set[str],
    is_erased: Callable[[str], bool],
) -> list[str | Refused]:
    """For each row, its person's ID, or why that cannot be told."""
    outcomes: list[str | Refused] = [row.external_id for row in rows]
    places, loaded = defaultdict(list), defaultdict(list)
    for at, row in enumerate(rows):
        places[name_in(row.external_id)].append(at)
    for external_id, person in stored.items():
        loaded[name_in(external_id)].append(person)
    for name, own in places.items():
        people = sorted(loaded[name], key=lambda each: (len(each.external_id), each.external_id))
        erased = any(is_erased(_numbered(name, n)) for n in range(1, len(people) + 2))
        if not people or (len(own) == len(people) == 1 and not erased):
            if people:
                outcomes[own[0]] = people[0].external_id
            continue
        waiting = {at: rows[at] for at in own}
        met = _unchanged(waiting, people, columns)
        if not erased:
            met |= _most_alike(waiting, people)
        unused = (id_ for n in count(1) if (id_ := _numbered(name, n)) not in stored)
        for at in own:
            if at in met:
                outcomes[at] = met[at]
            else:
                outcomes[at] = Refused("namesake_changed") if people else next(unused)
    return outcomes


def name_in(external_id: str) -> str:
    name, _, number = external_id.rpartition(" #")
    return name if name and number.isdecimal() else external_id


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} #{number}"


def _unchanged(
    rows: dict[int, RosterRow], people: list[Stored], columns: Set[str]
) -> dict[int, str]:
    """Takes those that it pairs out of `rows` and `people`, as `_most_alike` does."""
    met = {}
    for at, row in list(rows.items()):
        for person in people[:_MOST_COMPARED]:
            after = person.after(row, columns)
            if (after.given_team, after.given_fields) == (person.given_team, person.given_fields):
                met[at] = person.external_id
                people.remove(person)
                del rows[at]
                break
    return met


def _most_alike(rows: dict[int, RosterRow], people: list[Stored]) -> dict[int, str]:
    met = {}
    while max(len(rows), len(people)) <= _MOST_COMPARED and (pairs := _clear_pairs(rows, people)):
        for at, person in pairs:
            met[at] = person.external_id
            people.remove(person)
            del rows[at]
    return met


def _clear_pairs(
    rows: Mapping[int, RosterRow], people: Sequence[Stored]
) -> list[tuple[int, Stored]]:
    """Each is more like the other than like anyone else, or they are the last two."""
    likeness = {at: [_shared(row, person) for person in people] for at, row in rows.items()}
    pairs = []
    for at, scores in likeness.items():
        if scores and scores.count(best := max(scores)) == 1:
            place = scores.index(best)
            if all(others[place] < best for other, others in likeness.items() if other != at):
                pairs.append((at, people[place]))
    return pairs


def _shared(row: RosterRow, person: Stored) -> int:
    fields = sum(person.given_fields.get(label) == value for label, value in row.fields.items())
    return fields + (row.team is not None and row.team == person.given_team)
