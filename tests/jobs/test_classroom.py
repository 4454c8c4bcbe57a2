"""A class of 35 with no internet, run from the screens alone.

Six pupils have a browser. The other 29 make the calls that a phone without sockets makes.
"""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Page, expect

from services.trivia.tests.games import answer
from tests.support import exports, panel
from tests.support.accessibility import assert_accessible
from tests.support.screens import button, has_points, knock, listed, option, options, sees, sit
from tests.support.staff import PASSWORD
from tests.support.waiting import until

OLD_PHONE = (320, 568)
ASKED = 4
FAULTS = {7: "No se indica la respuesta", 19: "abierta", 33: "opciones"}
OTHERS = [f"Alumno {number:02}" for number in range(29)]

# What Safari 14 lacks, and what any browser withholds from a laptop's plain HTTP address.
AGED = """
for (const [owner, names] of [
  [window, "structuredClone requestIdleCallback BroadcastChannel WeakRef caches"],
  [Array.prototype, "at findLast findLastIndex toSorted toReversed toSpliced with"],
  [String.prototype, "at isWellFormed toWellFormed"],
  [Object, "hasOwn groupBy"],
  [Promise, "withResolvers"],
  [Intl, "Segmenter ListFormat supportedValuesOf"],
  [AbortSignal, "timeout any"],
  [URL, "canParse parse"],
  [HTMLDialogElement.prototype, "showModal close"],
  [HTMLFormElement.prototype, "requestSubmit"],
  [Crypto.prototype, "randomUUID subtle"],
  [Navigator.prototype, "clipboard wakeLock share serviceWorker locks"],
]) for (const name of names.split(" ")) delete owner[name];
"""
SHAPES = """(tiles) => tiles.map((tile) => [
  tile.textContent, tile.querySelector(".shape path").getAttribute("d"),
])"""


def wording(number):
    return f"¿Cuánto es {number + 1} × 7?"


def right(number):
    return f"Es {(number + 1) * 7}"


def wrong(number):
    return f"Es {(number + 1) * 7 + 1}"


def moodle_bank():
    """Forty questions, one to a line from line 4, as Moodle exports them. `FAULTS` are spoiled."""

    def question(number):
        kind, marks = "multichoice", {right(number): 100, wrong(number): 0, "Es 1": 0, "Es 2": 0}
        if number == 7:
            marks[right(number)] = 0
        elif number == 19:
            kind, marks = "essay", {}
        elif number == 33:
            marks = {right(number): 100}
        answers = "".join(
            f'<answer fraction="{mark}"><text><![CDATA[<p>{text}</p>]]></text></answer>'
            for text, mark in marks.items()
        )
        return (
            f'<question type="{kind}"><name><text>P{number}</text></name>'
            f'<questiontext format="html"><text><![CDATA[<p>{wording(number)}</p>]]></text>'
            f"</questiontext><single>true</single>{answers}</question>"
        )

    category = "<category><text>$course$/top/Tablas</text></category>"
    opening = ['<?xml version="1.0" encoding="UTF-8"?>', "<quiz>"]
    questions = [f'<question type="category">{category}</question>', *map(question, range(40))]
    return "\n".join([*opening, *questions, "</quiz>"]).encode()


@dataclass
class Lesson:
    laptop: Page
    code: str = ""
    room: str = ""
    rooms_tab: str = ""
    phones: dict[str, Page] = field(default_factory=dict)
    others: list = field(default_factory=list)
    marks: dict[str, dict[int, int]] = field(default_factory=dict)
    """What each pupil got on each question, as the teacher's sheet should have it."""

    def tap(self, name, number, *, knows):
        option(self.phones[name], (right if knows else wrong)(number)).click()
        self.marks.setdefault(name, {})[number] = int(knows)

    def the_others_answer(self, number):
        def asked():
            frames = self.others[0].client.get(f"{self.room}/frames")["frames"]
            return next((f for f in frames if f["type"] == "room" and f["index"] == number), None)

        frame = until(asked)
        for seat, pupil in enumerate(self.others):
            knows = bool(seat >> number & 1)
            message = answer(frame, (right if knows else wrong)(number))
            (receipt,) = pupil.client.post(f"{self.room}/messages", message)["frames"]
            assert receipt["type"] == "receipt", receipt
            self.marks.setdefault(pupil.name, {})[number] = int(knows)


@pytest.fixture
def open_device(open_page, fleet):
    """As `open_page`, and fails the test if any page asks another origin for anything."""
    addresses = []

    def open_one(*looks, **options):
        page = open_page(*looks, **options)
        page.context.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url))
        return page

    yield open_one
    places = {(url.scheme, url.netloc) for url in map(urlsplit, addresses)}
    ours = urlsplit(fleet.url).netloc
    assert places - {("data", ""), ("blob", "")} == {("http", ours), ("ws", ours)}


@pytest.fixture
def old_phone(open_device):
    def switch_on():
        phone = open_device(OLD_PHONE)
        phone.add_init_script(AGED)
        return phone

    return switch_on


def the_teacher_imports_a_moodle_bank(lesson, email):
    desk = lesson.laptop
    panel.sign_in(desk, email, PASSWORD)
    panel.create_event(desk, "Sexto B")
    panel.add_activity(desk, "trivia")
    desk.get_by_label("Título", exact=True).fill("La tabla del 7")
    button(desk, "Importar").click()
    dialog = desk.get_by_role("dialog")
    file = {"name": "preguntas-6B.xml", "mimeType": "text/xml", "buffer": moodle_bank()}
    dialog.locator("input[type=file]").set_input_files(file)

    sees(desk, "3 de 40 no se pueden importar.")
    expect(dialog.get_by_role("listitem")).to_have_text(
        [
            re.compile(f"Línea {number + 4}: .*{why}.*{re.escape(wording(number))}")
            for number, why in FAULTS.items()
        ]
    )
    button(dialog, "Importar 37 preguntas").click()
    expect(desk.locator(".qe-head")).to_have_count(37)


def the_teacher_opens_a_room(lesson):
    desk = lesson.laptop
    playing = panel.open_section(desk, "Cómo se juega")
    playing.get_by_label("Cuántas preguntas").fill(str(ASKED))
    playing.get_by_label("Como en la lista").check()
    playing.get_by_label("Segundos por pregunta").fill("900")
    live = panel.open_section(desk, "Partidas en vivo")
    live.get_by_label("Lo da el anfitrión").check()
    live.get_by_label("Cerrar cuando todos respondan").uncheck()
    panel.open_section(desk, "A su propio ritmo").get_by_label("Esperar «Siguiente»").check()
    panel.publish(desk)

    panel.open_tab(desk, "En vivo")
    sees(desk, "cualquiera puede ver antes las respuestas")
    button(desk, "Dejarla solo en vivo").click()
    sees(desk, "Por ahora solo se juega en vivo.")
    button(desk, "Abrir partida").click()
    lesson.code = desk.get_by_role("article").get_by_test_id("code").text_content()
    lesson.rooms_tab = desk.url
    button(desk, "Dirigir").click()
    expect(button(desk, "Iniciar partida")).to_be_visible()
    lesson.room = urlsplit(desk.url).path.removeprefix("/host")


def pupils_join_on_old_phones(lesson, old_phone, join):
    for name in OTHERS:
        lesson.others.append(join(lesson.code, name))
        lesson.others[-1].client.get(f"{lesson.room}/frames")
    for name in ("Sofía", "Tomás"):
        lesson.phones[name] = sit(old_phone(), lesson.code, name)
    assert lesson.phones["Sofía"].evaluate("[window.structuredClone, [].at]") == [None, None]
    sees(lesson.laptop, "31 jugadores")


def a_classmates_name_does_not_open_her_seat(lesson, old_phone):
    """Not even while her own phone is away, when a quick room would give it up."""
    sofia = lesson.phones["Sofía"]
    sofia.goto("about:blank")
    hers = listed(lesson.laptop, "Jugadores").filter(has_text="Sofía")
    expect(hers.get_by_label("desconectado")).to_be_visible()

    phone = lesson.phones["Óscar"] = knock(old_phone(), lesson.code, "sofia")

    expect(phone.get_by_role("alert")).to_contain_text("Ese nombre ya está en uso")
    phone.get_by_label("Nombre").fill("Óscar")
    button(phone, "Entrar").click()
    sofia.go_back()
    expect(hers.get_by_label("desconectado")).to_have_count(0)
    sees(lesson.laptop, "32 jugadores")


def a_colour_blind_pupil_goes_by_shapes_and_marks(lesson):
    tomas, host = lesson.phones["Tomás"], lesson.laptop
    tomas.context.new_cdp_session(tomas).send(
        "Emulation.setEmulatedVisionDeficiency", {"type": "achromatopsia"}
    )
    button(host, "Iniciar partida").click()
    for tiles in (options(tomas), listed(host, "Opciones")):
        expect(tiles).to_have_count(4)
    shapes = options(tomas).evaluate_all(SHAPES)
    assert shapes == listed(host, "Opciones").evaluate_all(SHAPES)
    assert len({outline for _, outline in shapes}) == 4

    lesson.the_others_answer(0)
    for name in ("Sofía", "Tomás", "Óscar"):
        lesson.tap(name, 0, knows=name != "Tomás")
    sees(host, "32 de 32 respondieron")
    button(host, "Cerrar pregunta").click()

    expect(tomas.locator(".trivia-notice")).to_contain_text(re.compile("❌.*Incorrect"))
    marks = [option(tomas, text(0)).locator(".asked-mark svg") for text in (right, wrong)]
    assert marks[0].inner_html() != marks[1].inner_html()
    expect(option(tomas, right(0)).get_by_label("Respuesta correcta")).to_be_visible()
    expect(
        listed(host, "Opciones").filter(has=host.get_by_label("Respuesta correcta"))
    ).to_contain_text(right(0))
    assert_accessible(tomas)
    button(host, "Siguiente").click()


def a_latecomer_is_let_in(lesson, old_phone):
    host = lesson.laptop
    late = lesson.phones["Diego"] = knock(old_phone(), lesson.code, "Diego")
    expect(late.get_by_role("alert")).to_contain_text(
        "Pídele al anfitrión que permita entrar tarde"
    )

    button(host, "Jugadores").click()
    host.get_by_label("Permitir entrar tarde").click()
    expect(host.get_by_label("Permitir entrar tarde")).to_be_checked()
    button(host.get_by_role("dialog"), "Cerrar").click()
    expect(late.get_by_label("Nombre")).to_have_value("Diego")
    button(late, "Entrar").click()

    sees(late, f"Pregunta 2 de {ASKED}")


def the_class_plays_to_the_end(lesson):
    """Óscar lets the last question go by."""
    host = lesson.laptop
    for number in range(1, ASKED):
        last = number == ASKED - 1
        lesson.the_others_answer(number)
        for name in lesson.phones.keys() - ({"Óscar"} if last else set()):
            lesson.tap(name, number, knows=name != "Diego" or last)
        sees(host, f"{33 - last} de 33 respondieron")
        button(host, "Cerrar pregunta").click()
        button(host, "Ver resultados" if last else "Siguiente").click()
    for name, phone in lesson.phones.items():
        sees(phone, "Resultados")
        has_points(phone, 5 * sum(lesson.marks[name].values()))
        assert phone.locator(".phone-who bdi").evaluate("(it) => it.scrollWidth <= it.clientWidth")


def the_absent_play_it_later_at_their_own_pace(lesson, old_phone):
    """One has the teacher's link. The other has only the code that was on the board."""
    desk = lesson.laptop
    desk.get_by_role("link", name="Volver al panel").click()
    expect(desk).to_have_url(lesson.rooms_tab)
    button(desk, "Abrirla a su propio ritmo").click()
    desk.get_by_role("link", name="Enlace y QR").click()
    link = urlsplit(desk.get_by_label("Enlace de la actividad", exact=True).input_value())

    valeria = lesson.phones["Valeria"] = old_phone()
    valeria.goto(link.path)
    valeria.get_by_label("Nombre").fill("Valeria")
    alvaro = lesson.phones["Álvaro"] = knock(old_phone(), lesson.code, "Álvaro")
    alvaro.get_by_role("link", name="La tabla del 7").click()

    for name, phone in (("Valeria", valeria), ("Álvaro", alvaro)):
        button(phone, "Empezar").click()
        for number in range(ASKED):
            lesson.tap(name, number, knows=name == "Valeria" or number == 2)
            button(phone, "Ver resultado" if number == ASKED - 1 else "Siguiente").click()
        sees(phone, f"{sum(lesson.marks[name].values())} de {ASKED}")


def the_teacher_gets_a_pupil_by_question_sheet(lesson):
    desk = lesson.laptop
    panel.open_tab(desk, "Resultados")
    desk.get_by_role("tab", name="Persona por pregunta").click()
    expect(desk.get_by_role("columnheader", name=f"1. {wording(0)}")).to_be_visible()

    sheet = exports.xlsx_rows(panel.export(desk, "Persona por pregunta"))

    questions = [f"{number + 1}. {wording(number)}" for number in range(ASKED)]
    assert list(sheet[0])[-ASKED:] == questions
    pupils = [*OTHERS, "Álvaro", "Diego", "Óscar", "Sofía", "Tomás", "Valeria"]
    assert exports.picked(sheet, "Participante", "Modo", "Aciertos", *questions) == [
        (
            name,
            "A su ritmo" if name in ("Álvaro", "Valeria") else "En vivo",
            sum(lesson.marks[name].values()),
            *map(lesson.marks[name].get, range(ASKED)),
        )
        for name in pupils
    ]


@pytest.mark.slow
def test_a_class_with_no_internet(member, organisation, open_device, old_phone, join):
    lesson = Lesson(open_device(panel.DESK, touch=False))

    the_teacher_imports_a_moodle_bank(lesson, member("client", organisation()).email)
    the_teacher_opens_a_room(lesson)
    pupils_join_on_old_phones(lesson, old_phone, join)
    a_classmates_name_does_not_open_her_seat(lesson, old_phone)
    a_colour_blind_pupil_goes_by_shapes_and_marks(lesson)
    a_latecomer_is_let_in(lesson, old_phone)
    the_class_plays_to_the_end(lesson)
    the_absent_play_it_later_at_their_own_pace(lesson, old_phone)
    the_teacher_gets_a_pupil_by_question_sheet(lesson)
