"""Settings changed in the panel, and seen on a phone or a stage once published."""

import re

import pytest
from playwright.sync_api import expect

from services.trivia.tests.kinds import EVERY_KIND
from tests.support import activities, media, memory, panel
from tests.support.accessibility import assert_accessible
from tests.support.questions import Hosted, begin, publish_questions
from tests.support.screens import LAPTOP, QUESTIONS, button, has_points, option, sees, sit, visit

PERU, PLANET, VIOLIN = (text for text, *_ in QUESTIONS)


def edit(open_page, admin, event, game, activity_id):
    address = panel.event_address(event, game, activity_id)
    return panel.enter_as(open_page(panel.DESK, touch=False), admin, address)


def fill(section, **values):
    for label, value in values.items():
        role = "spinbutton" if isinstance(value, int) else "textbox"
        section.get_by_role(role, name=label, exact=True).fill(str(value))


def pick(section, label):
    section.get_by_text(label, exact=True).click()


def test_a_waiting_room_plays_the_rules_and_the_colours_published_last(admin, event, open_page):
    activity = activities.publish(admin, event, live={"pace": "manual"})
    room = Hosted(admin, activity.id)
    phone = sit(open_page(), room.code, "Ana")
    desk = edit(open_page, admin, event, "trivia", activity.id)

    play = panel.open_section(desk, "Cómo se juega")
    fill(play, **{"Cuántas preguntas": 2})
    pick(play, "Mezclar las opciones")
    fill(panel.open_section(desk, "Puntos"), **{"Puntos por acierto": 40, "Bono por racha": 7})
    pick(panel.open_section(desk, "Partidas en vivo"), "Cerrar cuando todos respondan")
    look = panel.open_section(desk, "Apariencia")
    look.get_by_role("tab", name="Colores").click()
    fill(look, Encabezado="#102030", Selección="#ffaa00", Acierto="#00ff88", Progreso="#ff00ff")
    look.get_by_role("tab", name="Letra").click()
    look.get_by_role("slider", name="Tamaño base").fill("18")
    look.get_by_role("slider", name="Grosor").fill("300")
    panel.publish(desk)
    phone.reload()
    expect(button(phone, "Salir")).to_be_visible()
    room.command("start")

    sees(phone, "Pregunta 1 de 2")
    expect(option(phone, "")).to_have_text(list(QUESTIONS[0][1:]))
    expect(phone.locator("html")).to_have_css("font-size", "18px")
    expect(phone.locator("body")).to_have_css("font-weight", "300")
    expect(phone.locator(".phone-header")).to_have_css("background-color", "rgb(16, 32, 48)")
    expect(phone.locator(".countdown circle").last).to_have_css("stroke", "rgb(255, 0, 255)")
    for right, points in (("Lima", 40), ("Mercurio", 87)):
        option(phone, right).click()
        sees(phone, "Respuesta recibida")
        expect(option(phone, right)).to_have_css("box-shadow", re.compile("255, 170, 0"))
        room.next()
        has_points(phone, points)
        expect(option(phone, right)).to_have_css("background-color", "rgb(0, 255, 136)")
        room.next()


def test_the_stage_preview_projects_the_question_being_edited(admin, event, open_page):
    desk = edit(open_page, admin, event, "trivia", activities.draft(admin, event).id)
    stage = panel.preview(desk, "Proyector")
    expect(button(stage, "Ver las preguntas en vivo")).to_be_visible()

    desk.locator(".qe-head > button").nth(1).click()
    expect(stage.get_by_role("heading", level=1)).to_have_text(PLANET)
    desk.get_by_label("Cómo se responde").select_option("yes_no")
    pick(desk, "Con «Verdadero» y «Falso»")
    expect(stage.get_by_role("listitem")).to_have_text(["Verdadero", "Falso"])

    whole = desk.context.new_page()
    whole.goto(desk.locator(".preview iframe").get_attribute("src"))
    for name in ("Ver las preguntas en vivo", "Siguiente", "Siguiente", "Ver la respuesta"):
        button(whole, name).click()
    expect(whole.locator(".asked-bars > [data-right=true]")).to_contain_text("Cuatro")
    sees(whole, "Participante")
    expect(button(whole, "Siguiente")).to_be_disabled()
    assert_accessible(whole)


def test_a_player_stops_the_automatic_pace_to_read_an_explanation(admin, event, open_page):
    solo = {"advance": "automatic", "timer": "off"}
    phone = open_page()
    phone.clock.install(time=0)
    begin(phone, publish_questions(admin, event, [EVERY_KIND[0], EVERY_KIND[2]], solo=solo))
    expect(option(phone, "Marte")).to_be_visible()
    phone.clock.pause_at(3600)

    option(phone, "Marte").click()
    button(phone, "Seguir leyendo").click()
    expect(button(phone, "Siguiente")).to_be_visible()
    phone.clock.run_for(10_000)

    sees(phone, "La Luna es un satélite.")
    button(phone, "Siguiente").click()
    sees(phone, "¿El hielo flota?")


def test_a_recording_heard_in_the_rehearsal_plays_again_at_the_event(
    admin, event, open_page, upload
):
    once = {"link": upload(admin, "tema.mp3", media.mp3())["link"], "replay": False}
    question = {**EVERY_KIND[2], "media": {"type": "audio", "autoplay": False, **once}}
    room = Hosted(admin, publish_questions(admin, event, [question]))
    stage = visit(open_page(LAPTOP), room.stage_page)
    room.command("start")
    button(stage, "Reproducir audio").click()
    expect(button(stage, "Ya se escuchó")).to_be_disabled()

    admin.post(f"/hub/events/{event['id']}/clear", {"confirmation": event["name"]})
    expect(stage.locator(".trivia-lobby")).to_be_visible()
    room.command("start")

    expect(button(stage, "Reproducir audio")).to_be_enabled()


@pytest.mark.motion
def test_memory_takes_its_board_limits_words_and_look_from_the_form(admin, event, open_page):
    desk = edit(open_page, admin, event, "memory", memory.publish(admin, event).id)
    level = panel.open_section(desk, "Niveles y puntos")
    fill(level, **{"Parejas": 4, "Límite de turnos": 4, "Puntos por pareja": 33})
    level.get_by_label("Cuadrícula").select_option(label="2 × 4")
    play = panel.open_section(desk, "Cómo se juega")
    pick(play, "Barajar las cartas")
    play.get_by_role("radio", name="Suave").check()
    fill(play, **{"Duración del giro": 100, "Duración de los efectos": 250})
    words = {"Al encontrar una pareja": "¡Eso!", "Al agotar los turnos": "Hasta aquí"}
    fill(panel.open_section(desk, "Mensajes"), **words)
    colours = {"Color del reverso": "#aa0000", "Color de la cara": "#ffeecc"}
    fill(panel.open_section(desk, "Apariencia"), **colours)
    panel.publish(desk)

    phone = open_page()
    phone.goto(f"/play/memory/{desk.url.rsplit('/', 1)[1]}")
    phone.get_by_label("Nombre").fill("Ana")
    button(phone, "Empezar").click()
    cards = phone.locator(".memory-card")
    expect(cards).to_have_count(8)
    expect(phone.locator(".memory-cards")).to_have_css("--columns", "2")
    expect(phone.locator(".memory-back").first).to_have_css("background-color", "rgb(170, 0, 0)")
    expect(phone.locator(".memory-face").first).to_have_css(
        "background-color", "rgb(255, 238, 204)"
    )
    phone.evaluate(
        """() => new MutationObserver(() => (window.said ||= document.querySelector(
             "[data-verdict=match]")?.textContent)).observe(
             document.body, { childList: true, subtree: true })"""
    )
    for place in (0, 4):
        cards.nth(place).click()
    has_points(phone, 33)
    phone.wait_for_function("() => window.said === '¡Eso!'")
    expect(cards.first).to_have_css("animation-duration", "0.25s")
    expect(cards.first).to_have_css("--force", re.compile(r"^0?\.35$"))
    for turn, places in enumerate([(1, 2), (3, 5), (6, 7)], start=2):
        for place in places:
            cards.nth(place).click()
        expect(phone.locator(".memory-tally")).to_contain_text(f"Turnos{turn}/4")

    expect(phone.get_by_role("heading", level=1)).to_have_text("Hasta aquí")
