"""From an editor's files to a trivia's exports, through every kind of question."""

import csv
from io import BytesIO

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support import media, panel
from tests.support.accessibility import assert_accessible
from tests.support.screens import button, has_points, option, sees, sit
from tests.support.staff import PASSWORD

PHOTO = "¿Qué color va arriba?"
EVEN = "¿Cuáles son pares?"
SILENCE = "¿Hay silencio?"
CITY = "¿Qué ciudad es?"
PI = "¿Cuánto mide?"
CAPITALS = "Une cada país con su capital"
WORDINGS = [PHOTO, EVEN, SILENCE, CITY, PI, CAPITALS]
PARTNERS = {"Perú": "Lima", "Chile": "Santiago"}
SIZES = {"Teléfono": 360, "Tableta": 768, "Computador": 1280, "Proyector": 1920}
FONTS_LOADED = "[...document.fonts].filter((f) => f.status === 'loaded').map((f) => f.family)"

# Each turn is what is given, then how the export tells it: answer, outcome and points.
# An answer is text, which a CSV marks with an apostrophe when it looks like a number.
MATCHED = "Perú → Lima; Chile → Santiago"
CAMILA = [
    ("Rojo", "Rojo", "Correcta", 5),
    (["Dos"], "Dos", "Parcial", 5),
    ("Sí", "Sí", "Correcta", 5),
    ("BOGOTA", "BOGOTA", "Correcta", 5),
    ("7", "'7", "Incorrecta", 0),
    (PARTNERS, MATCHED, "Correcta", 5),
]
MATEO = [
    ("Azul", "Azul", "Incorrecta", 0),
    (["Dos", "Cuatro"], "Cuatro; Dos", "Correcta", 10),
    ("No", "No", "Incorrecta", 0),
    ("Cali", "Cali", "Incorrecta", 0),
    ("3", "'3", "Correcta", 5),
    (PARTNERS, MATCHED, "Correcta", 5),
]


def upload(desk, opener, name, data):
    opener.click()
    dialog = desk.get_by_role("dialog")
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    dialog.locator("input[type=file]").set_input_files(file)
    expect(dialog).to_be_hidden(timeout=120_000)


def dress_event(desk):
    panel.open_tab(desk, "Marca")
    button(desk, "Nueva marca").click()
    upload(desk, button(desk, "Logo: Elegir o subir"), "logo.png", media.png())
    desk.get_by_role("tab", name="Letra").click()
    upload(desk, desk.get_by_role("button", name="O tu propia letra"), "letra.woff2", media.font())
    desk.get_by_role("button", name="Guardar").click()
    sees(desk, "Marca guardada")


def write(desk, kind, wording, texts=()):
    """Add a question, and type its answers with Enter between them."""
    button(desk, kind).click()
    desk.get_by_label("Enunciado", exact=True).fill(wording)
    for at, text in enumerate(texts):
        if at:
            desk.keyboard.press("Enter")
        desk.locator(".qe-rows").get_by_role("textbox").nth(at).fill(text)
    return desk.locator(".qe")


def write_every_kind(desk):
    form = write(desk, "Una correcta", PHOTO, ["Rojo", "Azul"])
    form.get_by_label("Correcta: opción 1").check()
    upload(desk, button(form, "Imagen"), "foto.jpg", media.sideways_jpeg())
    form.get_by_label("Descripción de la imagen").fill("Dos franjas")
    upload(desk, button(form, "Imagen de opción 1: Elegir o subir"), "rojo.svg", media.svg())

    write(desk, "Varias correctas", EVEN, ["Dos", "Cuatro", "Cinco"])
    for label in ("Correcta: opción 1", "Correcta: opción 2", "Dar puntos parciales"):
        form.get_by_label(label).check()
    button(form, "Tiempo, puntos, explicación y fondo").click()
    form.get_by_label("Puntos propios").fill("10")
    form.get_by_label("Explicación", exact=True).fill("Se dividen entre dos.")

    write(desk, "Sí o no", SILENCE)
    upload(desk, button(form, "Audio"), "silencio.mp3", media.mp3())

    write(desk, "Respuesta escrita", CITY, ["Bogotá", "Santa Fe"])
    upload(desk, button(form, "Video"), "ciudad.mp4", media.mp4())
    form.get_by_label("Sin sonido").check()

    write(desk, "Número", PI)
    form.get_by_label("Número correcto").fill("3.14")
    form.get_by_label("Margen").fill("0.2")
    form.get_by_label("Unidad").fill("m")

    write(desk, "Unir parejas", CAPITALS, [text for pair in PARTNERS.items() for text in pair])
    # A card half under the fixed header would count as too small a target.
    desk.evaluate("scrollTo(0, 0)")
    assert_accessible(desk)
    for _ in range(3):
        panel.choose(desk, "Acciones de la pregunta 1", "Eliminar")
    expect(desk.locator(".qe-head")).to_contain_text(WORDINGS)


def set_the_pace(desk):
    playing = panel.open_section(desk, "Cómo se juega")
    playing.get_by_label("Como en la lista").check()
    playing.get_by_label("Segundos por pregunta").fill("900")
    panel.open_section(desk, "Partidas en vivo").get_by_label("Lo da el anfitrión").check()
    panel.open_section(desk, "A su propio ritmo").get_by_label("Esperar «Siguiente»").check()
    panel.saved(desk)


def answer(phone, wording, given):
    expect(phone.get_by_role("heading", name=wording)).to_be_visible()
    if isinstance(given, dict):
        for pair in given.items():
            for side in pair:
                option(phone, side).click()
    elif isinstance(given, list):
        for text in given:
            option(phone, text).click()
        phone.get_by_role("button", name="Confirmar").click()
    elif wording in (CITY, PI):
        phone.get_by_label("Tu respuesta").fill(given)
        button(phone, "Enviar").click()
    else:
        option(phone, given).click()


def check_media(screen, wording):
    if wording == PHOTO:
        photo = screen.get_by_alt_text("Dos franjas")
        expect(photo).not_to_have_js_property("naturalWidth", 0)
        assert photo.evaluate("(photo) => photo.naturalHeight > photo.naturalWidth")
        expect(screen.locator(".asked-face-image")).not_to_have_js_property("naturalWidth", 0)
    elif wording == SILENCE:
        screen.wait_for_function("() => document.querySelector('.asked-sound audio')?.duration > 0")
    elif wording == CITY:
        expect(screen.locator("video")).to_have_js_property("videoWidth", 64)


def play_alone(phone, event):
    phone.goto(f"/j/{event['code']}")
    phone.get_by_label("Nombre").fill("Camila")
    button(phone, "Entrar").click()
    phone.get_by_role("link", name="Gran reto").click()
    button(phone, "Empezar").click()
    expect(phone.locator(".brand-logo").first).to_have_js_property("naturalWidth", 96)
    phone.wait_for_function(f"() => {FONTS_LOADED}.some((name) => name.startsWith('brand-'))")
    for wording, (given, *_) in zip(WORDINGS, CAMILA, strict=True):
        check_media(phone, wording)
        answer(phone, wording, given)
        if wording == EVEN:
            sees(phone, "Se dividen entre dos.")
        button(phone, "Ver resultado" if wording == CAPITALS else "Siguiente").click()
    expect(phone.locator(".trivia-end")).to_contain_text("4 de 6")


def play_live(host, phone):
    panel.open_tab(host, "En vivo")
    button(host, "Abrir partida").click()
    code = host.get_by_role("article").get_by_test_id("code").text_content()
    sit(phone, code, "Mateo")
    button(host, "Dirigir").click()
    button(host, "Iniciar partida").click()
    total = 0
    for wording, (given, _, _, points) in zip(WORDINGS, MATEO, strict=True):
        check_media(host, wording)
        answer(phone, wording, given)
        total += points
        has_points(phone, total)
        button(host, "Ver resultados" if wording == CAPITALS else "Siguiente").click()
    sees(phone, "Resultados")


def export(desk, table, file_format):
    desk.get_by_role("tab", name=table).click()
    button(desk, f"Exportar: {table}").click()
    dialog = desk.get_by_role("dialog")
    dialog.get_by_label(file_format, exact=True).check()
    if file_format == "CSV":
        dialog.get_by_label("Coma", exact=True).check()
    with desk.expect_download(timeout=120_000) as download:
        button(dialog, "Descargar").click()
    return download.value.path().read_bytes()


def check_results(desk):
    figures = {
        "Participantes": "2",
        "Intentos iniciados": "2",
        "Intentos completados": "2",
        "Puntos promedio": "22,5",
        "Tipo de pregunta más usado": "Texto",
    }
    for label, value in figures.items():
        figure = desk.locator(".results-figures > div").filter(has_text=label)
        expect(figure.locator("dd")).to_have_text(value)

    sheet = load_workbook(BytesIO(export(desk, "Participación", "Excel"))).worksheets[0]
    header, *rows = sheet.values
    wanted = [header.index(name) for name in ("Participante", "Modo", "Aciertos", "Puntos")]
    assert [[row[at] for at in wanted] for row in rows] == [
        ["Camila", "A su ritmo", 4, 25],
        ["Mateo", "En vivo", 3, 20],
    ]

    lines = export(desk, "Detalle por pregunta", "CSV").decode("utf-8-sig").splitlines()
    columns = ("Participante", "Pregunta", "Respuesta", "Resultado", "Puntos")
    assert [[row[name] for name in columns] for row in csv.DictReader(lines)] == [
        [name, wording, told, outcome, str(points)]
        for name, turns in (("Camila", CAMILA), ("Mateo", MATEO))
        for wording, (_, told, outcome, points) in zip(WORDINGS, turns, strict=True)
    ]


def test_an_editor_builds_a_trivia_that_is_played_both_ways_and_measured(
    member, organisation, open_page
):
    agency = organisation()
    event = member("client", agency).post("/hub/events", {"name": "Feria del libro"})
    editor = member("editor", agency)
    desk = open_page(panel.DESK, touch=False)
    panel.sign_in(desk, editor.email, PASSWORD, panel.event_address(event))

    dress_event(desk)
    panel.open_tab(desk, "Actividades")
    activity_id = panel.add_activity(desk, "trivia")
    desk.get_by_label("Título", exact=True).fill("Gran reto")
    write_every_kind(desk)
    set_the_pace(desk)

    for size, width in SIZES.items():
        game = panel.preview(desk, size)
        expect(game.locator("html")).to_have_js_property("clientWidth", width)
        # The stage shows the question that is open in the editor.
        heading = "Une cada país con su capital" if size == "Proyector" else "Gran reto"
        expect(game.get_by_role("heading", name=heading)).to_be_visible()
    game = panel.preview(desk, "Teléfono")
    button(game, "Empezar").click()
    option(game, "Rojo").click()
    expect(button(game, "Siguiente")).to_be_visible()
    panel.publish(desk)

    play_alone(open_page(), event)
    play_live(desk, open_page())

    desk.goto(panel.event_address(event, "trivia", activity_id, "results"))
    check_results(desk)
