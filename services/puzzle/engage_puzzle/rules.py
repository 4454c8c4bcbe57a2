"""One person's jigsaw: choose a level, load its pieces, look at the picture, and solve it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field, StrictInt

from engage_chassis.contract.levels import LevelName
from engage_chassis.contract.models import Input
from engage_chassis.contract.plays import Award, Context, Ending, Step
from engage_chassis.contract.refusals import Refused
from engage_puzzle.levels import Level
from engage_puzzle.settings import Settings
from engage_puzzle.shapes import Grid

SNAP_REACH = 0.75
BOT_SKILL = 0.8

Phase = Literal["choosing", "loading", "looking", "solving"]
Verdict = Literal["placed", "wrong", "imprecise"]
Offset = Annotated[float, Field(ge=-100, le=100)]


class Choose(Input):
    """The first move, even when there is only one level."""

    type: Literal["choose"]
    level: LevelName


class Advance(Input):
    """`look` once the images have loaded; `begin` to stop looking early."""

    type: Literal["look", "begin"]


class Place(Input):
    type: Literal["place"]
    piece: StrictInt
    """Its place in the view's `pieces`, from 0."""
    cell: StrictInt
    """Row by row, from 0."""
    dx: Offset = 0
    """How far right of the cell's centre the piece's centre fell, in cells."""
    dy: Offset = 0


class GiveUp(Input):
    type: Literal["give_up"]


Action = Choose | Advance | Place | GiveUp


@dataclass(frozen=True)
class Cut:
    grid: Grid
    picture: str
    pieces: tuple[str, ...]
    """The name of each cell's image."""
    looks: tuple[int, ...]
    """Equal for the cells whose pieces look the same."""


@dataclass(frozen=True)
class Cuts:
    by_level: Mapping[LevelName, Cut]


@dataclass(frozen=True)
class Board:
    phase: Phase = "choosing"
    level: LevelName | None = None
    cut: Cut | None = None
    homes: tuple[int, ...] = ()
    """The cell that each piece was cut from. This is the secret."""
    placed: tuple[int, ...] = ()
    """Pieces, in the order in which they were placed."""
    filled: tuple[int, ...] = ()
    """The cells that they went to."""
    wrong_drops: int = 0
    points_lost: int = 0
    verdict: Verdict | None = None
    left_ms: int | None = None
    """What the clock showed at the end."""


def imagine(settings: Settings) -> Cuts:
    """Cuts with no images, for sample plays."""

    def cut(level: Level) -> Cut:
        grid = Grid(1200, 900, level.columns, level.rows, settings.interlocking)
        return Cut(grid, "", ("",) * level.cells, tuple(range(level.cells)))

    return Cuts({name: cut(level) for name, level in settings.levels.offered().items()})


def start(ctx: Context[Settings]) -> Step[Board]:
    return Step(Board())


def act(board: Board, action: Action, ctx: Context[Settings]) -> Step[Board]:
    if isinstance(action, Choose):
        return _choose(board, action.level, ctx)
    if board.level is None or board.cut is None:
        raise Refused("choose_a_level_first")
    level = ctx.settings.levels.offered()[board.level]
    match board.phase, action:
        case "loading", Advance(type="look") if ctx.settings.look_seconds:
            until = ctx.now + ctx.settings.look_seconds * 1000
            return Step(replace(board, phase="looking"), deadline=until)
        case ("loading", Advance(type="look")) | ("looking", Advance(type="begin")):
            return _begin(board, level, ctx)
        case "solving", Place():
            return _place(board, board.cut, action, level, ctx)
        case "solving", GiveUp():
            return _end(board, "gave_up", ctx)
    raise Refused("out_of_step")


def expire(board: Board, ctx: Context[Settings]) -> Step[Board]:
    if board.phase == "looking" and board.level:
        return _begin(board, ctx.settings.levels.offered()[board.level], ctx)
    return _end(board, "timed_out", ctx)


def _choose(board: Board, name: LevelName, ctx: Context[Settings]) -> Step[Board]:
    if board.level:
        raise Refused("level_already_chosen")
    if name not in ctx.settings.levels.offered():
        raise Refused("level_not_offered", field="level")
    cut = ctx.given(Cuts).by_level[name]
    homes = ctx.random.sample(range(len(cut.pieces)), len(cut.pieces))
    return Step(Board("loading", name, cut, tuple(homes)))


def _begin(board: Board, level: Level, ctx: Context[Settings]) -> Step[Board]:
    deadline = ctx.now + level.seconds * 1000 if level.seconds else None
    return Step(replace(board, phase="solving"), deadline=deadline, starts_clock=True)


def _end(board: Board, ending: Ending, ctx: Context[Settings]) -> Step[Board]:
    left = ctx.deadline - ctx.now if ctx.deadline else None
    return Step(replace(board, left_ms=left), ending=ending)


def _place(
    board: Board, cut: Cut, drop: Place, level: Level, ctx: Context[Settings]
) -> Step[Board]:
    if drop.piece not in range(level.cells):
        raise Refused("piece_not_found", field="piece")
    if drop.cell not in range(level.cells):
        raise Refused("cell_not_found", field="cell")
    if drop.piece in board.placed:
        raise Refused("piece_already_placed", field="piece")
    if drop.cell in board.filled:
        raise Refused("cell_taken", field="cell")

    if cut.looks[board.homes[drop.piece]] != cut.looks[drop.cell]:
        return _penalise(replace(board, verdict="wrong"), level, ctx)
    reach = SNAP_REACH if ctx.settings.mode == "snap" else ctx.settings.tolerance / 100
    if max(abs(drop.dx), abs(drop.dy)) > reach:
        return _penalise(replace(board, verdict="imprecise"), level, ctx)

    placed, filled = (*board.placed, drop.piece), (*board.filled, drop.cell)
    board = replace(board, placed=placed, filled=filled, verdict="placed")
    earned = Award(f"cell:{drop.cell}", level.points_per_piece)
    if len(placed) < level.cells:
        return Step(board, (earned,))
    end = _end(board, "completed", ctx)
    for_time = Award("time_left", (end.state.left_ms or 0) // 1000 * level.points_per_second)
    return replace(end, awards=(earned, Award("finished", level.points_for_finishing), for_time))


def _penalise(board: Board, level: Level, ctx: Context[Settings]) -> Step[Board]:
    board, amount = replace(board, wrong_drops=board.wrong_drops + 1), ctx.settings.penalty_amount
    if ctx.settings.penalty == "points":
        lost = min(amount, len(board.placed) * level.points_per_piece - board.points_lost)
        fine = Award(f"wrong:{board.wrong_drops}", -lost)
        return Step(replace(board, points_lost=board.points_lost + lost), (fine,))
    if ctx.settings.penalty == "seconds" and ctx.deadline:
        if (deadline := ctx.deadline - amount * 1000) <= ctx.now:
            return Step(replace(board, left_ms=0), ending="timed_out")
        return Step(board, deadline=deadline)
    return Step(board)


def figures(board: Board, ctx: Context[Settings]) -> dict[str, int]:
    placed, pieces = len(board.placed), len(board.homes)
    return {"pieces": pieces, "pieces_placed": placed, "wrong_drops": board.wrong_drops}


def bot(board: Board, ctx: Context[Settings]) -> Action:
    """It knows where most pieces go, and guesses at the rest."""
    if board.phase == "choosing":
        return Choose(type="choose", level=ctx.random.choice(list(ctx.settings.levels.offered())))
    if board.phase != "solving":
        return Advance(type="look" if board.phase == "loading" else "begin")
    piece = ctx.random.choice([at for at in range(len(board.homes)) if at not in board.placed])
    empty = [cell for cell in range(len(board.homes)) if cell not in board.filled]
    knows = board.homes[piece] in empty and ctx.random.random() < BOT_SKILL
    cell = board.homes[piece] if knows else ctx.random.choice(empty)
    return Place(type="place", piece=piece, cell=cell)
