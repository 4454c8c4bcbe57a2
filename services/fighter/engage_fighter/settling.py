"""Store a live fight's end. Its result and its points commit together."""

from engage_chassis.engine import moves, plays
from engage_chassis.runtime import clock, db
from engage_fighter import arena, books, fights, rules
from engage_fighter.bouts import Verdict
from engage_fighter.fights import Stored
from engage_fighter.game import game


def settle(stored: Stored, verdict: Verdict | None) -> None:
    """Doing it twice changes nothing."""
    fight_id = stored.frame.id
    with db.transaction() as tx:
        arena.FEEDS.announce(tx, stored.activity_id)
        if verdict is None:
            fights.void(tx, fight_id, only_if="running")
            return
        # Only a device with one person at it earns: with two, either name could be anybody's.
        earners = tx.all(
            """SELECT play_id, min(side) AS side FROM corners WHERE fight_id = :id AND bot IS NULL
               GROUP BY play_id HAVING count(*) = 1 ORDER BY play_id""",
            id=fight_id,
        )
        # Plays are locked before fights everywhere.
        held = [(plays.hold(tx, game, earner.play_id), earner.side) for earner in earners]
        if not fights.finish(tx, fight_id, verdict):
            return
        for play, side in held:
            if not play.ending:
                outcome = rules.outcome_of(verdict, side, stored.frame.corners[side].character)
                today = books.earned_today(tx, play)
                scored = moves.act(game, play, outcome, clock.now_ms(), plays.RANDOM, today)
                plays.save(tx, game, play, scored)
