"""When hub clones an event, each game copies its own activities into it."""

from collections.abc import Sequence

from engage_chassis.contract.facts import EventFact, Fact
from engage_chassis.contract.forms import Words
from engage_chassis.contract.models import Language
from engage_chassis.engine import activities
from engage_chassis.engine.game import AnyGame
from engage_chassis.runtime.db import Tx

_COPY = Words("{} (copia)", "{} (copy)")


def title_of_copy(title: str, language: Language) -> str:
    return _COPY.say(language).format(title[:110].rstrip())


def follow_clones(game: AnyGame, tx: Tx, facts: Sequence[Fact]) -> None:
    for event in facts:
        if isinstance(event, EventFact) and event.cloned_from and _is_news(tx, event):
            sources = "SELECT id FROM activities WHERE event_id = :id ORDER BY created_at"
            for row in tx.all(sources, id=event.cloned_from):
                _copy(tx, game, activities.hold(tx, row.id), event)


def _is_news(tx: Tx, event: EventFact) -> bool:
    """Facts repeat, and an event is cloned once."""
    note = """INSERT INTO cloned_events SELECT id FROM known_events WHERE id = :id
              ON CONFLICT DO NOTHING"""
    return bool(tx.run(note, id=event.id))


def _copy(tx: Tx, game: AnyGame, source: activities.Activity, event: EventFact) -> None:
    draft = activities.draft(tx, game.settings, source.id)
    played = activities.published(tx, game.settings, source) if source.revision else draft
    copy = activities.create(tx, event.id, played)
    if source.revision:
        activities.publish(tx, copy.id)
    if draft != played:
        activities.save(tx, copy.id, draft)
    copy = activities.set_active(tx, copy.id, source.active)
    activities.tell_hub(tx, game.slug, game.settings, copy)
