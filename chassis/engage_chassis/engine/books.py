"""A game's own tables, such as stock or tallies, kept in the transaction of each move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.plays import Play
from engage_chassis.engine.activities import Activity
from engage_chassis.runtime.db import Tx


class Move(NamedTuple):
    play: Play
    action: Any
    address: str
    user_agent: str
    at: int


class Change(NamedTuple):
    before: Play | None
    """None when the play has just begun."""
    after: Play
    move: Move | None = None
    """None when no action caused it, as at a deadline."""


class Group(NamedTuple):
    """Moves in one activity that commit together. No two are one person's."""

    activity: Activity
    event: EventFact
    moves: Sequence[Move]

    @property
    def preview(self) -> bool:
        """A preview's move always comes alone."""
        return self.moves[0].play.owner.preview


Reading = Callable[[Move, Sequence[Change]], object]
"""What a move's rule gets from `ctx.given`, after the group's earlier changes. It may refuse."""


@dataclass(frozen=True)
class Books:
    read: Callable[[Tx, Group], Reading]
    """It may take locks but must not write, since a refused move does not undo its group."""
    write: Callable[[Tx, Sequence[Change]], None]
    """After any changes to plays of one activity. Never called for a preview."""
    imagine: Callable[[Any], object]
    """What a rule is given in an activity that nobody has played, from its settings alone."""
    grouped: bool = True


def one_by_one(
    *,
    read: Callable[[Tx, Play, Any], object],
    write: Callable[[Tx, Play | None, Play], None] = lambda *_: None,
    imagine: Callable[[Any], object],
) -> Books:
    """Books with a transaction for each move, which is simpler, and lets a move take its time."""

    def write_each(tx: Tx, changes: Sequence[Change]) -> None:
        for change in changes:
            write(tx, change.before, change.after)

    return Books(
        read=lambda tx, _group: lambda move, _earlier: read(tx, move.play, move.action),
        write=write_each,
        imagine=imagine,
        grouped=False,
    )
