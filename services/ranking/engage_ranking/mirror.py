"""A worker's sorted copy of a board, in which any place takes microseconds to find."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from uuid import UUID

from sortedcontainers import SortedList

from engage_chassis.runtime import background, db
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.group_commit import GroupCommit
from engage_ranking import books, people, projection
from engage_ranking.books import Edition
from engage_ranking.choosing import Board
from engage_ranking.ledger import id_array
from engage_ranking.people import Selection
from engage_ranking.projection import Projected
from engage_ranking.scoring.days import DOOM
from engage_ranking.scoring.rules import Scope

_KEPT_SECONDS = 300
_IN_USE_SECONDS = 5
# A line takes about 700 bytes.
_MOST_LINES = 250_000
_MOST_MIRRORS = 1000
_SLICE = 2000
_NOBODY = str(UUID(int=0))

_COLUMNS = f"""-total_points, coalesce(total_time_ms, {DOOM}), reached_at,
    CAST(participant_id AS text), CAST(breakdown_points AS text), extra_points, badges, figures,
    games_completed, updated_at, {people.NAME}, {people.AVATAR}, {people.TEAM}, {people.LISTED}"""

_mirrors: dict[tuple[UUID, int, Scope, Selection], "Mirror"] = {}


class Line(NamedTuple):
    """It begins as `scores.rank` does, so lines sort into their places."""

    negated_points: int
    time_ms: int
    reached_at: int
    id: str
    breakdown_json: str
    extra_points: int
    badges: int
    figures_json: str | None
    games_completed: int
    updated_at: int
    name: str
    avatar: str | None
    team: str | None
    listed: bool


class Mirror:
    def __init__(self, scope: Scope, selection: Selection) -> None:
        self.held = Projected(id=0, version=-1, due_at=0, revision=0)
        self.used_at = time.monotonic()
        self._scope, self._selection = scope, selection
        self._lines: dict[str, Line] = {}
        self._ranked: SortedList[Line] = SortedList()
        self._reads: GroupCommit[Edition, None] = GroupCommit(self._read)

    def __len__(self) -> int:
        return len(self._ranked)

    def __iter__(self) -> Iterator[Line]:
        return iter(self._ranked)

    def catch_up(self, edition: Edition) -> None:
        self.used_at = time.monotonic()
        if not self.held.reflects(edition):
            self._reads.submit(edition)

    def between(self, start: int, stop: int) -> Iterable[tuple[int, Line]]:
        """Lines by index from 0, each with its position."""
        start = max(0, start)
        return enumerate(self._ranked.islice(start, max(start, stop)), start=start + 1)

    def place(self, participant_id: str) -> tuple[int | None, Line | None]:
        """Someone who is left off the board has a line, and no position."""
        line = self._lines.get(participant_id)
        return (self._ranked.bisect_left(line) + 1 if line and line.listed else None), line

    def _read(self, editions: Sequence[Edition]) -> Sequence[None]:
        wanted = editions[0]._replace(
            version=max(each.version for each in editions), now=max(each.now for each in editions)
        )
        if not self.held.reflects(wanted):
            # Rows newer than `board` are read again next time, and so never missed.
            board = projection.catch_up(wanted, self._scope)
            if (board.id, board.revision) != (self.held.id, self.held.revision):
                with db.transaction() as tx:
                    self._follow(tx, board)
            self.held = board
        return [None] * len(editions)

    def _follow(self, tx: Tx, board: Projected) -> None:
        logged, changed = tx.one(
            """SELECT count(*), string_agg(array_to_string(people, ','), ',') FROM revisions
               WHERE board_id = :id AND revision > :held AND revision <= :revision""",
            id=self.held.id,
            held=self.held.revision,
            revision=board.revision,
        )
        if board.id != self.held.id or logged != board.revision - self.held.revision:
            self._load(tx, board.id)
            return
        ids = sorted(set(changed.split(",")))
        for start in range(0, len(ids), _SLICE):
            self._update(tx, board.id, ids[start : start + _SLICE])

    def _select(self, tx: Tx, source: str, **values: object) -> list[tuple[bool, Line]]:
        chosen = f"{people.PRESENT} AND {self._selection.condition}"
        query = f"SELECT {_COLUMNS}, {chosen} FROM {source} AS standing {people.JOINED}"
        rows = tx.tuples(query, **values, **self._selection.values)
        return [(row[-1], Line._make(row[:-1])) for row in rows]

    def _load(self, tx: Tx, board_id: int) -> None:
        lines: dict[str, Line] = {}
        ranked: SortedList[Line] = SortedList()
        source = f"""(SELECT * FROM standings WHERE board_id = :id AND participant_id >= :start
                      ORDER BY participant_id LIMIT {_SLICE})"""
        start: str | None = _NOBODY
        while start:
            rows = self._select(tx, source, id=board_id, start=start)
            for chosen, line in rows:
                if chosen and line.id not in lines:
                    lines[line.id] = line
                    if line.listed:
                        ranked.add(line)
            start = max(line.id for _, line in rows) if len(rows) == _SLICE else None
        self._lines, self._ranked = lines, ranked

    def _update(self, tx: Tx, board_id: int, ids: Sequence[str]) -> None:
        # LIMIT keeps this one probe each, whatever the planner believes of a new board.
        source = """(SELECT found.* FROM unnest(CAST(:ids AS uuid[])) AS person, LATERAL (
                        SELECT * FROM standings WHERE board_id = :id AND participant_id = person
                        LIMIT 1) AS found)"""
        rows = self._select(tx, source, id=board_id, ids=id_array(ids))
        for participant_id in ids:
            if (old := self._lines.pop(participant_id, None)) and old.listed:
                self._ranked.remove(old)
        for chosen, line in rows:
            if chosen:
                self._lines[line.id] = line
                if line.listed:
                    self._ranked.add(line)


def of(board: Board) -> Mirror:
    """The board, with all that its book holds."""
    key = (board.book.event.id, board.book.generation, board.scope, board.selection)
    if key not in _mirrors:
        _mirrors[key] = Mirror(board.scope, board.selection)
    mirror = _mirrors[key]
    mirror.catch_up(board.book.edition)
    return mirror


def start_forgetting() -> None:
    background.every(5, _forget_unused)
    background.every(60, books.forget_unused)


def _forget_unused() -> None:
    lines = 0
    newest_first = sorted(_mirrors.items(), key=lambda each: -each[1].used_at)
    latest = {key[0]: key[1] for key in sorted(_mirrors, key=lambda key: key[1])}
    for count, (key, mirror) in enumerate(newest_first):
        lines += len(mirror)
        crowded = lines > _MOST_LINES or count > _MOST_MIRRORS or key[1] < latest[key[0]]
        if time.monotonic() - mirror.used_at > (_IN_USE_SECONDS if crowded else _KEPT_SECONDS):
            del _mirrors[key]
