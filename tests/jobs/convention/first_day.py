"""The first day in the hall: everyone comes in, and plays with the stage."""

import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from services.trivia.tests.games import answer
from tests.jobs.convention.cast import (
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
)
from tests.jobs.convention.screens import CLOUD, INSULT, POLL, activity, rehearsal_mark, type_name
from tests.support import panel, phones, polls, wordcloud
from tests.support.screens import button, choose_control, has_points, listed, option, sees
from tests.support.staff import PASSWORD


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
