"""Take the games' awards from the stream into the ledger.

The consumer never calls hub. Awards of an event that is not known yet wait in a table, so a hub
that is away or slow delays only them.
"""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from pydantic import TypeAdapter

from engage_chassis.contract.awards import ALL_AWARDS, AwardRecord, awards_subject
from engage_chassis.contract.facts import EventFact
from engage_chassis.runtime import clock, db, directory, notices
from engage_chassis.runtime.consumer import Consumer, Message, set_aside
from engage_chassis.runtime.db import Tx
from engage_ranking import boards, entries, ledger, messages
from engage_ranking.messages import Reject

_WAITING = "waiting-awards"

_awards = TypeAdapter(Sequence[AwardRecord])


def start() -> None:
    Consumer("ranking-awards", ALL_AWARDS, _take).start()
    notices.Watch(_WAITING, _release_waiting, pace=0.1)


def _take(tx: Tx, batch: Sequence[Message]) -> None:
    by_event: defaultdict[UUID, list[AwardRecord]] = defaultdict(list)
    rejects = []
    for message in batch:
        for award in messages.read(message.subject, message.data):
            if isinstance(award, Reject):
                rejects.append((Message(message.subject, award.data), award.reason))
            else:
                by_event[award.event_id].append(award)
    for event_id in boards.lock(tx, by_event):
        _record(tx, event_id, by_event.pop(event_id))
    for event_id, awards in by_event.items():
        tx.run(
            "INSERT INTO waiting_awards (event_id, awards) VALUES (:event_id, :awards)",
            event_id=event_id,
            awards=_awards.dump_json(awards).decode(),
        )
        notices.announce(tx, _WAITING)
    for message, reason in rejects:
        set_aside(tx, message, reason)


def _record(tx: Tx, event_id: UUID, awards: Sequence[AwardRecord]) -> None:
    now = clock.now()
    offered = [entries.from_stream(award, now) for award in awards]
    firsts = {entry.reference: entry for entry in reversed(offered)}
    added = ledger.append(tx, list(firsts.values()))
    kept = firsts | ledger.find(tx, event_id, firsts.keys() - added)
    for award, entry in zip(awards, offered, strict=True):
        if kept[entry.reference].digest != entry.digest:
            _set_aside(tx, award, "id: already in the ledger with other content")
    boards.recompute(tx, event_id, {firsts[reference].participant_id for reference in added})


def _set_aside(tx: Tx, award: AwardRecord, reason: str) -> None:
    set_aside(tx, Message(awards_subject(award.event_id), award.model_dump_json().encode()), reason)


def _release_waiting() -> None:
    with db.transaction() as tx:
        # Those that need no call to hub go first, since a failed call ends this round.
        rows = tx.all(
            """SELECT event_id FROM waiting_awards GROUP BY event_id
               ORDER BY EXISTS (SELECT FROM known_events WHERE id = event_id)
                     OR EXISTS (SELECT FROM deleted_events WHERE id = event_id) DESC"""
        )
    for row in rows:
        directory.find(EventFact, row.event_id)
        while _release_some(row.event_id):
            pass


def _release_some(event_id: UUID) -> bool:
    with db.transaction() as tx:
        exists = bool(boards.lock(tx, [event_id]))
        rows = tx.all(
            """WITH taken AS (
                   DELETE FROM waiting_awards WHERE id = ANY(ARRAY(
                       SELECT id FROM waiting_awards WHERE event_id = :id ORDER BY id LIMIT 10))
                   RETURNING id, awards)
               SELECT awards FROM taken ORDER BY id""",
            id=event_id,
        )
        awards = [award for row in rows for award in _awards.validate_json(row.awards)]
        if exists:
            _record(tx, event_id, awards)
        elif not tx.value("SELECT 1 FROM deleted_events WHERE id = :id", id=event_id):
            for award in awards:
                _set_aside(tx, award, "event_id: hub has no such event")
    return bool(rows)
