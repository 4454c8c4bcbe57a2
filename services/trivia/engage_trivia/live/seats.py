"""Who has a seat in a room, and who is there to sit in it."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from engage_chassis.contract.codes import SeatState
from engage_chassis.contract.principals import Participant
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import db, epochs, notices
from engage_chassis.runtime.db import Tx
from engage_trivia.live import answers, gate, leases, rooms, rules
from engage_trivia.live.scores import Mark
from engage_trivia.live.views import CrowdFrame, Seat

NAMES_IN_THE_LOBBY = 60

_CONNECTED = """EXISTS (SELECT FROM presence AS p
    WHERE p.room_id = seats.room_id AND p.participant_id = seats.participant_id OFFSET 0)"""


class Admitted(NamedTuple):
    version: int
    name: str
    question: int
    mark: Mark | None
    """Their answer to that question, from before a reload."""


def admit(room_id: UUID, group: Sequence[Participant]) -> list[Admitted | Refused]:
    """Seat newcomers, and record everyone admitted as present on this worker."""
    with db.transaction() as tx:
        stale = epochs.refusals(tx, group)
        stored = rooms.hold(tx, room_id, shared=True)
        room = stored.room
        names = {str(person.id): person.name for person in group}
        known = _names(tx, room_id, list(names))
        refusals: dict[str, Refused] = {}
        barred = gate.barriers(tx, stored, [each for each in group if str(each.id) not in known])
        for person, gone in zip(group, stale, strict=True):
            player = str(person.id)
            try:
                if gone:
                    raise Refused(gone)
                rules.admit(room, player, seated=player in known)
                if person.id in barred:
                    raise Refused(barred[person.id])
            except Refused as refusal:
                refusals[player] = refusal
        admitted = sorted(names.keys() - refusals.keys())
        if newcomers := {player: names[player] for player in admitted if player not in known}:
            known |= _seat(tx, room_id, newcomers)
        if mark_present(tx, room_id, admitted) or newcomers:
            notices.announce(tx, rooms.crowd_topic(room_id))
        asking = room.phase in ("question", "closing")
        marks = answers.stored_marks(tx, room_id, room.question, admitted) if asking else []
    own = {mark.player: mark for mark in marks}
    return [
        refusals.get(player)
        or Admitted(stored.version, known[player], room.question, own.get(player))
        for player in (str(person.id) for person in group)
    ]


def _names(tx: Tx, room_id: UUID, players: list[str]) -> dict[str, str]:
    rows = tx.all(
        """SELECT CAST(participant_id AS text) AS player, name FROM seats WHERE room_id = :room_id
           AND participant_id = ANY(CAST(:players AS uuid[])) AND status = 'seated'""",
        room_id=room_id,
        players=players,
    )
    return {row.player: row.name for row in rows}


def _seat(tx: Tx, room_id: UUID, newcomers: dict[str, str]) -> dict[str, str]:
    rows = tx.all(
        """INSERT INTO seats (room_id, participant_id, name)
           SELECT :room_id, player,
                  coalesce((SELECT name FROM known_participants WHERE id = player), given)
           FROM unnest(CAST(:players AS uuid[]), :names) AS newcomer (player, given)
           ON CONFLICT (room_id, participant_id) DO UPDATE SET status = 'seated', number = DEFAULT
           RETURNING CAST(participant_id AS text) AS player, name""",
        room_id=room_id,
        players=list(newcomers),
        names=list(newcomers.values()),
    )
    rooms.keep_alive(tx, room_id)
    return {row.player: row.name for row in rows}


def mark_present(tx: Tx, room_id: UUID, players: list[str]) -> int:
    return tx.run(
        """INSERT INTO presence SELECT :room_id, unnest(CAST(:players AS uuid[])), :worker
           ON CONFLICT DO NOTHING""",
        room_id=room_id,
        players=players,
        worker=leases.WORKER,
    )


def mark_absent(tx: Tx, room_id: UUID, players: list[str]) -> None:
    tx.run(
        """DELETE FROM presence WHERE room_id = :room_id AND worker_id = :worker
           AND participant_id = ANY(CAST(:players AS uuid[]))""",
        room_id=room_id,
        players=players,
        worker=leases.WORKER,
    )
    notices.announce(tx, rooms.crowd_topic(room_id))


def leave(tx: Tx, room_id: UUID, player: UUID) -> None:
    """Give up a seat in the lobby. Once the game has begun, seat and score are kept."""
    if rooms.hold(tx, room_id, shared=True).room.phase == "lobby":
        tx.run(
            """UPDATE seats SET status = 'left'
               WHERE room_id = :room_id AND participant_id = :player AND status = 'seated'""",
            room_id=room_id,
            player=player,
        )
        notices.announce(tx, rooms.crowd_topic(room_id))


def state_of(tx: Tx, room_id: UUID, player: UUID) -> SeatState:
    seat = tx.first(
        f"""SELECT status, {_CONNECTED} AS connected FROM seats
            WHERE room_id = :room_id AND participant_id = :player""",
        room_id=room_id,
        player=player,
    )
    if seat is None:
        return SeatState(state="none")
    free = seat.status == "left" or (seat.status == "seated" and not seat.connected)
    return SeatState(state="vacant" if free else "taken")


def latest(tx: Tx, room_id: UUID, limit: int, offset: int = 0, search: str = "") -> list[Seat]:
    rows = tx.all(
        f"""SELECT CAST(participant_id AS text), name, {_CONNECTED} AS connected FROM (
                SELECT * FROM seats WHERE room_id = :room_id AND status = 'seated'
                AND (:search = '' OR strpos(lower(name), lower(:search)) > 0)
                ORDER BY number DESC LIMIT :limit OFFSET :offset) AS seats
            ORDER BY number DESC""",
        room_id=room_id,
        limit=limit,
        offset=offset,
        search=search,
    )
    return [Seat.model_validate(row) for row in rows]


def count_crowd(tx: Tx, room_id: UUID, room: rules.Room) -> tuple[CrowdFrame, bool]:
    """The counts, and whether everyone expected to answer this question has."""
    # No joins: a room fills faster than the planner's statistics learn of it.
    row = tx.one(
        """SELECT count(*) AS players,
                  count(*) FILTER (WHERE connected) AS connected,
                  count(*) FILTER (WHERE answered) AS answered,
                  coalesce(bool_and(answered) FILTER (WHERE expected), false) AS all_in
           FROM (
               SELECT bool_or(fact = 'connected') AS connected,
                      bool_or(fact = 'answered') AS answered,
                      bool_or(fact = 'expected') AS expected
               FROM (
                   SELECT participant_id, 'seated' AS fact FROM seats
                   WHERE room_id = :room_id AND status = 'seated'
                   UNION ALL SELECT participant_id, 'connected' FROM presence
                   WHERE room_id = :room_id
                   UNION ALL SELECT participant_id, 'answered' FROM answers
                   WHERE room_id = :room_id AND question = :question AND complete
                   UNION ALL SELECT unnest(expected), 'expected' FROM rounds
                   WHERE room_id = :room_id AND question = :question
               ) AS facts
               GROUP BY participant_id HAVING bool_or(fact = 'seated')
           ) AS players""",
        room_id=room_id,
        question=room.question,
    )
    crowd = CrowdFrame(
        players=row.players,
        connected=row.connected,
        question=room.question,
        answered=row.answered,
        latest=latest(tx, room_id, NAMES_IN_THE_LOBBY) if room.phase == "lobby" else [],
    )
    return crowd, row.all_in
