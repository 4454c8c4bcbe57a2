import re

from playwright.sync_api import expect

LONG_NAME = "Wenceslao Maximiliano Wittgenstein Muñoz"
OVERFLOWS = "document.documentElement.scrollWidth > innerWidth"


def enter(page, code, name):
    page.goto("/")
    page.get_by_label("Código").fill(code)
    page.get_by_label("Nombre").fill(name)
    with page.expect_response("**/hub/join") as joined:
        page.get_by_role("button", name="Entrar").click()
    page.wait_for_url("**/play/events/*")
    return joined.value.json()["participant"]["id"]


def rows(page):
    return page.get_by_role("list", name="Ranking").get_by_role("listitem")


def test_a_phone_follows_its_points_from_the_event_page_to_the_list(ranking, open_page):
    phone = open_page((320, 568))
    own_id = enter(phone, ranking.event["code"], "Ana")

    ranking.publish(ranking.award(own_id, 1200, duration_ms=61_500))
    card = phone.get_by_role("link", name="Ver el ranking")
    expect(card).to_contain_text("1.200")
    card.click()
    expect(rows(phone)).to_have_text([re.compile(r"1\s*Ana\s*Tú\s*1\.200")])

    crowd = [ranking.posted(f"P{number}", 2000) for number in range(29)]
    ranking.key.post(ranking.points, [ranking.posted(LONG_NAME, 10**9), *crowd])
    own = phone.get_by_test_id("own-row")
    expect(own).to_contain_text(re.compile(r"31\s*Tu puesto"))
    expect(own).to_be_in_viewport()
    expect(rows(phone)).to_have_count(20)
    own.get_by_text("Puntos por juego").click()
    expect(own.get_by_role("definition")).to_have_text(["1.200 pts", "1 min 1,5 s"])
    expect(phone.get_by_text("En un empate")).to_be_visible()
    assert not phone.evaluate(OVERFLOWS)


def test_the_stage_shows_the_top_ten_as_it_changes(ranking, open_page):
    stage = open_page((1920, 1080), "en-US", touch=False)
    stage.goto(f"/stage/ranking/{ranking.id}#t={ranking.stage_token()}")
    expect(stage.get_by_text("First place is up for grabs")).to_be_visible()
    expect(stage.get_by_test_id("code")).to_have_text(ranking.event["code"])
    assert "#" not in stage.url

    ranking.key.post(ranking.points, [ranking.posted(f"P{n}", 100 - n) for n in range(12)])
    expect(rows(stage)).to_have_count(10)
    ranking.post("<b>Eva</b>", 1500)
    expect(rows(stage).first).to_contain_text(re.compile(r"<b>Eva</b>\s*1,500"))

    stage.reload()
    expect(stage.get_by_text("13 participants")).to_be_visible()
    expect(rows(stage).last).to_be_in_viewport(ratio=0.99)


def test_a_phone_without_sockets_polls(ranking, open_page):
    phone = open_page()
    phone.route_web_socket(re.compile("/socket$"), lambda socket: socket.close())
    enter(phone, ranking.event["code"], "Ana")
    phone.goto(f"/play/ranking/{ranking.id}")
    expect(phone.get_by_text("Aún no tienes puntos")).to_be_visible()

    ranking.post("Eva", 5)

    expect(rows(phone)).to_contain_text(["Eva"])


def test_pages_opened_without_access_say_what_to_do(ranking, open_page):
    page = open_page()
    page.goto(f"/play/ranking/{ranking.id}")
    expect(page.get_by_role("alert")).to_contain_text("Entra al evento")
    page.goto(f"/stage/ranking/{ranking.id}")
    expect(page.get_by_text("Falta el enlace del proyector")).to_be_visible()
