"""What one live channel shows at a moment."""

from typing import NamedTuple
from uuid import UUID
from weakref import WeakKeyDictionary

from pydantic_core import from_json

from engage_ranking import books, choosing, mirror, stage, standings
from engage_ranking.choices import Choice
from engage_ranking.choosing import Board
from engage_ranking.frames import BestPlay, BoardFrame, Leader, LeadersFrame, PlaceFrame, TopFrame
from engage_ranking.mirror import Mirror
from engage_ranking.scoring import scores

TOP = 20
TOP_PLAYS = 10

# A room that comes in at once shares one frame.
_tops: WeakKeyDictionary[Mirror, tuple[object, TopFrame]] = WeakKeyDictionary()


class Channel(NamedTuple):
    event_id: UUID
    activity_id: UUID | None = None
    on_stage: bool = False
    for_participants: bool = False


class Scene(NamedTuple):
    top: TopFrame
    mirror: Mirror | None = None
    mark: object = None
    """While this stays the same, so does everyone's own place."""
    withheld: bool = False


def current(channel: Channel) -> Scene:
    book = books.current(channel.event_id)
    if channel.on_stage:
        return Scene(stage.frame(book))
    board = choosing.board(book, Choice(activity_id=channel.activity_id))
    copy = mirror.of(board)
    moment = (copy.held, book.setup, book.event.version, board.span)
    if copy not in _tops or _tops[copy][0] != moment:
        draw = _leaders_frame if channel.activity_id else _board_frame
        _tops[copy] = moment, draw(board, copy)
    top = _tops[copy][1]
    if withheld := channel.for_participants and book.stage.withholds(board.choice):
        top = top.model_copy(update={"rows": []})
    return Scene(top, copy, (copy.held.id, copy.held.revision, withheld), withheld)


def _leaders_frame(board: Board, copy: Mirror) -> LeadersFrame:
    rows = [BestPlay.model_validate(row) for row in standings.between(board, copy, 0, TOP_PLAYS)]
    suspense = board.book.stage.withholds(board.choice)
    return LeadersFrame(version=copy.held.version, suspense=suspense, total=len(copy), rows=rows)


def _board_frame(board: Board, copy: Mirror) -> BoardFrame:
    book = board.book
    rows = [Leader.model_validate(row) for row in standings.between(board, copy, 0, TOP)]
    return BoardFrame(
        version=copy.held.version,
        setup=book.setup,
        event_name=book.event.name,
        code=book.event.code,
        season=board.season,
        suspense=book.stage.withholds(board.choice),
        podium=stage.revealed_podium(book),
        total=len(copy),
        rows=rows,
    )


def own(copy: Mirror, participant_id: str, withheld: bool) -> object:
    """What a place frame says, in a form that is cheap to compare for a whole room."""
    position, line = copy.place(participant_id)
    return line and (position and (-1 if withheld else position), line[:2], line[4:8])


def place_frame(copy: Mirror, participant_id: str, withheld: bool) -> PlaceFrame:
    position, line = copy.place(participant_id)
    if line is None:
        return PlaceFrame(version=copy.held.version)
    shown = None if withheld else position
    return PlaceFrame(
        version=copy.held.version,
        position=shown,
        withheld=shown != position,
        total_points=-line.negated_points,
        breakdown_points=from_json(line.breakdown_json),
        extra_points=line.extra_points,
        total_time_ms=standings.time_of(line),
        badges=scores.badges(line.badges, shown, -line.negated_points),
        figures=standings.figures_of(line),
    )
