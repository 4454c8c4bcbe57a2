"""Writing a trivia's questions."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import activities, panel
from tests.support.accessibility import assert_accessible
from tests.support.screens import QUESTIONS, button

PERU, PLANET, VIOLIN = (text for text, *_ in QUESTIONS)


@pytest.fixture
def editing(admin, event, open_page):
    """A trivia open in the editor, and a way to read the questions that the server holds."""

    def open_one(questions=QUESTIONS, size=panel.DESK):
        activity = activities.draft(admin, event, questions=questions)
        address = panel.event_address(event, "trivia", activity.id)
        desk = panel.enter_as(open_page(size, touch=False), admin, address)

        def stored():
            panel.saved(desk)
            return admin.get(activity.api)["settings"]["questions"]

        return desk, stored

    return open_one


def heads(desk):
    return desk.locator(".qe-head > button")


def audit(desk):
    # A card half under the fixed header would count as too small a target.
    desk.evaluate("scrollTo(0, 0)")
    assert_accessible(desk)


def textbox(desk, name):
    return desk.get_by_role("textbox", name=name, exact=True)


def test_a_new_question_invites_and_is_marked_only_once_left_unfinished(editing):
    desk, stored = editing()

    button(desk, "Una correcta").click()
    expect(textbox(desk, "Enunciado")).to_be_focused()
    assert len(stored()) == 3
    expect(desk.locator(".editor-form").get_by_role("alert")).to_have_count(0)
    audit(desk)

    desk.keyboard.type("¿Cuál vuela?")
    expect(textbox(desk, "Opción 2")).to_have_accessible_description(re.compile("Ponle un texto"))
    expect(desk.get_by_text("pregunta por revisar")).to_have_count(0)
    heads(desk).first.click()
    expect(heads(desk).last).to_contain_text("Ponle un texto")
    audit(desk)

    button(desk, "1 pregunta por revisar").click()
    textbox(desk, "Opción 1").click()
    for text in ("Gato", "Pez"):
        desk.keyboard.type(text)
        desk.keyboard.press("Enter")
    expect(textbox(desk, "Opción 3")).to_be_focused()
    button(desk, "Ícono de opción 3").click()
    audit(desk)
    button(desk, "Pájaro").click()
    expect(desk.locator(".qe-rows")).to_contain_text("Marca exactamente una opción")
    desk.get_by_label("Correcta: opción 3").check()

    options = [(one["text"], one["icon"], one["right"]) for one in stored()[3]["options"]]
    assert options == [("Gato", None, False), ("Pez", None, False), ("", "bird", True)]


def test_questions_are_moved_duplicated_and_brought_back(editing):
    desk, stored = editing()

    heads(desk).first.click()
    button(desk, "Bajar: pregunta 1").click()
    expect(textbox(desk, "Enunciado")).to_have_value(PERU)
    panel.choose(desk, "Acciones de la pregunta 3", "Duplicar")
    textbox(desk, "Enunciado").fill("¿Y una viola?")
    panel.choose(desk, "Acciones de la pregunta 2", "Eliminar")
    panel.choose(desk, "Acciones de la pregunta 1", "Eliminar")
    assert [one["text"] for one in stored()] == [VIOLIN, "¿Y una viola?"]
    assert_accessible(desk)

    button(desk, "Deshacer").click()
    button(desk, "Deshacer").click()
    assert [one["text"] for one in stored()] == [PLANET, PERU, VIOLIN, "¿Y una viola?"]


def test_changing_kind_keeps_what_carries_over_and_going_back_loses_nothing(editing):
    desk, stored = editing()
    heads(desk).first.click()
    before = stored()[0]
    kind = desk.get_by_label("Cómo se responde")

    kind.select_option("number")
    kind.select_option("typed")
    typed = stored()[0]
    assert (typed["kind"], typed["text"], typed["right"]) == ("typed", PERU, ["Lima"])

    kind.select_option("single")
    assert stored()[0] == before


def test_a_refusal_shows_beside_its_field_on_a_phone(editing):
    desk, stored = editing(size=(360, 640))
    heads(desk).first.click()

    button(desk, "Vimeo").click()
    desk.get_by_label("Enlace de Vimeo").fill("un video cualquiera")
    button(desk, "Tiempo, puntos, explicación y fondo").click()
    desk.get_by_label("Segundos propios").fill("0")
    for label in ("Enlace de Vimeo", "Segundos propios"):
        expect(desk.get_by_label(label)).to_have_attribute("aria-invalid", "true")
    expect(textbox(desk, "Enunciado")).to_have_attribute("aria-invalid", "false")
    assert desk.evaluate("document.documentElement.scrollWidth") == 360
    assert_accessible(desk)

    desk.get_by_label("Enlace de Vimeo").fill("vimeo.com/76979871/abc123")
    desk.get_by_label("Sin sonido").check()
    desk.get_by_label("Segundos propios").fill("40")
    question = stored()[0]
    assert question["media"]["link"].endswith("/video/76979871?h=abc123")
    assert (question["media"]["muted"], question["seconds"]) == (True, 40)


def test_hundreds_of_questions_are_paged_found_and_moved_far(editing):
    desk, stored = editing([(f"¿Número {n}?", "Sí", "No") for n in range(1, 601)])
    expect(heads(desk)).to_have_count(50)
    button(desk, "Página siguiente").click()
    button(desk, "Bajar: pregunta 51").click()

    desk.get_by_label("Buscar una pregunta").fill("numero 487")
    expect(heads(desk)).to_have_count(1)
    panel.choose(desk, "Acciones de la pregunta 487", "Mover a…")
    desk.get_by_label("Posición, de 1 a 600").fill("1")
    button(desk, "Mover").click()

    order = [487, *range(1, 51), 52, 51, *range(53, 487), *range(488, 601)]
    assert [one["text"] for one in stored()] == [f"¿Número {n}?" for n in order]
