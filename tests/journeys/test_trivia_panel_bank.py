"""A SuperAdmin keeps the question bank."""

import json
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support import panel
from tests.support.accessibility import assert_accessible
from tests.support.screens import button, listed, sees

BANK = "/trivia/bank/questions"


@pytest.fixture
def category(admin):
    """Emptied afterwards, because other tests' quick rooms draw from the same bank."""
    name = f"Prueba {uuid4().hex[:6]}"
    yield name
    for entry in admin.get(BANK, category=name, limit=1000)["questions"]:
        admin.delete(f"{BANK}/{entry['id']}")


def entry(category, text):
    question = {"kind": "yes_no", "text": text, "right": True}
    return {"language": "es", "category": category, "question": question}


def import_file(desk, content):
    file = {"name": "banco.json", "mimeType": "application/json", "buffer": content.encode()}
    desk.locator("input[type=file]").set_input_files(file)


def test_a_question_is_added_edited_past_a_conflict_and_deleted(admin, category, open_page):
    desk = panel.enter_as(open_page(panel.DESK), admin, "/panel/bank")
    rows, dialog = listed(desk, "Banco de preguntas"), desk.get_by_role("dialog")
    expect(rows).to_have_count(25)
    assert_accessible(desk)

    button(desk, "Nueva pregunta").click()
    dialog.get_by_label("Enunciado").fill(f"¿Quién ganó la {category}?")
    dialog.get_by_label("Cómo se responde").select_option("typed")
    dialog.get_by_label("Respuesta 1").fill("Nadie")
    button(dialog, "Guardar").click()
    expect(dialog.get_by_label("Categoría")).to_have_attribute("aria-invalid", "true")
    assert_accessible(desk)
    dialog.get_by_label("Categoría").fill(category)
    button(dialog, "Guardar").click()
    expect(dialog).to_be_hidden()
    desk.get_by_label("Buscar", exact=True).fill(f"GANO LA {category}")
    expect(rows).to_have_count(1)

    rows.get_by_role("button").first.click()
    (stored,) = admin.get(BANK, category=category)["questions"]
    theirs = entry(category, stored["question"]["text"])
    admin.put(f"{BANK}/{stored['id']}", theirs)
    dialog.get_by_label("Respuesta 1").fill("Todos")
    button(dialog, "Guardar").click()
    expect(dialog.get_by_role("alert")).to_contain_text("Alguien más cambió")
    assert admin.get(BANK, category=category)["questions"][0]["question"]["right"] is True
    button(dialog, "Guardar la mía").click()
    expect(rows).to_contain_text("Todos")

    rows.get_by_role("button", name="Eliminar").click()
    button(dialog, "Eliminar").click()
    sees(desk, "No hay preguntas así")
    assert admin.get(BANK, category=category)["total"] == 0


def test_a_file_imports_past_its_bad_questions_and_downloads_again(admin, category, open_page):
    desk = panel.enter_as(open_page(panel.DESK), admin, "/panel/bank")
    rows, dialog = listed(desk, "Banco de preguntas"), desk.get_by_role("dialog")
    good = [entry(category, f"¿{category}, número {n}?") for n in range(30)]

    import_file(desk, "pregunta;respuesta")
    expect(dialog).to_contain_text("no es un JSON de preguntas")
    button(dialog, "Cerrar").click()
    import_file(desk, json.dumps({"questions": [good[0], entry(category, ""), *good]}))
    expect(dialog).to_contain_text("Se añadieron 30 preguntas. 1 ya estaba en el banco.")
    expect(dialog.get_by_role("listitem")).to_contain_text("Pregunta 2:")
    assert_accessible(desk)
    button(dialog, "Cerrar").click()

    desk.get_by_label("Categoría").select_option(category)
    sees(desk, "25 de 30")
    button(desk, "Página siguiente").click()
    expect(rows).to_have_count(5)
    with desk.expect_download() as download:
        button(desk, "Descargar estas").click()
    content = download.value.path().read_text()
    texts = {one["question"]["text"] for one in json.loads(content)["questions"]}
    assert texts == {one["question"]["text"] for one in good}
    import_file(desk, content)
    expect(dialog).to_contain_text("Se añadieron 0 preguntas. 30 ya estaban en el banco.")
    button(dialog, "Cerrar").click()

    desk.get_by_label("Idioma").select_option("en")
    desk.get_by_label("Buscar", exact=True).fill(category)
    sees(desk, "No hay preguntas así")
