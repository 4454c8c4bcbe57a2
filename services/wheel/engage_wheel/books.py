"""The stock is read, the prize drawn and the spin recorded in one transaction."""

from dataclasses import replace
from typing import cast

from engage_chassis.contract.plays import Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities
from engage_chassis.engine.game import Books
from engage_chassis.runtime import clock
from engage_chassis.runtime.db import Tx
from engage_wheel import rules, stock
from engage_wheel.rules import Shelf, Turn
from engage_wheel.settings import Settings


def _imagine(settings: Settings) -> Shelf:
    """A sample play must end, so it is never kept waiting for a restock."""
    return replace(rules.untouched(settings), final=True)


def _read(tx: Tx, play: Play, action: object) -> Shelf:
    owner, begun_with = play.owner, cast(Settings, play.settings)
    if owner.preview:
        return rules.untouched(begun_with)
    stock.lock(tx, owner.activity_id)
    # There is one shelf, whichever revision a play began with.
    activity = activities.find(tx, owner.activity_id)
    settings = activities.published(tx, Settings, activity)
    own_wins = tx.value(
        """SELECT count(code) FROM plays JOIN spins ON play_id = plays.id
           WHERE plays.activity_id = :id
             AND (plays.participant_id = :who OR identity = :identity)""",
        id=activity.id,
        who=owner.participant_id,
        identity=owner.identity,
    )
    offered = frozenset(prize.id for prize in settings.prizes if not prize.no_prize)
    final = owner.revision != activity.revision and not rules.odds(begun_with, offered)
    return Shelf(stock.in_stock(tx, activity, settings), own_wins, final)


def _write(tx: Tx, before: Play | None, play: Play) -> None:
    turn, settings, owner = cast(Turn, play.state), cast(Settings, play.settings), play.owner
    if turn.landing is None:
        return
    taken = "SELECT 1 FROM spins WHERE activity_id = :id AND code = :code"
    if turn.code and tx.value(taken, id=owner.activity_id, code=turn.code):
        raise Refused("try_again")
    # An alternative leaves the shelf when the answer is given, which may be on another day.
    taken_at = play.ended_at if turn.verdict == "wrong" else None
    tx.later(
        """INSERT INTO spins VALUES (:play_id, :activity_id, :participant_id, :spun_at, :landed,
                                     :probability, :verdict, :prize_id, :prize, :taken_at, :code)
           ON CONFLICT (play_id) DO UPDATE SET (verdict, prize_id, prize_name, taken_at, code) =
               (excluded.verdict, excluded.prize_id, excluded.prize_name, excluded.taken_at,
                excluded.code)""",
        play_id=play.id,
        activity_id=owner.activity_id,
        participant_id=owner.participant_id,
        spun_at=clock.moment(turn.landing.at),
        landed=settings.prize(turn.landing.prize).name,
        probability=turn.landing.probability,
        verdict=turn.verdict,
        prize_id=turn.held,
        prize=settings.prize(turn.held).name if turn.held else None,
        taken_at=clock.moment(taken_at or turn.landing.at),
        code=turn.code,
    )
    _note_what_is_left(tx, play, turn.held or turn.landing.prize)


def _note_what_is_left(tx: Tx, play: Play, prize_id: str) -> None:
    activity = activities.find(tx, play.owner.activity_id)
    prizes = activities.published(tx, Settings, activity).prizes
    limited = [prize for prize in prizes if prize.id == prize_id and prize.stock is not None]
    left = next((count.left for count in stock.counts(tx, activity, limited)), None)
    tx.later("UPDATE spins SET stock_left = :left WHERE play_id = :id", id=play.id, left=left)


BOOKS = Books(read=_read, write=_write, imagine=_imagine)
