"""Between sessions: the ranking stays fair, and the day is Bogotá's."""

import re
from datetime import UTC, datetime, time, timedelta

from playwright.sync_api import expect

from tests.jobs.convention.cast import (
    JUAN,
    MARTA,
    OTHERS,
    STAFF,
    VALENTINA,
)
from tests.jobs.convention.screens import BOGOTA, activity, open_game, ranked, win_the_tablet
from tests.support import phones
from tests.support.memory import pairs_dealt
from tests.support.screens import button, sees
from tests.support.waiting import until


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
