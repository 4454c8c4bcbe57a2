"""Clear an event, or erase a person, while part of the fleet is down."""

import pytest

from services.trivia.tests.games import RIGHT
from tests.support import polls, wheel
from tests.support.rehearsal import (
    TABLET,
    WIN,
    Fair,
    clear,
    erase,
    ranking,
    rehearse,
    unique,
    win_the_tablet,
)
from tests.support.traces import Traces
from tests.support.waiting import until

pytestmark = pytest.mark.faults


def bring_back(fleet, *names):
    for name in names:
        fleet.start_process(name)
    fleet.wait_ready()


def test_a_game_that_serves_a_newcomer_before_it_hears_of_the_clearing_keeps_only_them(
    fleet, admin, event, join, sql
):
    traces = Traces(fleet)
    rehearse(admin, event)
    prizes = wheel.publish(admin, event, TABLET)
    crew = join(event["code"], unique("Crew"))
    # Without NATS the fact cannot arrive first, and the crew's award waits in the outbox.
    fleet.stop_process("nats")
    win_the_tablet(crew, prizes)
    fleet.stop_process("wheel")
    clear(admin, event)
    bring_back(fleet, "wheel")

    win_the_tablet(join(event["code"], "Ana"), prizes)

    bring_back(fleet, "nats")
    traces.vanish(crew.id, crew.name)
    until(lambda: ranking(admin, event) == {"Ana": WIN})
    heard = "SELECT FROM known_events WHERE id = :id AND fact->'version' = '3'"
    until(lambda: sql("wheel", heard, id=event["id"]))
    assert {"won": 1, "left": 0}.items() <= wheel.units(admin, prizes, "Tablet").items()


def test_services_that_were_down_clear_when_they_are_back(fleet, admin, event, join, sql, game):
    traces = Traces(fleet)
    rehearse(admin, event)
    fair, crew = Fair(admin, event, sql, game), join(event["code"], unique("Crew"))
    fair.play(crew)
    fair.play_the_room(crew)
    down = ("ranking", "trivia")
    for name in down:
        fleet.stop_process(name)

    clear(admin, event)
    win_the_tablet(join(event["code"], "Ana"), fair.wheel)
    bring_back(fleet, *down)

    traces.vanish(crew.id, crew.name)
    until(lambda: ranking(admin, event) == {"Ana": WIN})
    assert game.until(phase="lobby")


def test_erasing_someone_loses_none_of_the_awards_that_travelled_with_theirs(
    fleet, admin, event, join, sql, game
):
    traces = Traces(fleet)
    poll = polls.publish(admin, event, polls.WORD)
    ana, beto = join(event["code"], unique("Ana")), join(event["code"], "Beto")
    polls.vote(ana.client, poll, ana.name)
    phones = [game.sit(ana), game.sit(beto)]
    down = ("ranking", "polls")
    for name in down:
        fleet.stop_process(name)
    game.start(question_count=1)
    for phone in phones:
        phone.answer(0, RIGHT)
    game.go_on(0)
    until(lambda: any(ana.id.encode() in b and beto.id.encode() in b for _, b in traces.messages()))
    export = f"/hub/events/{event['id']}/personal-data?participant_id={ana.id}"
    assert "polls, ranking" in admin.refused("GET", export)["detail"]

    erase(admin, event, ana)
    until(lambda: sql("trivia", "SELECT FROM erased_participants WHERE id = :id", id=ana.id))
    until(lambda: not sql("trivia", "SELECT FROM recalls"))
    bring_back(fleet, *down)

    traces.vanish(ana.id, ana.name)
    until(lambda: ranking(admin, event) == {"Beto": 5})
