"""What a player sees. An image is tied to a cell only once that cell is filled."""

from typing import Literal

from engage_chassis.contract.levels import LevelName
from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Context
from engage_puzzle.levels import Level
from engage_puzzle.rules import Board, Cut, Phase, Verdict
from engage_puzzle.settings import Guides, Look, Messages, Settings


class Offer(View):
    name: LevelName
    level: Level


class Piece(View):
    image: str
    """Its name under `/images/`."""
    edges: list[int]
    """Top, right, bottom and left: 1 is a knob, -1 a socket and 0 straight."""
    placed: bool


class Jigsaw(View):
    level: Level
    picture: str
    width: int
    height: int
    margin: int
    """In the picture's pixels: how far a piece's image passes its cell, on each side."""
    interlocking: bool
    pieces: list[Piece]
    """Shuffled for this play."""
    cells: list[str | None]
    """Row by row, the image of each cell that is filled."""


class BoardView(View):
    phase: Phase
    offers: list[Offer]
    """The levels to choose from. Empty once one is chosen."""
    jigsaw: Jigsaw | None
    verdict: Verdict | None
    """Of the last drop."""
    wrong_drops: int
    left_ms: int | None
    """Once a play with a time limit is over."""
    look_seconds: int
    countdown: bool
    mode: Literal["snap", "precision"]
    penalty: Literal["none", "points", "seconds"]
    penalty_amount: int
    guides: Guides
    look: Look
    messages: Messages


def for_player(board: Board, ctx: Context[Settings]) -> BoardView:
    settings, offered = ctx.settings, ctx.settings.levels.offered()
    return BoardView(
        phase=board.phase,
        offers=[] if board.level else [Offer(name=n, level=v) for n, v in offered.items()],
        jigsaw=_jigsaw(board, board.cut, offered[board.level])
        if board.cut and board.level
        else None,
        verdict=board.verdict,
        wrong_drops=board.wrong_drops,
        left_ms=board.left_ms,
        look_seconds=settings.look_seconds,
        countdown=settings.countdown,
        mode=settings.mode,
        penalty=settings.penalty,
        penalty_amount=settings.penalty_amount,
        guides=settings.guides,
        look=settings.look,
        messages=settings.messages,
    )


def _jigsaw(board: Board, cut: Cut, level: Level) -> Jigsaw:
    placed, filled = set(board.placed), set(board.filled)
    return Jigsaw(
        level=level,
        picture=cut.picture,
        width=cut.grid.width,
        height=cut.grid.height,
        margin=cut.grid.margin,
        interlocking=cut.grid.interlocking,
        pieces=[
            Piece(image=cut.pieces[home], edges=list(cut.grid.edges(home)), placed=piece in placed)
            for piece, home in enumerate(board.homes)
        ],
        # A cell shows its own piece whichever look-alike filled it, so the picture comes out exact.
        cells=[image if cell in filled else None for cell, image in enumerate(cut.pieces)],
    )
