"""A worker's sorted copy of a board, in which any place takes microseconds to find."""

import time
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from pydantic_core import to_json
from sortedcontainers import SortedList

from engage_chassis.runtime import background, db
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.group_commit import GroupCommit
from engage_ranking import books, people, projection
from engage_ranking.books import Edition
from engage_ranking.choosing import Board
from engage_ranking.ledger import id_array
from engage_ranking.people import Selection
from engage_ranking.projection import Projected, Rescored
from engage_ranking.scoring.days import DOOM
from engage_ranking.scoring.rules import Scope
from engage_ranking.scoring.scores import Score

_KEPT_SECONDS = 300
_IN_USE_SECONDS = 5
# A line takes about 700 bytes.
_MOST_LINES = 250_000
_MOST_MIRRORS = 1000
_SLICE = 2000
# Past this share of changed lines, sorting them all again is quicker than moving each.
_FEW = 0.1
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

    def rescored(self, score: Score) -> "Line":
        return Line(
            -score.total_points,
            DOOM if score.total_time_ms is None else score.total_time_ms,
            score.reached_at,
            self.id,
            to_json(score.breakdown_points).decode(),
            score.extra_points,
            score.badges,
            score.figures,
            score.games_completed,
            score.updated_at,
            *self[-4:],
        )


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
            news: list[Rescored] = []
            board = projection.catch_up(wanted, self._scope, news)
            if news and news[0][:2] == (self.held.id, self.held.revision + 1):
                self._take(news[0])
            elif (board.id, board.revision) != (self.held.id, self.held.revision):
                with db.transaction() as tx:
                    self._follow(tx, board)
            self.held = board
        return [None] * len(editions)

    def _take(self, news: Rescored) -> None:
        """Only people who are new to this copy have to be read."""
        strangers = [s.participant_id for s in news.scores if s.participant_id not in self._lines]
        with db.transaction() as tx:
            for start in range(0, len(strangers), _SLICE):
                self._update(tx, news.board_id, strangers[start : start + _SLICE])
        lines = []
        for start in range(0, len(news.scores), _SLICE):
            background.breathe()
            for score in news.scores[start : start + _SLICE]:
                if old := self._lines.get(score.participant_id):
                    lines.append(old.rescored(score))
        if len(lines) < len(self._lines) * _FEW:
            self._replace([line.id for line in lines], lines)
            return
        self._lines.update((line.id, line) for line in lines)
        listed = [line for line in self._lines.values() if line.listed]
        # Whole numbers sort several times as fast as lines do, and leave these nearly in order.
        for field in (2, 1, 0):
            listed.sort(key=itemgetter(field))
        self._ranked = SortedList(listed)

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
        self._replace(ids, [line for chosen, line in rows if chosen])

    def _replace(self, ids: Iterable[str], lines: Iterable[Line]) -> None:
        for participant_id in ids:
            if (old := self._lines.pop(participant_id, None)) and old.listed:
                self._ranked.remove(old)
        for line in lines:
            self._lines[line.id] = line
            if line.listed:
                self._ranked.add(line)


def of(board: Board) -> Mirror:
    """The board, with all that its book holds."""
    key = _key(board)
    if key not in _mirrors:
        _mirrors[key] = Mirror(board.scope, board.selection)
    mirror = _mirrors[key]
    mirror.used_at = time.monotonic()
    mirror.catch_up(board.book.edition)
    return mirror


def keep_up(board: Board) -> None:
    """Bring the board up to date, and this worker's copy of it if there is one."""
    if (mirror := _mirrors.get(_key(board))) is None:
        projection.catch_up(board.book.edition, board.scope)
    else:
        mirror.catch_up(board.book.edition)


def _key(board: Board) -> tuple[UUID, int, Scope, Selection]:
    return board.book.event.id, board.book.generation, board.scope, board.selection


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
