"""What the engine's moves read from, and write to, the fights' own tables."""

from typing import cast
from uuid import UUID

from engage_chassis.contract.plays import Play
from engage_chassis.engine.game import Books
from engage_chassis.runtime import directory
from engage_chassis.runtime.db import Tx
from engage_fighter import fights
from engage_fighter.bouts import Verdict
from engage_fighter.lineups import BOT_NAMES, CHARACTERS, Entrant
from engage_fighter.rules import Today, Visit
from engage_fighter.settings import Settings


def earned_today(tx: Tx, play: Play, _action: object) -> Today:
    points = tx.value(
        """SELECT coalesce(sum(points), 0) FROM plays
           WHERE activity_id = :activity_id AND participant_id = :participant_id AND NOT preview
             AND ended_at >= 1000 * extract(epoch FROM date_trunc('day', now(), :timezone))""",
        activity_id=play.owner.activity_id,
        participant_id=play.owner.participant_id,
        timezone=directory.event(play.owner.event_id).timezone,
    )
    return Today(int(points))


def banner(settings: Settings, event_id: UUID) -> str:
    return settings.banner.strip() or directory.event(event_id).name


def _store_fight_in_batches(tx: Tx, _before: Play | None, play: Play) -> None:
    visit: Visit = play.state
    if visit.outcome and visit.match:
        setup = visit.match.setup
        entrants = (
            Entrant(play.owner.name, CHARACTERS[0], own_name=True),
            Entrant(BOT_NAMES[1], CHARACTERS[1], setup.bots[1]),
        )
        words = banner(cast(Settings, play.settings), play.owner.event_id)
        fights.create(tx, play.id, play, setup, entrants, words)
        fights.finish(tx, play.id, Verdict(visit.match.fight, visit.tape))


BOOKS = Books(read=earned_today, write=_store_fight_in_batches, imagine=lambda _: Today())
