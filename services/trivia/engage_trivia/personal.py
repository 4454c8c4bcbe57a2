"""Trivia's part in clearing an event, and in erasing or exporting one person."""

from uuid import UUID, uuid4

from engage_chassis.runtime import notices
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.service import Records
from engage_trivia.live import listings, lobbies, rooms, rules
from engage_trivia.live.rooms import Stored


def _hold_rooms(tx: Tx, event_id: UUID) -> list[Stored]:
    """Newest first."""
    rows = tx.all(
        """SELECT id, created_at FROM rooms WHERE event_id = :id AND activity_id IS NOT NULL
           ORDER BY id""",
        id=event_id,
    )
    held = {row.id: rooms.hold(tx, row.id, shared=False) for row in rows}
    return [held[row.id] for row in sorted(rows, key=lambda row: row.created_at, reverse=True)]


def clear(tx: Tx, event_id: UUID) -> None:
    """Open rooms go back to an empty lobby, under the same code.

    So does an activity's last played room if it has no open one, since its QR may be in print.
    The other ended rooms are deleted, or the event's page would offer every one of them.
    """
    held = _hold_rooms(tx, event_id)
    served = {each.heading.activity_id for each in held if each.room.phase != "finished"}
    for stored in held:
        activity_id, room = stored.heading.activity_id, stored.room
        spent = room.phase == "finished" and (activity_id in served or room.question < 0)
        if spent or activity_id is None:
            _delete(tx, stored.heading.id)
        else:
            served.add(activity_id)
            _reopen(tx, stored, activity_id)


def _delete(tx: Tx, room_id: UUID) -> None:
    listings.tell_hub(tx, room_id, deleted=True)
    tx.run("DELETE FROM rooms WHERE id = :id", id=room_id)
    notices.announce(tx, rooms.state_topic(room_id))


def _reopen(tx: Tx, stored: Stored, activity_id: UUID) -> None:
    """With the activity as it is published now, so that what the rehearsal mended is in it."""
    room_id = stored.heading.id
    for table in ("rounds", "seats", "presence"):
        tx.run(f"DELETE FROM {table} WHERE room_id = :id", id=room_id)
    lobbies.lay_out(tx, stored, activity_id, removed=frozenset())
    notices.announce(tx, rooms.crowd_topic(room_id))


def erase(tx: Tx, event_id: UUID, participant_id: UUID) -> None:
    for stored in _hold_rooms(tx, event_id):
        seat = {"id": stored.heading.id, "who": participant_id}
        if not tx.run("DELETE FROM seats WHERE room_id = :id AND participant_id = :who", **seat):
            continue
        for table in ("answers", "presence"):
            tx.run(f"DELETE FROM {table} WHERE room_id = :id AND participant_id = :who", **seat)
        tx.run(
            "UPDATE rounds SET expected = array_remove(expected, :who) WHERE room_id = :id", **seat
        )
        # Awards are named after how many the host removed, so someone has to stand in for them.
        tx.run(
            """UPDATE rooms SET state = CAST(replace(CAST(state AS text), :who, :other) AS jsonb)
               WHERE id = :id""",
            id=stored.heading.id,
            who=str(participant_id),
            other=str(uuid4()),
        )
        rooms.change(tx, stored.heading.id, lambda room, _now: rules.note_new_names(room))
        notices.announce(tx, rooms.crowd_topic(stored.heading.id))


_HELD = {
    "seats": """
        SELECT room_id, title AS room, name, status FROM seats JOIN rooms ON rooms.id = room_id
        WHERE event_id = :event_id AND participant_id = :who ORDER BY created_at""",
    "live_answers": """
        SELECT room_id, rounds.wording AS question, answers.wording AS answer, asked_at,
               points, elapsed_ms
        FROM rooms JOIN rounds ON room_id = rooms.id JOIN answers USING (room_id, question)
        WHERE event_id = :event_id AND participant_id = :who ORDER BY asked_at""",
    "answers": """
        SELECT id AS play_id, settled->'wording' AS question, settled->'answer' AS answer,
               settled->'points' AS points, settled->'elapsed_ms' AS elapsed_ms
        FROM plays, jsonb_array_elements(state->'settled') WITH ORDINALITY AS each (settled, place)
        WHERE activity_id IN (SELECT id FROM activities WHERE event_id = :event_id)
          AND participant_id = :who ORDER BY started_at, place""",
}


def answers_of(tx: Tx, event_id: UUID, participant_id: UUID) -> Records:
    return {name: tx.all(sql, event_id=event_id, who=participant_id) for name, sql in _HELD.items()}
