"""A poll in browsers: phone, stage, and the tab from which staff run it."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.activities import open_panel, stage_token
from tests.support.api import Client, connect
from tests.support.media import png
from tests.support.panel import open_section
from tests.support.polls import AGAIN, DRINK, WORD, publish, vote
from tests.support.screens import PROJECTOR, button, listed, option, sees
from tests.support.waiting import until

SMALLEST = (320, 568)
LONG = [
    "Más capacitación en inteligencia artificial para todos los equipos comerciales 🤖",
    "Internacionalización de la operación hacia Centroamérica y el Caribe",
    "Horarios flexibles y trabajo remoto al menos tres días por semana",
    "Un programa de mentoría entre líderes y personas recién llegadas",
    "Mejor comunicación entre las áreas de logística, compras y atención",
    "Reconocimientos trimestrales que no dependan únicamente de las ventas",
    "Sostenibilidad: reducir a la mitad los empaques de un solo uso 🌱",
    "Herramientas más sencillas para registrar visitas desde el teléfono",
    "Acompañamiento en salud mental para las temporadas de mayor presión",
    "Participación de los clientes en el diseño de los próximos productos",
]
CUT_OFF = """() => [...document.querySelectorAll(".poll-label, .poll-value, .poll-totals")]
  .filter((part) => {
    const { left, right, bottom } = part.getBoundingClientRect();
    const stage = part.closest(".stage-main")?.getBoundingClientRect();
    return left < 0 || right > innerWidth || part.scrollWidth > part.clientWidth + 1
      || (stage && bottom > stage.bottom + 2);
  }).map((part) => part.textContent)"""
PAINTED = """(canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
  .data.filter((value, at) => at % 4 === 3 && value).length / canvas.width / canvas.height"""


@pytest.fixture
def project(open_page, admin, event):
    def open_stage(poll, page=None):
        page = page or open_page(PROJECTOR, touch=False)
        page.goto(f"{poll.stage_page}#t={stage_token(admin, event)}")
        return page

    return open_stage


def enter(page, poll, name="Ana"):
    page.goto(poll.page)
    page.get_by_label("Nombre").fill(name)
    page.get_by_label("Nombre").press("Enter")
    return page


def result(page, label):
    return listed(page, "Resultados").filter(has_text=label)


@pytest.mark.motion
def test_a_vote_on_one_replica_moves_a_stage_on_the_other(
    fleet, admin, event, join, open_page, project
):
    poll = publish(admin, event, DRINK | {"chart": "horizontal_bars"})
    fleet.stop_process("polls", 0)
    try:
        stage = open_page(PROJECTOR, touch=False)
        with stage.expect_websocket(lambda socket: "/polls/" in socket.url) as opened:
            project(poll, stage)
        expect(result(stage, "Té")).to_contain_text("0 votos")
    finally:
        fleet.start_process("polls", 0)
        fleet.wait_ready()
    bar = result(stage, "Té").locator("canvas")
    assert bar.evaluate(PAINTED) < 0.1

    with connect(fleet.replica_url("polls", 0)) as http:
        vote(Client(http, join(event["code"], "Ana").token), poll, ["tea"])

    expect(result(stage, "Té")).to_contain_text("100 % 1 voto")
    until(lambda: bar.evaluate(PAINTED) > 0.9)
    assert not opened.value.is_closed()


def test_staff_run_a_poll_from_a_phone(admin, event, open_page, project):
    several = DRINK | {"id": "several", "kind": "multiple", "max_choices": 2, "seconds": 900}
    poll = publish(
        admin, event, AGAIN, several, WORD | {"moderation": "approval"}, hide_results=True
    )
    stage, phone = project(poll), enter(open_page(SMALLEST), poll)
    desk = open_panel(
        open_page, admin, f"/panel/events/{event['id']}/polls/{poll.id}/live", (360, 740)
    )

    button(desk, "Cerrar la votación").click()
    expect(option(phone, "Sí")).to_be_disabled()
    sees(stage, "Votación cerrada")
    button(desk, "Abrir la votación").click()
    option(phone, "Sí").click()
    sees(phone, "Los resultados se revelarán pronto")
    sees(stage, "1 respuesta")
    button(desk, "Revelar resultados").click()
    for page in (phone, stage):
        expect(result(page, "Sí")).to_contain_text("100 %")
        assert_accessible(page)

    button(phone, "Siguiente pregunta").click()
    option(phone, "Café").click()
    option(phone, "Agua").click()
    expect(option(phone, "Té")).to_be_disabled()
    assert_accessible(phone)
    button(phone, "Enviar").click()
    sees(phone, "pueden sumar más de 100")
    button(phone, "Siguiente pregunta").click()
    phone.get_by_label("Tu respuesta").fill("<b>Ñandú</b> 🎉")
    button(phone, "Enviar").click()
    sees(phone, "+30 puntos")

    desk.get_by_label("Mostrar", exact=True).select_option(index=2)
    sees(stage, "Las respuestas aparecerán aquí")
    expect(listed(desk, "Retenidas")).to_have_count(1)
    assert_accessible(desk)
    button(desk, "Aprobar").click()
    expect(result(stage, "<b>Ñandú</b> 🎉")).to_have_count(1)
    button(desk, "Siguiente").click()
    sees(stage, "Ana")

    button(desk, "Reiniciar la encuesta").click()
    button(desk.get_by_role("dialog"), "Reiniciar").click()
    sees(stage, "0 respuestas")
    phone.locator(".activity-start button").click()
    option(phone, "No").click()
    sees(stage, "1 respuesta")


def test_the_editors_look_shows_on_a_stage_that_is_revealed_by_question(
    admin, event, join, open_page, project, upload
):
    logo = upload(admin, f"{uuid4()}.png", png())["link"]
    brand = {"logo": logo, "logo_position": "under_chart"}
    poll = publish(admin, event, DRINK | {"chart": "pie"}, AGAIN, brand=brand)
    vote(join(event["code"], "Ana").client, poll, ["tea"], ["yes"])
    desk = open_panel(open_page, admin, f"/panel/events/{event['id']}/polls/{poll.id}")

    desk.get_by_role("switch", name="Elegir el color de cada opción").check()
    second = desk.locator(".poll-option-fields").nth(1)
    second.get_by_role("textbox", name="Color", exact=True).fill("#336699")
    open_section(desk, "Apariencia").get_by_role("radio", name="Votos", exact=True).check()
    open_section(desk, "Cómo se juega").get_by_role("switch", name="Ocultar los resultados").check()
    until(lambda: admin.get(poll.api)["settings"]["hide_results"])
    admin.post(f"{poll.api}/publish")
    desk.goto(f"{desk.url}/live")
    stage = project(poll, open_page((1280, 720), touch=False))
    sees(stage, "Los resultados se revelarán pronto")

    button(desk, "Revelar solo esta pregunta").click()
    tea = result(stage, "Té")
    expect(tea.locator(".poll-value")).to_have_text("1")
    expect(tea.locator(".poll-key")).to_have_css("background-color", "rgb(51, 102, 153)")
    shown = stage.get_by_alt_text("Logo")
    expect(shown).to_be_in_viewport(ratio=0.99)
    chart = stage.locator(".poll-chart").bounding_box()
    assert shown.bounding_box()["y"] >= chart["y"] + chart["height"]

    button(desk, "Siguiente").click()
    sees(stage, "¿Volverías?")
    sees(stage, "Los resultados se revelarán pronto")
    sees(desk, "Resultados a la vista en 1 de 2")


def test_ten_long_labels_fit_every_chart(admin, event, join, open_page, project):
    kinds = ("bars", "horizontal_bars", "pie")
    options = [{"id": str(n), "text": text} for n, text in enumerate(LONG)]
    asked = {"text": "¿Cuál debería ser nuestra prioridad el próximo año?", "options": options}
    poll = publish(
        admin, event, *(asked | {"id": k, "chart": k, "kind": "multiple"} for k in kinds)
    )
    for n, chosen in enumerate(("0123456789", "01246", "0148", "04", "0")):
        vote(join(event["code"], f"Persona {n}").client, poll, *[list(chosen)] * 3)
    stage, phone = project(poll), enter(open_page(SMALLEST), poll)

    for kind in kinds:
        admin.patch(f"{poll.api}/controls", {"question": kind})
        option(phone, "mentoría").click()
        button(phone, "Enviar").click()
        for page in (phone, stage):
            expect(page.locator(f"[data-kind={kind}] .poll-label")).to_have_text(LONG)
            until(lambda page=page: page.locator(".poll-plot canvas").first.evaluate(PAINTED) > 0.1)
            assert page.evaluate(CUT_OFF) == []
        if kind != kinds[-1]:
            button(phone, "Siguiente pregunta").click()


def test_the_editor_previews_made_up_votes_and_rewording_keeps_ids(admin, event, open_page):
    poll = publish(admin, event)
    panel = open_panel(open_page, admin, f"/panel/events/{event['id']}/polls/{poll.id}")

    panel.get_by_label("Opción 2", exact=True).fill("Aromática")
    button(panel, "Añadir pregunta").click()
    panel.get_by_label("Pregunta", exact=True).fill("¿Algo más?")

    def saved():
        return admin.get(poll.api)["settings"]["questions"]

    until(lambda: saved()[-1]["text"] == "¿Algo más?")
    assert saved()[0]["options"][1] == {"id": "tea", "text": "Aromática", "colour": None}
    panel.evaluate("scrollTo(0, 0)")
    assert_accessible(panel)
    panel.goto(f"{poll.page}?preview=1")
    panel.locator(".activity-start button").click()
    option(panel, "Aromática").click()
    sees(panel, "120 respuestas")
    panel.goto(f"{poll.stage_page}?preview=1")
    sees(panel, "Datos de ejemplo")
    expect(result(panel, "Aromática")).to_contain_text("%")
