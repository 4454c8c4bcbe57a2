"""What the engine's moves read from, and write to, the fights' own tables."""

from typing import cast
from uuid import UUID

from engage_chassis.contract.plays import Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities
from engage_chassis.engine.books import one_by_one
from engage_chassis.runtime import clock, directory
from engage_chassis.runtime.db import Tx
from engage_fighter import fights
from engage_fighter.bouts import Verdict
from engage_fighter.lineups import BOT_NAMES, CHARACTERS, Entrant
from engage_fighter.rules import Batch, Today, Visit
from engage_fighter.settings import Settings


def _admit_batch(tx: Tx, play: Play, action: object) -> Today:
    """A fight sent in batches begins on the same terms as a live one."""
    if isinstance(action, Batch) and play.state.match is None and not play.owner.preview:
        if fights.seat_of(tx, play.id):
            raise Refused("fight_under_way")
        activity = activities.find(tx, play.owner.activity_id)
        if barrier := activities.published(tx, Settings, activity).access.out_of_hours(clock.now()):
            raise Refused(barrier)
    return earned_today(tx, play)


def earned_today(tx: Tx, play: Play) -> Today:
    points = tx.value(
        """SELECT coalesce(sum(points), 0) FROM plays
           WHERE activity_id = :activity_id AND NOT preview
             AND (participant_id = :participant_id OR identity = :identity)
             AND ended_at >= 1000 * extract(epoch FROM date_trunc('day', now(), :timezone))""",
        activity_id=play.owner.activity_id,
        participant_id=play.owner.participant_id,
        identity=play.owner.identity,
        timezone=directory.event(play.owner.event_id).timezone,
    )
    return Today(int(points))


def banner(settings: Settings, event_id: UUID) -> str:
    return settings.banner_text.strip() or directory.event(event_id).name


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


BOOKS = one_by_one(read=_admit_batch, write=_store_fight_in_batches, imagine=lambda _: Today())
