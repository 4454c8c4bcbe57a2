"""One person's game. A miss stays in `face_up` until the next card is turned."""

from dataclasses import dataclass, replace
from typing import Literal

from pydantic import StrictInt

from engage_chassis.contract.levels import LevelName
from engage_chassis.contract.models import Input
from engage_chassis.contract.plays import Award, Context, Step
from engage_chassis.contract.refusals import Refused
from engage_memory import deck
from engage_memory.levels import Level
from engage_memory.settings import Settings

BOT_SPAN = 8
BOT_RECALL = 0.7


class Choose(Input):
    """Only when the activity has several levels."""

    type: Literal["choose"]
    level: LevelName


class Flip(Input):
    type: Literal["flip"]
    card: StrictInt
    """Its place on the board, from 0."""


@dataclass(frozen=True)
class Card:
    pair: int
    """Its place in the deck."""
    side: int
    """Which of the pair's two pictures it shows."""


@dataclass(frozen=True)
class Board:
    level: LevelName | None = None
    """There are no cards until it is chosen."""
    cards: tuple[Card, ...] = ()
    face_up: tuple[int, ...] = ()
    matched: tuple[int, ...] = ()
    turns: int = 0
    recent: tuple[int, ...] = ()
    """The last cards turned, which is all that the bot can remember."""

    @property
    def held(self) -> tuple[int, ...]:
        """The first card of a turn under way."""
        return self.face_up if len(self.face_up) == 1 else ()


def level_of(name: LevelName, settings: Settings) -> Level:
    """As it is played: with the timer off, there is no time limit."""
    level = settings.levels.offered()[name]
    return level if settings.timer else level.model_copy(update={"seconds": None})


def start(ctx: Context[Settings]) -> Step[Board]:
    first, *others = ctx.settings.levels.offered()
    return Step(Board()) if others else _deal(first, ctx)


def act(board: Board, action: Choose | Flip, ctx: Context[Settings]) -> Step[Board]:
    return _flip(board, action, ctx) if isinstance(action, Flip) else _choose(board, action, ctx)


def time_out(board: Board, ctx: Context[Settings]) -> Step[Board]:
    return Step(board, ending="timed_out")


def _choose(board: Board, choice: Choose, ctx: Context[Settings]) -> Step[Board]:
    if board.level:
        raise Refused("level_already_chosen")
    if choice.level not in ctx.settings.levels.offered():
        raise Refused("level_not_offered", field="level")
    return _deal(choice.level, ctx)


def _deal(name: LevelName, ctx: Context[Settings]) -> Step[Board]:
    level, shuffle = level_of(name, ctx.settings), ctx.settings.shuffle
    available = range(len(deck.pairs_of(ctx.settings.faces)))
    pairs = ctx.random.sample(available, level.pairs) if shuffle else available[: level.pairs]
    cards = [Card(pair, side) for side in (0, 1) for pair in pairs]
    if shuffle:
        ctx.random.shuffle(cards)
    deadline = ctx.now + level.seconds * 1000 if level.seconds else None
    return Step(Board(name, tuple(cards)), deadline=deadline, starts_clock=True)


def _flip(board: Board, flip: Flip, ctx: Context[Settings]) -> Step[Board]:
    """Turn one card over; the second card of a turn settles it."""
    if board.level is None:
        raise Refused("choose_a_level_first")
    if flip.card not in range(len(board.cards)):
        raise Refused("card_not_found", field="card")
    if flip.card in board.matched or flip.card in board.held:
        raise Refused("card_already_face_up", field="card")

    recent = (*board.recent, flip.card)[-BOT_SPAN:]
    turned = replace(board, face_up=(*board.held, flip.card), recent=recent)
    if turned.held:
        return Step(turned)
    return _settle(replace(turned, turns=board.turns + 1), level_of(board.level, ctx.settings), ctx)


def _settle(board: Board, level: Level, ctx: Context[Settings]) -> Step[Board]:
    first, second = (board.cards[place].pair for place in board.face_up)
    awards: tuple[Award, ...] = ()
    if first == second:
        board = replace(board, face_up=(), matched=board.matched + board.face_up)
        awards = (Award(f"pair:{first}", level.points_per_pair),)
    if len(board.matched) < len(board.cards):
        return Step(board, awards, ending="out_of_turns" if board.turns == level.turns else None)

    seconds_left = (ctx.deadline - ctx.now) // 1000 if ctx.deadline else 0
    bonuses = (
        Award("finished", level.points_for_finishing),
        Award("time_left", seconds_left * level.points_per_second),
    )
    return Step(board, awards + bonuses, ending="completed")


def figures(board: Board, ctx: Context[Settings]) -> dict[str, int]:
    pairs, found = len(board.cards) // 2, len(board.matched) // 2
    done = round(100 * found / pairs) if pairs else 0
    return {"pairs": pairs, "pairs_found": found, "turns": board.turns, "percent_done": done}


def bot(board: Board, ctx: Context[Settings]) -> Choose | Flip:
    """It knows only the last few cards that it turned, and not always those."""
    if board.level is None:
        return Choose(type="choose", level=ctx.random.choice(list(ctx.settings.levels.offered())))
    hidden = [at for at in range(len(board.cards)) if at not in (*board.matched, *board.held)]
    recalled = [at for at in hidden if at in board.recent and ctx.random.random() < BOT_RECALL]
    sure = [
        at
        for at in recalled
        for other in board.held or recalled
        if other != at and board.cards[other].pair == board.cards[at].pair
    ]
    untried = [at for at in hidden if at not in recalled]
    return Flip(type="flip", card=ctx.random.choice(sure or untried or hidden))
