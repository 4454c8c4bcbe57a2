"""End the plays that nobody came back to. A request never waits for this: it catches up itself."""

from functools import partial
from uuid import UUID

from engage_chassis.engine import plays
from engage_chassis.engine.game import AnyGame
from engage_chassis.runtime import background, clock, db

# For an action that came in time and is waiting for its group.
_GRACE_MS = 1000
_PREVIEW_LIFE_MS = 24 * 3600 * 1000


def start(game: AnyGame) -> None:
    background.every(1, partial(_expire_overdue, game))
    background.every(600, _forget_previews)


def _expire_overdue(game: AnyGame) -> None:
    with db.transaction() as tx:
        overdue = tx.all(
            "SELECT id FROM plays WHERE deadline <= :now ORDER BY random() LIMIT 1000",
            now=clock.now_ms() - _GRACE_MS,
        )
    for row in overdue:
        background.attempt(partial(_expire, game, row.id))


def _expire(game: AnyGame, play_id: UUID) -> None:
    with db.transaction() as tx:
        plays.hold(tx, game, play_id)


def _forget_previews() -> None:
    with db.transaction() as tx:
        old = clock.now_ms() - _PREVIEW_LIFE_MS
        tx.run("DELETE FROM plays WHERE preview AND started_at < :old", old=old)
        tx.run(
            """DELETE FROM revisions AS r USING activities AS a
               WHERE a.id = r.activity_id AND r.revision NOT IN (a.version, coalesce(a.revision, 0))
                 AND r.published_at < now() - interval '1 day'
                 AND NOT EXISTS (
                     SELECT FROM plays WHERE activity_id = a.id AND revision = r.revision)"""
        )
