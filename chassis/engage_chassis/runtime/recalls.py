"""Take back messages that this service has published, or may have.

Only the sender does so, once it has stopped sending them. So a service that was away, and sent
its backlog on coming back, still leaves nothing in the stream.
"""

from collections.abc import Sequence
from uuid import UUID

from engage_chassis.runtime import db, notices, stream
from engage_chassis.runtime.bus import bus
from engage_chassis.runtime.db import AnyRow, Tx

_TOPIC = "recalls"
_DELETIONS_AT_ONCE = 200


def withdraw(tx: Tx, event_id: UUID, condition: str, **values: object) -> Sequence[AnyRow]:
    """Delete the event's outbox rows that meet an SQL condition, and return them."""
    notices.announce(tx, _TOPIC)
    return tx.all(
        f"""WITH gone AS (
                DELETE FROM outbox WHERE event_id = :event_id AND ({condition}) RETURNING *),
            noted AS (INSERT INTO recalls SELECT message_id, subject FROM gone)
            SELECT subject, body FROM gone ORDER BY id""",
        event_id=event_id,
        **values,
    )


def start() -> None:
    notices.Watch(_TOPIC, _delete_from_stream)


def _delete_from_stream() -> None:
    with db.transaction() as tx:
        rows = tx.all("SELECT subject, array_agg(message_id) AS ids FROM recalls GROUP BY subject")
        if rows:
            # The relay may be publishing rows that it read before they were withdrawn.
            tx.run("SELECT FROM relay FOR UPDATE")
    for subject, ids in rows:
        wanted = {str(each) for each in ids}
        found = bus.call(stream.sequences_of(subject, wanted), timeout=300)
        for at in range(0, len(found), _DELETIONS_AT_ONCE):
            bus.call(stream.delete(found[at : at + _DELETIONS_AT_ONCE]), timeout=60)
        with db.transaction() as tx:
            tx.run("DELETE FROM recalls WHERE message_id = ANY(:ids)", ids=ids)
