"""Carry out a host's command."""

from functools import partial
from random import SystemRandom
from uuid import UUID

from engage_chassis.contract.models import Language
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.db import Tx
from engage_trivia import asking
from engage_trivia.bank import store as bank
from engage_trivia.live import gate, rooms, rounds, rules, seats
from engage_trivia.live.messages import AddTime, Adjust, AnyCommand, Next, Remove, Start, Void
from engage_trivia.live.rules import Room
from engage_trivia.settings import RoomRules

QUICK_QUESTIONS = 10


def obey(tx: Tx, room_id: UUID, command: AnyCommand, language: Language) -> rooms.Stored:
    if command.type in ("start", "next", "resume") and (
        off := gate.switched_off(tx, rooms.find(tx, room_id).heading)
    ):
        raise Refused(off)
    if command.type == "start" and (closed := gate.out_of_hours(tx, rooms.find(tx, room_id))):
        raise Refused(closed)
    return rooms.change(tx, room_id, partial(_move, tx, room_id, command, language))


def _move(
    tx: Tx, room_id: UUID, command: AnyCommand, language: Language, room: Room, now: int
) -> Room:
    match command:
        case Start():
            return _start(tx, room_id, room, command, language, now)
        case Next(step=step):
            done = room.phase == "question" and rounds.everyone_answered(tx, room_id, room.question)
            return rules.press_next(room, step, now, nobody_else=done)
        case AddTime(seconds=seconds):
            return rules.add_time(room, seconds * 1000)
        case Adjust(pace=pace, late_joining=late_joining):
            return rules.adjust(room, now, pace, late_joining)
        case Void(question=question):
            return rules.void(room, question, now)
        case Remove(participant_id=player):
            if seats.state_of(tx, room_id, player).state == "none":
                raise Refused("seat_not_found", field="participant_id")
            return rules.remove(room, str(player))
    if command.type == "discard":
        return rules.discard(room, now)
    if command.type == "pause":
        return rules.pause(room, now)
    return rules.resume(room, now) if command.type == "resume" else rules.end(room, now)


def _start(tx: Tx, room_id: UUID, room: Room, start: Start, language: Language, now: int) -> Room:
    rules.require_lobby(room)
    chosen = start.model_dump(include=start.model_fields_set & RoomRules.model_fields.keys())
    agreed = room.rules.model_copy(update=chosen)
    pool = rooms.questions_of(tx, room_id)
    usual = len(pool)
    if not pool:
        pool = bank.pool(tx, start.language or language, start.categories)
        usual = min(QUICK_QUESTIONS, len(pool))
    elif start.language or start.categories:
        raise Refused("own_questions", field="language" if start.language else "categories")
    drawn = asking.draw(pool, agreed.question_count or usual, agreed, SystemRandom())
    rooms.store_questions(tx, room_id, drawn)
    return rules.start(room, agreed, [asking.limit_ms(each, agreed) for each in drawn], now)
