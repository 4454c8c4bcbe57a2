"""The ledger's only deletions while its event exists: clearing it, and erasing one person."""

from uuid import UUID

from engage_chassis.runtime import forgetting
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.service import Records
from engage_ranking import books, generations, intake

_ALLOW_DELETING = "SET LOCAL engage.forgetting = 'on'"


def _lock(tx: Tx, event_id: UUID) -> bool:
    """Whether the event is known.

    Its copy is taken alone first. Hub's fact rewrites it later in this transaction, and would
    deadlock with a post that shares the copy while it waits for the event's lock.
    """
    tx.run("SELECT FROM known_events WHERE id = :id FOR UPDATE", id=event_id)
    return bool(books.lock(tx, [event_id]))


def clear(tx: Tx, event_id: UUID) -> None:
    """The settings stay. Readers move to a new, empty generation, and the old boards go later."""
    known = _lock(tx, event_id)
    tx.run("DELETE FROM waiting_awards WHERE event_id = :id", id=event_id)
    if not known:
        return
    tx.run(_ALLOW_DELETING)
    tx.run(
        """WITH gone AS (DELETE FROM ledger WHERE event_id = :id RETURNING source, digest)
           INSERT INTO cleared_awards SELECT :id, source, digest FROM gone
           WHERE digest IS NOT NULL ON CONFLICT DO NOTHING""",
        id=event_id,
    )
    # The roster outlives a clearing, and so does leaving the crew off the boards.
    tx.run(
        """DELETE FROM rulings WHERE event_id = :id AND NOT (status = 'excluded' AND EXISTS (
               SELECT FROM known_participants AS known
               WHERE known.id = rulings.id AND fact->>'origin' = 'roster'))""",
        id=event_id,
    )
    outsiders = tx.tuples("DELETE FROM outsiders WHERE event_id = :id RETURNING id", id=event_id)
    forgetting.drop_mentions(tx, event_id, [person for (person,) in outsiders])
    for table in ("touches", "played"):
        tx.run(f"DELETE FROM {table} WHERE event_id = :id", id=event_id)
    books.amend(
        tx,
        event_id,
        """cleared_at = clock_timestamp(), first_at = NULL, resets = '[]', picture = NULL,
           stage = stage - 'mode' - 'revealed' - 'frozen_at',
           generation = next_generation + 1, next_generation = next_generation + 1,
           rules = coalesce(next_rules, rules), next_rules = NULL""",
    )
    generations.follow(tx, books.hold(tx, event_id))
    generations.tidy_soon(tx, event_id)


def erase(tx: Tx, event_id: UUID, participant_id: UUID) -> None:
    """Boards drop the person when they are next read, and the rest of them within seconds."""
    known = _lock(tx, event_id)
    intake.drop_waiting(tx, event_id, participant_id)
    if not known:
        return
    who = {"event_id": event_id, "id": participant_id}
    tx.run(_ALLOW_DELETING)
    tx.run("DELETE FROM ledger WHERE participant_id = :id AND event_id = :event_id", **who)
    for table in ("outsiders", "rulings"):
        tx.run(f"DELETE FROM {table} WHERE id = :id AND event_id = :event_id", **who)
    tx.run(
        """UPDATE touches SET people = array_remove(people, :id)
           WHERE event_id = :event_id AND :id = ANY(people)""",
        **who,
    )
    if picture := books.hold(tx, event_id).picture:
        rows = [row for row in picture.rows if row.participant_id != participant_id]
        books.amend(tx, event_id, "picture = :left", left=picture.model_copy(update={"rows": rows}))
    books.touch(tx, event_id, [], erasure=True)
    generations.tidy_soon(tx, event_id)


def personal_data(tx: Tx, event_id: UUID, participant_id: UUID) -> Records:
    queries = {
        "awards": """SELECT occurred_at, game, activity_id, points, duration_ms, completed, figures,
                            reason, reverses IS NOT NULL AS is_reversal
                     FROM ledger WHERE participant_id = :id AND event_id = :event_id
                     ORDER BY occurred_at, award_id""",
        "rulings": "SELECT status, reason, at FROM rulings WHERE id = :id AND event_id = :event_id",
        "outside_names": """SELECT external_id, name, held_name FROM outsiders
                            WHERE id = :id AND event_id = :event_id""",
    }
    return {
        name: tx.all(sql, id=participant_id, event_id=event_id) for name, sql in queries.items()
    }
