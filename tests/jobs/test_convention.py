"""A two-day sales convention in Bogotá, run from the screens alone.

Staff and three sellers have a browser. The other 43 make the calls that a phone without sockets
makes, and the sponsor's game uses its key.
"""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, time, timedelta
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from services.trivia.tests.games import answer
from tests.jobs.convention_cast import (
    FEATURED,
    JUAN,
    MARTA,
    NAME,
    NAMESAKES,
    OTHERS,
    QUESTIONS,
    STAFF,
    TRUTHS,
    VALENTINA,
    Convention,
    staff_spreadsheet,
)
from tests.support import exports, media, panel, phones, polls, wordcloud
from tests.support.accessibility import assert_accessible
from tests.support.activities import Activity
from tests.support.client_files import attach, kahoot_workbook
from tests.support.memory import pairs_dealt
from tests.support.screens import button, choose_control, has_points, listed, option, sees
from tests.support.staff import PASSWORD
from tests.support.waiting import until

BOGOTA = ZoneInfo("America/Bogota")
WHEEL, POLL, CLOUD = "Ruleta de premios", "Encuesta en vivo", "Una palabra"
INSULT = "cabrón"


@pytest.fixture
def open_phone(open_page):
    def switch_on():
        phone = phones.lockable(open_page())
        phone.emulate_media(reduced_motion="reduce")
        return phone

    return switch_on


def the_event_is_built_and_its_qr_printed(show, open_page):
    desk = show.desk
    panel.sign_in(desk, show.email, PASSWORD)
    panel.create_event(desk, NAME)
    show.id = desk.url.rsplit("/", 1)[1]
    load_the_staff(show)
    dress_the_event(show)
    for game, prepare in PREPARATIONS.items():
        show.open_tab("Actividades")
        show.activities[game] = panel.add_activity(desk, game)
        prepare(desk)
        panel.publish(desk)
    show.open_activity("Gran trivia", "En vivo")
    button(desk, "Dejarla solo en vivo").click()
    sees(desk, "Por ahora solo se juega en vivo")

    show.open_tab("Actividades")
    with desk.expect_popup() as opened:
        desk.get_by_role("link", name="Imprimir el QR").click()
    poster = opened.value
    expect(poster.get_by_role("img", name="Logo")).to_be_visible()
    assert_accessible(poster)
    show.code = poster.get_by_test_id("code").text_content()
    show.qr = urlsplit(show.anyone.get(f"/hub/codes/{show.code}")["url"]).path
    expect(poster.get_by_alt_text("QR para entrar")).to_have_attribute(
        "src", f"/api/v1/hub/codes/{show.code}/qr.svg"
    )
    for paper in ("A4", "Letter"):
        (sheet,) = exports.pdf_pages(poster.pdf(format=paper))
        assert "Imprimir" not in sheet.extract_text()
    poster.close()

    show.stage = open_page((1280, 720), touch=False)
    show.stage.emulate_media(reduced_motion="reduce")
    show.sent_to_stage = phones.overhear(show.stage)
    show.stage.goto(desk.get_by_role("link", name="Abrir proyector").get_attribute("href"))
    sees(show.stage, NAME)


def load_the_staff(show):
    desk = show.desk
    panel.open_tab(desk, "Participantes")
    button(desk, "Cargar lista").click()
    attach(desk, "fuerza de ventas.xlsx", staff_spreadsheet())
    button(desk, f"Cargar {len(STAFF)} personas").click()
    button(desk, "Listo").click()
    sheet = exports.xlsx_rows(panel.export(desk, "Enlaces personales"))
    show.personal_codes = dict(exports.picked(sheet, "ID", "Código personal"))


def dress_the_event(show):
    desk = show.desk
    panel.open_tab(desk, "Marca")
    button(desk, "Nueva marca").click()
    desk.get_by_role("button", name="Logo: Elegir o subir").click()
    attach(desk, "aurora.svg", media.svg("#ffb020"))
    expect(desk.locator(".brand-sample .brand-logo")).to_be_visible()
    desk.get_by_role("tab", name="Letra").click()
    desk.get_by_role("button", name="O tu propia letra").click()
    attach(desk, "aurora.woff2", media.font())
    expect(desk.get_by_role("dialog")).to_be_hidden()
    desk.get_by_role("button", name="Guardar").click()
    sees(desk, "Marca guardada")


def import_the_questions(desk):
    desk.get_by_label("Título", exact=True).fill("Gran trivia")
    button(desk, "Importar").click()
    attach(desk.get_by_role("dialog"), "KahootQuizTemplate.xlsx", kahoot_workbook(QUESTIONS))
    button(desk, "Importar 5 preguntas").click()
    expect(desk.locator(".qe-head")).to_have_count(5)
    panel.open_section(desk, "Cómo se juega").get_by_label("Como en la lista").check()
    panel.open_section(desk, "Puntos").get_by_label("Bono por racha").fill("2")
    live = panel.open_section(desk, "Partidas en vivo")
    live.get_by_label("Lo da el anfitrión").check()
    live.get_by_label("Cerrar cuando todos respondan").uncheck()


def offer_one_tablet_and_a_spin_a_day(desk):
    prizes = desk.get_by_role("group", name=re.compile(r"^Premio \d"))
    expect(prizes.first).to_be_visible()
    for left in range(prizes.count() - 1, 0, -1):
        desk.get_by_role("button", name=re.compile("^Quitar: ")).nth(1).click()
        expect(prizes).to_have_count(left)
    prizes.get_by_label("Nombre").fill("Tablet")
    prizes.get_by_label("Existencias iniciales").fill("1")
    pick(panel.open_section(desk, "Cómo se juega"), "Seguir por puntos")
    pick(panel.open_section(desk, "Horario y acceso"), "Uno al día")


def pick(section, label):
    """A choice is a row of buttons or a list, by how long its labels are."""
    menu = section.get_by_role("combobox").filter(has_text=label)
    expect(section.get_by_role("radio", name=label).or_(menu)).to_be_attached()
    if menu.count():
        menu.select_option(label=label)
    else:
        section.get_by_role("radio", name=label).check()


PREPARATIONS = {
    "trivia": import_the_questions,
    "wheel": offer_one_tablet_and_a_spin_a_day,
    "polls": lambda desk: (
        panel.open_section(desk, "Cómo se juega").get_by_label("Ocultar los resultados").check()
    ),
    "wordcloud": lambda desk: desk.get_by_label("Título", exact=True).fill(CLOUD),
    "memory": lambda desk: desk.get_by_label("Parejas", exact=True).first.fill("2"),
    "puzzle": lambda _: None,
    "fighter": lambda _: None,
}


def activity(show, game):
    made = show.activities[game]
    return Activity(made, f"/{game}/activities/{made}", "", "")


def type_name(phone, name):
    phone.get_by_label("Nombre").fill(name)
    button(phone, "Entrar").click()


def open_game(phone, title):
    listed(phone, "Actividades").get_by_role("link", name=title).first.click()


def win_the_tablet(phone):
    open_game(phone, WHEEL)
    button(phone, "Girar").click()
    expect(phone.get_by_role("dialog", name="¡Ganaste!")).to_contain_text("Tablet")
    button(phone, "Continuar").click()


def rehearsal_mark(screen):
    return screen.get_by_role("complementary", name="Ensayo")


def the_crew_rehearses_and_it_is_cleared(show, open_phone):
    desk, crew = show.desk, open_phone()
    show.open_activity("Gran trivia", "En vivo")
    button(desk, "Abrir partida").click()
    crew.goto(show.qr)
    type_name(crew, "Técnico")
    open_game(crew, "Gran trivia")
    sees(crew, "La partida comienza cuando")

    show.open_tab("Actividades")
    panel.choose(desk, "Más acciones del evento", "Empezar un ensayo")
    for screen in (crew, show.stage):
        expect(rehearsal_mark(screen)).to_be_visible()
    button(crew, "Salir").click()
    expect(listed(crew, "Actividades")).to_have_count(len(PREPARATIONS))
    win_the_tablet(crew)
    show.go_home(crew)
    open_game(crew, "Lucha")
    crew.locator(".activity-start button").click()
    button(crew, "Iniciar pelea").click()
    expect(rehearsal_mark(crew.locator(".fighter-screen"))).to_be_in_viewport()
    show.go_home(crew)

    tablets = desk.get_by_role("article", name="Tablet")
    show.open_activity(WHEEL, "Premios")
    expect(tablets).to_contain_text("0 quedan")
    show.open_tab("Actividades")
    button(desk, "Borrar el ensayo").click()
    desk.get_by_label(f"Escribe «{NAME}» para confirmar").fill(NAME)
    button(desk.get_by_role("dialog"), "Borrar el ensayo").click()
    sees(crew, "reinició este evento")
    expect(rehearsal_mark(show.stage)).to_have_count(0)
    show.open_activity(WHEEL, "Premios")
    expect(tablets).to_contain_text("1 quedan")
    crew.close()


def everyone_scans_at_once(show, open_phone):
    def scan(seller):
        asked = {"code": show.code, "recovery_code": show.personal_codes[seller.id]}
        return show.anyone.holding(show.anyone.post("/hub/recover", asked)["token"])

    crowd = [seller for seller in STAFF if seller not in FEATURED]
    with ThreadPoolExecutor(16) as hall:
        scanning = hall.map(scan, crowd)
        show.phones = {seller: open_phone() for seller in FEATURED}
        for phone in show.phones.values():
            phone.goto(show.qr)
        juan = show.phones[JUAN]
        type_name(juan, INSULT.upper())
        expect(juan.get_by_role("alert")).to_contain_text("no está permitido")
        type_name(juan, JUAN.name)
        expect(juan.get_by_role("alert")).to_contain_text(
            "Si eres tú, entra con tu código personal"
        )
        for seller, phone in show.phones.items():
            show.come_in(phone, seller)
        show.crowd = dict(zip(crowd, scanning, strict=True))

    show.open_tab("Participantes")
    show.desk.get_by_role("main").get_by_label("Buscar", exact=True).fill(JUAN.name)
    rows = show.desk.locator(".people-row")
    expect(rows).to_have_count(len(NAMESAKES))
    expect(rows.filter(has_text="Aún no ha entrado")).to_have_count(0)
    assert set(re.findall(r"ID (\d+)", " ".join(rows.all_inner_texts()))) == {
        seller.id for seller in NAMESAKES
    }


def the_trivia_survives_locked_phones_a_wrong_key_and_a_dead_laptop(show, open_page, open_phone):
    valentina, marta = show.phones[VALENTINA], show.phones[MARTA]
    laptop = panel.sign_in(open_page(panel.DESK, touch=False), show.email, PASSWORD)
    laptop.get_by_role("link", name=NAME).first.click()
    panel.open_tab(laptop, "En vivo")
    phones.lock(marta)
    button(laptop, "Poner en pantalla").click()
    sees(valentina, "La partida comienza cuando")
    expect(rehearsal_mark(valentina)).to_have_count(0)
    phones.lock(valentina)
    button(laptop, "Dirigir").click()
    laptop.get_by_label("Permitir entrar tarde").check()
    room = f"/trivia/rooms/{laptop.url.rsplit('/', 1)[1]}"
    for seller in show.crowd.values():
        seller.get(f"{room}/frames")

    button(laptop, "Iniciar partida").click()
    sees(show.stage, QUESTIONS[0][0])
    for phone in (valentina, marta):
        phones.wake(phone)
        sees(phone, "Pregunta 1 de 5")
    button(laptop, "Pausar").click()
    for screen in (valentina, show.stage):
        sees(screen, "Partida en pausa")
    button(laptop, "Reanudar").click()
    option(marta, TRUTHS[0]).click()
    sees(marta, "Respuesta recibida")
    for seller in show.crowd.values():
        (frame,) = (f for f in seller.get(f"{room}/frames")["frames"] if f["type"] == "room")
        (receipt,) = seller.post(f"{room}/messages", answer(frame, TRUTHS[0]))["frames"]
        assert receipt["type"] == "receipt", receipt

    for truth, total in zip(TRUTHS[:4], (5, 12, 21, 21), strict=True):
        option(valentina, truth).click()
        sees(valentina, "Respuesta recibida")
        button(laptop, "Cerrar pregunta").click()
        has_points(valentina, total)
        button(laptop, "Siguiente").click()
    option(valentina, TRUTHS[4]).click()
    sees(valentina, "Respuesta recibida")
    button(choose_control(laptop, "Anular una pregunta"), "Anular 4").click()
    button(laptop.get_by_role("dialog"), "Anular").click()
    expect(laptop.get_by_role("dialog")).to_have_count(0)
    laptop.close()

    spare = panel.sign_in(open_phone(), show.email, PASSWORD)
    spare.get_by_role("main").get_by_role("link", name=NAME).click()
    panel.open_tab(spare, "En vivo")
    button(spare, "Seguir dirigiendo").click()
    button(spare, "Cerrar pregunta").click()
    # The wrong key no longer breaks her streak: the last answer is her fourth in a row.
    has_points(valentina, 21 + 5 + 3 * 2)
    button(spare, "Ver resultados").click()
    sees(valentina, f"Puesto 1 de {len(STAFF)}")
    sees(show.stage, VALENTINA.name)
    has_points(marta, 5)
    spare.close()


def a_poll_is_revealed_and_a_cloud_fills(show):
    desk, stage, phone = show.desk, show.stage, show.phones[JUAN]
    show.put_on_stage(f"{POLL} · Encuesta")
    phone.wait_for_url("**/play/polls/*")
    phone.locator(".activity-start button").click()
    option(phone, "Aprender").click()
    sees(phone, "Los resultados se revelarán pronto")
    for seller in OTHERS[:3]:
        voter = show.crowd[seller]
        play = voter.post(f"{activity(show, 'polls').api}/plays")
        question = play["view"]["question"]
        vote = polls.ballot(question["id"], [question["options"][1]["id"]])
        voter.post(f"/polls/plays/{play['id']}/actions", vote)
    sees(stage, "4 respuestas")
    expect(stage.locator("body")).not_to_contain_text("%")
    show.open_activity(POLL, "En vivo")
    button(desk, "Revelar resultados").click()
    for screen in (stage, phone):
        expect(listed(screen, "Resultados").filter(has_text="Aprender")).to_contain_text("25 %")

    phone = show.phones[VALENTINA]
    show.put_on_stage(f"{CLOUD} · Nube de palabras")
    phone.wait_for_url("**/play/wordcloud/*")
    phone.locator(".activity-start button").click()
    for seller, word in zip(OTHERS, (INSULT, "equipo", "Equipo"), strict=False):
        play = show.crowd[seller].post(f"{activity(show, 'wordcloud').api}/plays")
        show.crowd[seller].post(
            f"/wordcloud/plays/{play['id']}/actions", wordcloud.submission(word)
        )
    phone.get_by_label("Tu respuesta").fill("orgullo")
    button(phone, "Enviar").click()
    words = listed(stage, "Palabras de la nube")
    expect(words).to_have_text([re.compile("^[Ee]quipo: 2 veces"), "orgullo: 1 vez"])
    assert any("orgullo" in frame for frame in show.sent_to_stage)
    assert not [frame for frame in show.sent_to_stage if "cabr" in frame.lower()]
    show.put_on_stage("Bienvenida con el QR")


def ranked(desk):
    return desk.locator(".ranking-table tbody tr")


def give_by_hand(desk, seller, points):
    button(desk, "Dar o quitar puntos").click()
    dialog = desk.get_by_role("dialog")
    dialog.get_by_label("Buscar por nombre").fill(seller.id)
    dialog.get_by_role("button", name=f"ID {seller.id}").click()
    dialog.get_by_label("Puntos", exact=True).fill(str(points))
    dialog.get_by_label("Motivo").fill("Reto al aire libre")
    button(dialog, "Dar puntos").click()
    expect(dialog).to_have_count(0)


def replay_memory(show, sql):
    """Once on her phone, and 39 times as it would. Returns what each play scored."""
    phone, memory = show.phones[VALENTINA], activity(show, "memory")
    show.go_home(phone)
    open_game(phone, "Concéntrese")
    phone.locator(".activity-start button[type=submit]").click()
    cards = phone.locator(".memory-card")
    expect(cards).to_have_count(4)
    for pair in pairs_dealt(sql, memory):
        for place in pair:
            cards.nth(place).click()
    expect(button(phone, "Jugar de nuevo")).to_be_visible()
    valentina = phones.caller_of(phone, show.anyone, show.id)
    scores = [valentina.get(f"{memory.api}/cover")["play"]["points"]]
    for _ in range(39):
        play = valentina.post(f"{memory.api}/plays")
        actions = f"/memory/plays/{play['id']}/actions"
        for place in (place for pair in pairs_dealt(sql, memory) for place in pair):
            play = valentina.post(actions, {"type": "flip", "card": place})
        scores.append(play["points"])
    return scores


def the_ranking_is_fair(show, sql, fleet):
    desk = show.desk
    best = max(replay_memory(show, sql))
    fleet.wait_delivered()
    show.open_ranking("Posiciones")
    desk.get_by_role("combobox", name="Ranking", exact=True).select_option(
        label="Juego: Concéntrese"
    )
    expect(ranked(desk)).to_have_text([re.compile(rf"^1{VALENTINA.name}\D*{best}")])
    button(desk, "Quitar filtros").click()
    give_by_hand(desk, VALENTINA, 1000)
    give_by_hand(desk, JUAN, 700)

    show.open_tab("Claves de API")
    button(desk, "Nueva clave").click()
    desk.get_by_role("dialog").get_by_label("Nombre").fill("Minigolf del patrocinador")
    button(desk, "Crear clave").click()
    show.sponsor = show.anyone.holding(desk.get_by_test_id("secret").text_content())
    button(desk, "Listo").click()
    rounds = {seller: 200 for seller in STAFF if seller.region in ("Bogotá", "Amazonía")}
    show.post_points(*((seller.id, seller, won) for seller, won in (rounds | {MARTA: 600}).items()))

    show.open_ranking("Por equipos")
    expect(ranked(desk).first).to_contain_text("Bogotá")
    sees(desk, "lleva ventaja el equipo más grande")
    button(desk, "Usar el promedio").click()
    expect(ranked(desk).first).to_contain_text("Amazonía")


def clear_of_midnights():
    """The present, once neither UTC's midnight nor Bogotá's is within the next two minutes."""

    def calm():
        now = datetime.now(UTC)
        later = now + timedelta(minutes=2)
        zones = (UTC, BOGOTA)
        return all(now.astimezone(z).date() == later.astimezone(z).date() for z in zones) and now

    return until(calm, timeout=180)


def move_her_spin(show, sql, moment):
    """The fleet's clock cannot be set, so what has been played is moved instead."""
    update = "UPDATE plays SET started_at = :at WHERE activity_id = :id AND NOT preview"
    assert sql("wheel", update, at=int(moment.timestamp() * 1000), id=show.activities["wheel"]) == 1


def nothing_rolls_over_at_seven(show, sql):
    desk, marta = show.desk, show.phones[MARTA]
    show.go_home(marta)
    win_the_tablet(marta)
    # Whatever the time is now, one of these is on the other side of UTC's midnight.
    for spun_at in (time(18, 59), time(19, 1)):
        today = clear_of_midnights().astimezone(BOGOTA).date()
        move_her_spin(show, sql, datetime.combine(today, spun_at, BOGOTA))
        marta.reload()
        sees(marta, "Ya jugaste hoy")

    seven = datetime.combine(clear_of_midnights().date(), time(0), UTC).astimezone(BOGOTA)
    # Points dated before a clearing are refused, so the rehearsal is moved to two days ago.
    earlier = "UPDATE books SET cleared_at = cleared_at - interval '2 days' WHERE event_id = :id"
    assert sql("ranking", earlier, id=show.id) == 1
    night = {"game": "Karaoke"}
    show.post_points(
        ("before", OTHERS[-1], 7, night | {"occurred_at": str(seven - timedelta(seconds=1))}),
        ("after", OTHERS[-1], 11, night | {"occurred_at": str(seven)}),
    )
    show.open_ranking("Posiciones")
    desk.get_by_role("combobox", name="Ranking", exact=True).select_option(label="Juego: Karaoke")
    desk.get_by_label("Periodo").select_option(label="Un solo día…")
    desk.get_by_label("Día", exact=True).fill(str(seven.date()))
    sees(desk, f"1 participante · {seven.day} de ")
    expect(ranked(desk)).to_have_text([re.compile(rf"^1{OTHERS[-1].name}\D*18")])


def next_morning_marta_borrows_a_phone(show, sql):
    today = clear_of_midnights().astimezone(BOGOTA).date()
    move_her_spin(show, sql, datetime.combine(today - timedelta(days=1), time(19, 1), BOGOTA))
    show.phones.pop(MARTA).close()
    panel.choose(show.find(MARTA), f"Acciones para {MARTA.name}", "Nuevo código de recuperación")
    code = show.desk.get_by_test_id("secret").text_content()
    button(show.desk, "Listo").click()

    phone = show.phones[JUAN]
    place = phone.get_by_role("link", name="Ver el ranking")
    show.go_home(phone)
    button(phone, "Otra persona va a usar este teléfono").click()
    phone.get_by_label("Tu código personal o de recuperación").fill(code)
    button(phone, "Seguir").click()
    sees(phone, f"¡Hola, {MARTA.name}!")
    expect(place).to_contain_text("665")
    open_game(phone, WHEEL)
    button(phone, "Jugar de nuevo").click()
    sees(phone, "Esta vez no hubo premio")
    show.go_home(phone)
    expect(place).to_contain_text("675")
    assert_accessible(phone)

    martas = phones.caller_of(phone, show.anyone, show.id).token
    button(phone, "Devolver el teléfono").click()
    sees(phone, f"¡Hola, {JUAN.name}!")
    expect(place).to_contain_text("910")
    assert martas not in phone.evaluate("JSON.stringify(localStorage)")


def download(desk, *choices):
    button(desk, "Exportar: Ranking general").click()
    dialog = desk.get_by_role("dialog")
    for choice in choices:
        dialog.get_by_role("radio", name=choice).check()
    with desk.expect_download(timeout=120_000) as saved:
        button(dialog, "Descargar").click()
    return saved.value.path().read_bytes()


def the_podium_is_revealed_and_the_client_gets_its_files(show, tmp_path):
    desk, stage = show.desk, show.stage
    show.open_ranking("Proyector y podio")
    button(desk, "Proyectar el ranking").click()
    desk.get_by_label("Mostrar los puntos de cada juego").check()
    button(desk, "Aplicar").click()
    first = listed(stage, "Ranking").first
    expect(first).to_contain_text(re.compile(rf"{VALENTINA.name}.*Minigolf\s*200.*Trivia\s*32"))
    button(desk, "Congelar").click()
    sees(stage, "Ranking congelado")
    show.post_points(("too late", OTHERS[0], 5000))

    button(desk, "Ir al podio").click()
    steps = listed(stage, "Podio")
    for place, seller in (("tercer", MARTA), ("segundo", JUAN), ("primer", VALENTINA)):
        expect(stage.locator("body")).not_to_contain_text(seller.name)
        button(desk, f"Revelar el {place} puesto").click()
        expect(steps.filter(has_text=seller.name)).to_be_visible()

    desk.get_by_role("tab", name="Posiciones").click()
    expect(ranked(desk).first).to_contain_text(OTHERS[0].name)
    button(desk, "Ver como en el proyector").click()
    expect(ranked(desk).first).to_contain_text(VALENTINA.name)
    report, workbook = download(desk, "PDF"), download(desk)
    (tmp_path / "ranking.pdf").write_bytes(report)
    (tmp_path / "ranking.xlsx").write_bytes(workbook)

    text = exports.pdf_text(report)
    assert re.search(
        r"pts ?Amazonía ?Valentina Ríos ?2 910 pts ?Bogotá ?Juan Rodríguez ?3 675", text
    )
    assert re.search(r"promedio de su gente 1\. Amazonía", text)
    assert "+57300" not in text
    assert "Fredoka" in exports.pdf_fonts(report)[NAME]
    assert len(exports.pdf_pages(report)[0].images) == 1
    columns = ("Participante", "ID externo", "Equipo", "Puntos", "Celular")
    rows = exports.picked(exports.xlsx_rows(workbook), *columns)
    assert rows[1] == (JUAN.name, JUAN.id, "Bogotá", 910, f"+57300{JUAN.id[1:]}")
    assert {row[1] for row in rows} == {seller.id for seller in STAFF}
    # A browser in Colombia is offered semicolons and decimal commas, as its Excel expects.
    plain = exports.csv_rows(download(desk, "CSV"), ";")
    assert [row["Participante"] for row in plain] == [row[0] for row in rows]
    assert re.fullmatch(r"\d+(,\d+)?", plain[0]["Tiempo (s)"])


def one_juan_is_erased_on_request(show):
    desk = show.desk
    panel.choose(show.find(JUAN), f"Acciones para {JUAN.name}", "Borrar sus datos")
    desk.get_by_label(f"Escribe «{JUAN.name}» para confirmar").fill(JUAN.name)
    button(desk.get_by_role("dialog"), "Borrar sus datos").click()

    expect(show.stage.locator("body")).not_to_contain_text("910")
    show.open_ranking("Posiciones")
    sees(desk, f"{len(STAFF) - 1} participantes")
    left = exports.picked(exports.xlsx_rows(download(desk)), "ID externo")
    assert {id_ for (id_,) in left} == {seller.id for seller in STAFF} - {JUAN.id}
    show.phones[JUAN].goto(show.qr)
    expect(show.phones[JUAN].get_by_label("Nombre")).to_have_value("")


@pytest.mark.slow
def test_a_two_day_sales_convention(
    fleet, member, organisation, anyone, sql, open_page, open_phone, tmp_path
):
    producer = member("client", organisation("Aurora"))
    show = Convention(open_page(panel.DESK, touch=False), producer.email, anyone)

    the_event_is_built_and_its_qr_printed(show, open_page)
    the_crew_rehearses_and_it_is_cleared(show, open_phone)
    everyone_scans_at_once(show, open_phone)
    the_trivia_survives_locked_phones_a_wrong_key_and_a_dead_laptop(show, open_page, open_phone)
    a_poll_is_revealed_and_a_cloud_fills(show)
    the_ranking_is_fair(show, sql, fleet)
    nothing_rolls_over_at_seven(show, sql)
    next_morning_marta_borrows_a_phone(show, sql)
    the_podium_is_revealed_and_the_client_gets_its_files(show, tmp_path)
    one_juan_is_erased_on_request(show)
