"""The organiser's guides, followed from top to bottom."""

import json
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support import panel
from tests.support.activities import moderate, wait_until_listed
from tests.support.client_files import attach
from tests.support.staff import PASSWORD
from tests.support.waiting import until
from tests.tour.reader import Reader, labels_in

TEAMS = {"Ana": "Norte", "Beto": "Norte", "Caro": "Norte", "Dani": "Sur"}


def test_both_guides_quote_the_same_labels_in_the_same_order():
    pairs = set(zip(labels_in("en"), labels_in("es"), strict=True))

    assert len(pairs) == len(dict(pairs)), "One English label has two Spanish ones"


def go(day, *below):
    day.page.goto(panel.event_address(day.event, *below))


def add(reader, day, game):
    go(day)
    reader.press("Add activity")
    reader.sees("Trivia", "Prize wheel")
    day.page.locator(f"button[value={game}]").click()
    panel.saved(day.page)
    return day.page.url.rsplit("/", 1)[1]


def publish(reader, label="Publish"):
    reader.press(label)
    expect(reader.page.locator(".editor-actions > .button")).to_have_count(0)


def played(day, game, action, **settings):
    """A published activity's id, and the view after someone's first move in it."""
    wanted = {"event_id": day.event["id"], "settings": settings}
    made = day.staff.post(f"/{game}/activities", wanted)["id"]
    day.staff.post(f"/{game}/activities/{made}/publish")
    wait_until_listed(day.staff, day.event, made)
    player = day.staff.holding(day.people[0]["token"])
    play = player.post(f"/{game}/activities/{made}/plays")
    return made, (player.post(f"/{game}/plays/{play['id']}/actions", action) if action else play)


def build(reader, day):
    page = day.page
    page.goto("/panel")
    page.locator(".sign-in input").first.fill(day.staff.email)
    page.locator("[type=password]").fill(PASSWORD)
    reader.press("Sign in", "Team", "Invite")
    reader.sees("Editor", "Client")
    reader.dismiss()

    reader.press("Home", "Create event")
    reader.sees("Time zone")
    page.get_by_role("textbox").fill("Feria")
    reader.press("Create")
    expect(page.locator(".event-door")).to_be_visible()
    (day.event,) = day.staff.get("/hub/events")["events"]
    day.trivia = add(reader, day, "trivia")
    reader.sees("Import")
    publish(reader)
    page.locator(".editor-form input").first.fill("Reto")
    publish(reader, "Publish changes")
    reader.press("Hours and access")
    reader.sees("Identified people only")

    go(day)
    reader.press("Brand", "New brand", "Colours", "Font")
    page.locator(".kit-form input").first.fill("Aurora")
    reader.press("Save", "Activities")
    reader.sees("Print the QR")

    reader.press("Participants", "Load a roster")
    attach(page.get_by_role("dialog"), "lista.csv", b"ID,Nombre\n1,Elena\n")
    page.locator(".roster-wide .button-primary").click()
    reader.sees("Personal links")
    reader.dismiss()
    reader.press("Moderation")
    reader.sees("Approve names before they are shown")
    reader.dismiss()

    reader.open_menu(".event-head")
    reader.press("Begin a rehearsal", "Clear the rehearsal")
    reader.confirm()


def arrive(day):
    hub, ranking = (f"/{service}/events/{day.event['id']}" for service in ("hub", "ranking"))
    key = day.staff.holding(day.staff.post(f"{hub}/keys", {"name": "Stand"})["key"])
    day.people = []
    for name, team in TEAMS.items():
        entry = day.staff.holding(None).post("/hub/join", {"code": day.event["code"], "name": name})
        day.people.append(entry)
        moderate(day.staff, day.event, entry["participant"]["id"], team=team)
        award = {"id": name, "game": "stand", "points": 10}
        award["participant_id"] = entry["participant"]["id"]
        until(lambda award=award: key.request("POST", f"{ranking}/points", award).is_success)


def host(reader, day):
    page = day.page
    go(day)
    with page.context.expect_page() as opened:
        reader.press("Open stage")
    reader.sees("Presentation mode", on=opened.value)
    opened.value.close()
    reader.sees("On stage", "Blank")

    go(day, "trivia", day.trivia)
    reader.press("Live", "Keep it live only")
    reader.sees("Open it for self-paced play")
    reader.press("Open a room", "Put on stage", "Host")
    reader.sees("Allow late joining")
    room = f"/trivia/rooms/{page.url.rsplit('/', 1)[1]}"
    day.staff.holding(day.people[0]["token"]).get(f"{room}/frames")
    reader.press("Start game", "Pause")
    reader.sees("Resume")
    reader.press("More controls")
    reader.sees("Pace", "Void a question", "Void the whole game")
    reader.press("Manual")
    reader.dismiss()
    reader.press("Players")
    reader.sees("Allow late joining")
    reader.dismiss()
    reader.press("Resume", "Close question")
    reader.sees("Next")
    go(day)
    reader.press("Live")
    expect(page.locator(".trivia-room")).to_contain_text(reader.say("Carry on hosting"))
    day.staff.post(f"{room}/commands", {"type": "end"})


def run_the_other_games(reader, day):
    poll, _ = played(day, "polls", None)
    go(day, "polls", poll)
    reader.press("Live", "Hide results", "Reveal results")

    cloud, _ = played(day, "wordcloud", {"type": "submit", "words": ["sol", "cabrón"]})
    go(day, "wordcloud", cloud)
    reader.press("Moderation", "Hide", "Filtered", "Approve")

    prizes = [{"name": "Taza", "stock": 5}]
    wheel, spin = played(day, "wheel", {"type": "spin"}, prizes=prizes)
    go(day, "wheel", wheel)
    reader.press("Prizes")
    reader.sees("Prizes to hand over", "On the shelf")
    day.page.locator(".wheel-find input").fill(spin["view"]["code"])
    reader.press("Find", "Mark as handed over")


def mend(reader, day):
    go(day)
    reader.press("Participants")
    day.page.get_by_role("main").get_by_role("searchbox").fill("Beto")
    expect(day.page.locator(".people-row")).to_have_count(1)
    reader.open_menu(".people-row")
    reader.sees("Rename", "Ban", "Download their data", "Erase their data")
    reader.press("New recovery code")
    code = day.page.get_by_test_id("secret").inner_text()
    reader.dismiss()

    phone = day.open_phone()
    phone.goto("/")
    reader.sees("Recover my place", on=phone)
    kept = [f"engage:identity:{day.event['id']}", json.dumps(day.people[0])]
    phone.evaluate("([key, entry]) => localStorage.setItem(key, entry)", kept)
    phone.goto(f"/play/events/{day.event['id']}")
    reader.press("Someone else will use this phone", on=phone)
    phone.get_by_role("dialog").get_by_role("textbox").last.fill(code)
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    reader.sees("Give the phone back", on=phone)
    phone.close()


def close(reader, day):
    reader.press("Ranking")
    reader.sees("Give or take points")
    reader.press("Stage and podium", "Put the ranking on stage", "Freeze")
    reader.press("Go to the podium", "Reveal third place")
    reader.press("Standings", "See it as on the stage")
    reader.sees("Export")
    reader.press("By team")
    reader.sees("Use the average")
    reader.press("API keys")
    reader.open_menu(".event-head")
    reader.sees("Delete")


def booth(reader, day):
    wheel = add(reader, day, "wheel")
    reader.sees("Starting stock")
    reader.press("More settings")
    reader.sees("Daily quota")
    reader.press("Hours and access")
    reader.sees("Plays per person")
    reader.press("One a day", "One")
    publish(reader)
    wait_until_listed(day.staff, day.event, wheel)

    go(day)
    reader.press("Entry form", "E-mail")
    reader.field("Recognise each person by").select_option(label=reader.say("E-mail"))
    reader.field("Ask them to accept the terms").check()
    reader.press("Save")
    expect(day.page.locator(".entry-save")).to_have_count(0)
    reader.press("Kiosks")
    day.page.locator(".people-filters select").select_option(wheel)
    reader.press("Create a link")
    tablet = day.open_phone()
    tablet.goto(day.page.locator(".entry-kiosk a.button").get_attribute("href"))
    reader.press("Start the kiosk", on=tablet)
    reader.sees("E-mail", on=tablet)
    tablet.goto("/panel")
    reader.press("Leave kiosk mode", on=tablet)


def absent_pupils(reader, day):
    go(day, "trivia", day.trivia)
    reader.press("Live", "Open it for self-paced play")
    reader.sees("Link and QR")
    pupil = day.staff.holding(day.people[-1]["token"])
    until(lambda: pupil.request("POST", f"/trivia/activities/{day.trivia}/plays").is_success)
    day.page.locator(".panel-tabs").get_by_text(reader.say("Results")).click()
    reader.press("Person by question")
    reader.sees("Export")


@pytest.mark.slow
@pytest.mark.parametrize("language", ["es", "en"])
def test_each_label_is_where_the_guide_says(open_page, organisation, member, language):
    page = open_page(panel.DESK, language, touch=False)
    reader = Reader(page, language)
    day = SimpleNamespace(
        page=page,
        staff=member("client", organisation()),
        open_phone=lambda: open_page(locale=language),
    )

    build(reader, day)
    arrive(day)
    for part in (host, run_the_other_games, mend, close, booth, absent_pupils):
        part(reader, day)

    assert not reader.unseen
