"""The second day: a borrowed phone, the podium, the client's files and an erasure."""

import re
from datetime import datetime, time, timedelta

from playwright.sync_api import expect

from tests.jobs.convention.cast import (
    JUAN,
    MARTA,
    NAME,
    OTHERS,
    STAFF,
    VALENTINA,
)
from tests.jobs.convention.screens import BOGOTA, WHEEL, open_game, ranked
from tests.jobs.convention.standings import clear_of_midnights, move_her_spin
from tests.support import exports, panel, phones
from tests.support.accessibility import assert_accessible
from tests.support.screens import button, listed, sees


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
