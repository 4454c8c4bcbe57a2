"""Plays by the game's bot, so that a results page can be previewed before anyone has played."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from uuid import UUID, uuid4

from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.contract.plays import Owner, Play
from engage_chassis.engine import activities, moves, plays
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.books import Change
from engage_chassis.engine.game import AnyGame
from engage_chassis.runtime import background, clock
from engage_chassis.runtime.db import Tx

PLAYERS = 12
_NAME = Words("Participante {}", "Participant {}")


@contextmanager
def imagined(tx: Tx, game: AnyGame, activity: Activity, language: Language) -> Iterator[Activity]:
    """A copy of the draft with sample plays. It exists only inside this block, and only in `tx`."""
    settings = activities.draft(tx, game.settings, activity.id)
    with tx.savepoint(keep=False):
        copy = activities.publish(tx, activities.create(tx, activity.event_id, settings).id)

        def played(number: int) -> Play:
            name = _NAME.say(language).format(number)
            owner = Owner(copy.id, copy.version, copy.event_id, UUID(int=number), name, False)
            blank = Play(uuid4(), owner, settings, clock.now_ms() - 3_600_000 + number * 60_000)
            return deque(moves.by_bot(game, blank, Random(number)), maxlen=1)[0][0]

        samples = background.off_loop(lambda: [played(n + 1) for n in range(PLAYERS)])
        plays.write(tx, game, [Change(None, play) for play in samples])
        yield copy
