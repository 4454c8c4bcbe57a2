"""What a player sees. A picture is tied to a place only while that card is face up."""

from engage_chassis.contract.levels import LevelName
from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Context
from engage_memory import deck, rules
from engage_memory.deck import Picture
from engage_memory.levels import Level
from engage_memory.rules import Board
from engage_memory.settings import Look, Messages, Motion, Settings


class Offer(View):
    name: LevelName
    level: Level


class BoardView(View):
    offers: list[Offer]
    """The levels to choose from. Empty once the cards are dealt."""
    level: Level | None
    cards: list[Picture | None]
    """By place. Null is face down."""
    face_up: list[int]
    """The first card of a turn, or the two of a miss."""
    matched: list[int]
    """In the order in which they were found."""
    turns: int
    preload: list[str]
    """The sources of the pictures in play, sorted, so that they tell of no place and no pair."""
    timer: bool
    look: Look
    motion: Motion
    messages: Messages


def for_player(board: Board, ctx: Context[Settings]) -> BoardView:
    settings = ctx.settings
    pairs = deck.pairs_of(settings.faces)
    pictures = [pairs[card.pair][card.side] for card in board.cards]
    shown = {*board.face_up, *board.matched}
    offered = () if board.level else settings.levels.offered()
    return BoardView(
        offers=[Offer(name=name, level=rules.level_of(name, settings)) for name in offered],
        level=rules.level_of(board.level, settings) if board.level else None,
        cards=[picture if place in shown else None for place, picture in enumerate(pictures)],
        face_up=list(board.face_up),
        matched=list(board.matched),
        turns=board.turns,
        preload=sorted({picture.source for picture in pictures}),
        timer=settings.timer,
        look=settings.look,
        motion=settings.motion,
        messages=settings.messages,
    )
