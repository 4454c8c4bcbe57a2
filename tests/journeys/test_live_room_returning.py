"""Players and hosts who reload, close the tab or are sent away, and come back."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import panel
from tests.support.activities import moderate
from tests.support.screens import (
    LAPTOP,
    button,
    has_points,
    knock,
    listed,
    open_room,
    option,
    sees,
    sit,
    visit,
)
from tests.support.staff import PASSWORD
from tests.support.waiting import until


@pytest.fixture
def frames(admin):
    def of(room):
        return {f["type"]: f for f in admin.get(f"/trivia/rooms/{room.id}/frames")["frames"]}

    return of


@pytest.fixture
def advance(admin, frames):
    """Press "next" for the host until the room is at this question and phase."""

    def to(room, index, phase="question"):
        def arrived():
            now = frames(room)["room"]
            if (now["index"], now["phase"]) == (index, phase):
                return True
            move = {"type": "next", "step": now["step"]} if now["index"] >= 0 else {"type": "start"}
            if now["phase"] != "closing":
                admin.post(f"/trivia/rooms/{room.id}/commands", move)
            return False

        until(arrived, 60)

    return to


def send_answers_twice(page):
    """Returns a list that fills with the answers that the page sends."""
    sent = []

    def relay(socket):
        server = socket.connect_to_server()

        def forward(message):
            server.send(message)
            if json.loads(message)["type"] == "answer":
                server.send(message)
                sent.append(message)

        socket.on_message(forward)

    page.route_web_socket("**/trivia/**/socket", relay)
    return sent


def test_reloads_a_repeated_answer_and_a_closed_tab_cost_nothing(
    admin, event, open_page, sql, frames, advance
):
    def server_seconds():
        now = frames(room)
        return (now["room"]["deadline"] - now["clock"]["now"]) / 1000

    room, ana = open_room(admin, event, close_when_all_answered=False), open_page()
    doubled = send_answers_twice(ana)
    sit(ana, room.code, "Ana")
    stage = visit(open_page(LAPTOP), room.stage_page)
    advance(room, 0)
    option(ana, "Lima").click()
    sees(ana, "Respuesta recibida")
    advance(room, 1)
    # By now a timer that began again would be seen to differ.
    until(lambda: server_seconds() < 897)

    for _ in range(3):
        ana.reload()
        sees(ana, "Pregunta 2 de 3")
        until(lambda: abs(int(ana.get_by_role("timer").text_content()) - server_seconds()) < 2)
    option(ana, "Mercurio").click()
    sees(ana, "Respuesta recibida")
    advance(room, 1, "reveal")

    has_points(ana, 10)
    expect(stage.get_by_role("listitem").filter(has_text="Ana")).to_contain_text("10 pts")
    assert doubled
    stored = "SELECT question FROM answers WHERE room_id = :id ORDER BY question"
    assert sql("trivia", stored, id=room.id) == [(0,), (1,)]

    advance(room, 2)
    sees(ana, "Pregunta 3 de 3")
    browser = ana.context
    ana.close()
    ana = knock(browser.new_page(), room.code, "Ana")

    expect(option(ana, "Cuatro")).to_be_enabled()
    has_points(ana, 10)
    assert [seat["name"] for seat in admin.get(f"/trivia/rooms/{room.id}/seats")["seats"]] == [
        "Ana"
    ]


def test_a_host_who_signs_in_elsewhere_is_offered_the_running_room(
    admin, member, event, open_page, advance
):
    room = open_room(admin, event, [(f"¿Número {n}?", "Sí", "No") for n in range(1, 9)])
    editor = member("editor", event_ids=[event["id"]])
    laptop = panel.enter_as(open_page(LAPTOP), editor, f"/host/trivia/rooms/{room.id}")
    advance(room, 6)
    sees(laptop, "Pregunta 7 de 8")
    laptop.close()

    phone = panel.sign_in(open_page(), editor.email, PASSWORD)
    phone.get_by_role("main").get_by_role("link", name=event["name"]).click()
    phone.get_by_role("link", name="Seguir dirigiendo").click()

    sees(phone, "Pregunta 7 de 8")
    button(phone, "Cerrar pregunta").click()
    button(phone, "Siguiente").click()
    sees(phone, "Pregunta 8 de 8")


def test_on_their_own_phones_the_removed_come_back_renamed_and_the_banned_do_not(
    admin, event, open_page
):
    room = open_room(admin, event)
    ana, beto, caro = (sit(open_page(), room.code, name) for name in ("Ana", "Beto", "Caro"))
    people = admin.get(f"/hub/events/{event['id']}/participants")["participants"]
    ids = {person["name"]: person["id"] for person in people}

    moderate(admin, event, ids["Ana"], status="removed")
    moderate(admin, event, ids["Beto"], status="banned")

    for phone, why in ((ana, "te retiró"), (beto, "bloqueó tu acceso")):
        expect(phone.get_by_role("alert")).to_contain_text(why)
    sit(ana, room.code, "Anita")
    for name in ("Beto", "Otro"):
        expect(knock(beto, room.code, name).get_by_role("alert")).to_contain_text("bloqueó")
    sit(open_page(), room.code, "Dora")
    expect(listed(caro, "Jugadores")).to_have_text(["Dora", "Anita", "Caro"])
