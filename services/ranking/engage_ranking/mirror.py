"""A worker's sorted copy of a board, in which anyone's place takes microseconds to find."""

import time
from collections.abc import Sequence
from uuid import UUID

from sortedcontainers import SortedDict

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import background, db
from engage_chassis.runtime.group_commit import GroupCommit
from engage_ranking import standings
from engage_ranking.scoring import Rank, rank
from engage_ranking.standings import Board, Heading, Line

# Long enough for those who poll, and for a page that reloads.
_KEPT_SECONDS = 20

_mirrors: dict[Board, "Mirror"] = {}


class Mirror:
    def __init__(self, board: Board) -> None:
        self.heading = Heading("", "", generation=0, version=0)
        self.used_at = time.monotonic()
        self.board = board
        self._ranks: dict[UUID, Rank] = {}
        self._lines: SortedDict[Rank, Line] = SortedDict()
        # A whole room that arrives at once shares a few reads.
        self._reads: GroupCommit[None, None] = GroupCommit(self._read)

    def __len__(self) -> int:
        return len(self._lines)

    def catch_up(self) -> None:
        """Take in all that was committed before this call."""
        self.used_at = time.monotonic()
        self._reads.submit(None)

    def top(self, count: int) -> list[Line]:
        return [self._lines[key] for key in self._lines.islice(stop=count)]

    def place(self, participant_id: UUID) -> tuple[int, Line] | None:
        key = self._ranks.get(participant_id)
        return None if key is None else (self._lines.bisect_left(key) + 1, self._lines[key])

    def _read(self, callers: Sequence[None]) -> Sequence[None]:
        held = self.heading
        with db.transaction() as tx:
            # Read first: rows newer than the heading are only read twice, never missed.
            heading = standings.heading(tx, self.board.event_id)
            if heading is None:
                raise Refused("event_not_found")
            if heading == held:
                return callers
            replaced = heading.generation != held.generation or heading.version < held.version
            lines = standings.changed_since(tx, self.board, 0 if replaced else held.version)
        if replaced:
            self._ranks.clear()
            self._lines.clear()
        for line in lines:
            self._put(line)
        self.heading = heading
        return callers

    def _put(self, line: Line) -> None:
        participant_id = line.score.participant_id
        if before := self._ranks.pop(participant_id, None):
            del self._lines[before]
        if line.listed:
            key = self._ranks[participant_id] = rank(line.score)
            self._lines[key] = line


def current(board: Board) -> Mirror:
    """The board, as of now."""
    if board not in _mirrors:
        _mirrors[board] = Mirror(board)
    mirror = _mirrors[board]
    mirror.catch_up()
    return mirror


def start_forgetting() -> None:
    background.every(5, _forget_unused)


def _forget_unused() -> None:
    for board, mirror in list(_mirrors.items()):
        if time.monotonic() - mirror.used_at > _KEPT_SECONDS:
            del _mirrors[board]
