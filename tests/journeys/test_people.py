"""A trade-fair booth with two tablets, and a convention's roster."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support import exports, panel, wheel
from tests.support.accessibility import assert_accessible
from tests.support.screens import button, sees

TABLET = (1024, 768)
REMEMBERED = "JSON.stringify([localStorage, sessionStorage, history.state, document.cookie])"
STAFF = (
    "Planta de personal\n\n"
    "Cédula;Nombres;Apellidos;Zona;Tribu;Correo\n"
    "101;Ana;Muñoz;Andina;Cóndores;ana@x.co\n"
    "102;Ana;Muñoz;Caribe;Jaguares;otra@x.co\n"
    ";Sin;Cédula;Caribe;Jaguares;\n"
    "103;Beto;Peña;Caribe;Jaguares;\n"
)


def register(tablet, name, email):
    tablet.get_by_label("Nombre").fill(name)
    tablet.get_by_label("Correo").fill(email)
    tablet.get_by_label("Acepto los términos").check()
    button(tablet, "Continuar").click()


def is_free(tablet):
    expect(tablet.get_by_label("Nombre")).to_have_value("")
    expect(tablet.get_by_label("Correo")).to_have_value("")
    expect(tablet.get_by_label("Acepto los términos")).not_to_be_checked()
    assert not re.search("Ana|eyJ", tablet.evaluate(REMEMBERED))


def test_a_booth_takes_leads_on_two_tablets(admin, event, open_page):
    once = {"access": {"attempts": "once"}, "motion": {"seconds": 1, "speed": 3}}
    activity = wheel.publish(admin, event, [{"name": "Taza", "stock": 5}], title="Ruleta", **once)
    first, second = open_page(TABLET), open_page(TABLET)
    first.clock.install()
    panel.enter_as(first, admin, panel.event_address(event, "entry-form"))
    button(first, "Agregar: Correo").click()
    button(first, "Agregar: Teléfono").click()
    first.get_by_label("Reconocer a cada persona por").select_option(label="Correo")
    first.get_by_label("Pedir que acepten los términos").check()
    first.get_by_label("Pedir permiso para enviar publicidad").check()
    assert_accessible(first)
    button(first, "Guardar").click()
    sees(first, "Formulario guardado")

    panel.open_tab(first, "Quioscos")
    first.get_by_label("Qué se juega").select_option(label="Ruleta")
    button(first, "Crear enlace").click()
    here = first.get_by_role("link", name="Usar este equipo")
    second.goto(here.get_attribute("href"))
    here.click()
    for tablet in (first, second):
        button(tablet, "Activar el quiosco").click()
        is_free(tablet)
    first.go_back()
    is_free(first)
    pages = first.evaluate("history.length")

    first.get_by_label("Nombre").fill("Ana")
    first.get_by_label("Teléfono").fill("+57 300 123 4567")
    button(first, "Continuar").click()
    sees(first, "Debes aceptar para participar.")
    expect(first.get_by_label("Correo")).to_have_attribute("autocomplete", "off")
    assert_accessible(first)
    register(first, "Ana", "ana@x.co")
    codes = []

    def lose_the_reply(route):
        codes.append(route.fetch().json()["view"]["code"])
        route.abort()

    first.route("**/actions", lose_the_reply, times=1)
    button(first, "Girar").click()
    expect(first.get_by_role("dialog", name="¡Ganaste!")).to_contain_text("Taza")
    button(first, "Continuar").click()
    sees(first, "Esta pantalla quedará libre")
    sees(first, f"{codes[0][:4]}-{codes[0][4:]}")
    first.clock.fast_forward(15_000)
    is_free(first)

    register(first, "Ana", "otra.ana@x.co")
    expect(button(first, "Girar")).to_be_visible()
    first.reload()
    expect(button(first, "Girar")).to_be_visible()
    expect(first.locator("body")).not_to_contain_text(codes[0][:4])
    first.clock.fast_forward(21_000)
    button(first, "Sigo aquí").click()
    expect(first.get_by_role("dialog")).to_have_count(0)
    expect(button(first, "Girar")).to_be_visible()
    first.clock.fast_forward(30_000)
    is_free(first)
    first.get_by_label("Nombre").fill("Ana, a medias")
    first.clock.fast_forward(30_000)
    is_free(first)
    assert first.evaluate("history.length") == pages

    register(second, "Anita", "ANA@x.co")
    sees(second, "Ya participaste con estos datos.")
    expect(second.locator("body")).not_to_contain_text(codes[0][:4])
    button(second, "Terminar").last.click()
    is_free(second)
    assert wheel.units(admin, activity, "Taza")["left"] == 4
    leads = exports.fetch(admin, f"/hub/events/{event['id']}/participants", format="xlsx")
    columns = ("Correo", "Teléfono", "Términos: aceptó", "Publicidad: aceptó")
    assert exports.picked(exports.xlsx_rows(leads.content), *columns) == [
        ("ana@x.co", "+57 300 123 4567", "Sí", "No"),
        ("otra.ana@x.co", None, "Sí", "No"),
        ("ANA@x.co", None, "Sí", "No"),
    ]

    second.goto("/panel")
    button(second, "Salir del modo quiosco").click()
    expect(button(second, "Iniciar sesión")).to_be_visible()

    second.goto(activity.page)
    second.get_by_label("Nombre").fill("Eva")
    button(second, "Girar").click()
    register(second.get_by_role("dialog", name="Antes de jugar"), "Eva", "eva@x.co")
    expect(second.get_by_role("dialog", name="¡Ganaste!")).to_contain_text("Taza")


def choose_file(desk, text):
    button(desk, "Cargar lista").click()
    file = {"name": "planta.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    desk.locator("input[type=file]").set_input_files(file)


def test_a_roster_is_loaded_corrected_and_used_to_come_in(admin, event, open_page):
    form = {"avatars": True, "terms": {"text": "Acepto los términos."}}
    admin.put(f"/hub/events/{event['id']}/entry-form", form)
    desk = open_page(panel.DESK, touch=False)
    panel.enter_as(desk, admin, panel.event_address(event, "participants"))

    choose_file(desk, STAFF)
    sees(desk, "Fila 6: La columna «Cédula» está vacía.")
    desk.get_by_label("Tribu").select_option(label="Equipo")
    expect(desk.get_by_role("row", name="101 Ana Muñoz Cóndores")).to_be_visible()
    assert_accessible(desk)
    button(desk, "Cargar 3 personas").click()
    button(desk.get_by_role("dialog"), "Exportar: Enlaces personales").click()
    with desk.expect_download() as download:
        button(desk, "Descargar").click()
    links = {row["ID"]: row for row in exports.xlsx_rows(download.value.path().read_bytes())}
    button(desk, "Listo").click()
    sees(desk, "3 personas en la lista")

    ana, namesake = open_page(), open_page()
    ana.goto(f"/enter#{urlsplit(links['101']['Enlace personal']).fragment}")
    sees(ana, "¡Hola, Ana Muñoz!")
    ana.get_by_label("🦊").check()
    namesake.goto(f"/j/{event['code']}")
    button(namesake, "Tengo un código personal").click()
    namesake.get_by_label("Código personal", exact=True).fill(links["102"]["Código personal"])
    button(namesake, "Seguir").click()
    for form in (ana, namesake.get_by_role("dialog")):
        form.get_by_label("Acepto los términos.").check()
        button(form, "Continuar").click()
    for phone in (ana, namesake):
        sees(phone, "¡Ya estás dentro!")
    expect(ana.locator(".phone-header .avatar")).to_have_attribute("data-initial", "🦊")

    namesake.goto("/")
    namesake.get_by_label("Código").fill(event["code"])
    expect(namesake.get_by_label("Nombre")).to_have_value("Ana Muñoz")
    namesake.get_by_label("Nombre").fill("Visita")
    namesake.get_by_label("Acepto los términos.").check()
    button(namesake, "Entrar").click()
    sees(namesake, "¡Hola, Visita!")

    choose_file(desk, "Cédula;Nombre;Equipo\n101;Ana María Muñoz;Pumas\n102;Ana Muñoz;Jaguares")
    desk.get_by_label("Retirar a quienes ya no vienen en el archivo (1)").check()
    button(desk, "Cargar 2 personas").click()
    button(desk, "Listo").click()
    sees(desk, "2 personas en la lista")
    sees(ana, "¡Hola, Ana María Muñoz!")

    panel.choose(desk, "Acciones para Ana María Muñoz", "Ver y editar sus datos")
    expect(desk.get_by_role("dialog")).to_contain_text("Aceptó")
    desk.get_by_role("dialog").get_by_label("Equipo").fill("Linces")
    button(desk, "Guardar").click()
    sees(desk, "Linces")
