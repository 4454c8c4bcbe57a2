"""A trivia at the player's own pace: its clocks, and each of its display settings."""

import re

import pytest
from playwright.sync_api import expect

from services.trivia.tests.kinds import EVERY_KIND
from tests.support.accessibility import assert_accessible
from tests.support.activities import stage_token
from tests.support.questions import begin, publish_questions
from tests.support.screens import LAPTOP, button, has_points, option, sees, visit
from tests.support.waiting import until

PLANET, _, ICE, *_ = EVERY_KIND
FIGURES = {"show_score": "Puntos", "show_right": "Aciertos", "show_time": "Tiempo"}


@pytest.fixture
def play(admin, event, open_page):
    def start(questions=(PLANET, ICE), closing="", **solo):
        settings = {"solo": solo, "messages": {"closing": closing}}
        return begin(open_page(), publish_questions(admin, event, list(questions), **settings))

    return start


def seconds_left(page):
    minutes, seconds = page.get_by_role("timer").text_content().split(":")
    return 60 * int(minutes) + int(seconds)


@pytest.mark.parametrize(("timer", "limit"), [("question", 900), ("whole", 600)])
def test_a_reload_keeps_the_timer(play, timer, limit):
    phone = play(timer=timer, total_seconds=600, timer_style="number")
    until(lambda: seconds_left(phone) < limit - 3)

    phone.reload()

    assert limit - 200 < seconds_left(phone) < limit - 2


def test_by_default_time_is_a_bar_and_progress_a_count(play):
    phone = play()

    sees(phone, "Pregunta 1 de 2")
    expect(phone.get_by_role("timer")).to_have_class(re.compile("countdown-bar"))
    expect(phone.get_by_role("progressbar")).to_have_count(0)


def test_progress_may_be_a_bar_and_the_timer_off(play):
    phone = play(progress="bar", timer="off")
    option(phone, "Luna").click()

    expect(phone.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "1")
    expect(phone.get_by_role("timer")).to_have_count(0)
    expect(phone.locator("body")).not_to_contain_text("Pregunta 1 de 2")
    expect(option(phone, "Marte")).to_have_css("background-color", "rgb(53, 224, 176)")
    expect(option(phone, "Luna")).to_have_css("background-color", "rgb(255, 128, 149)")
    sees(phone, "La Luna es un satélite.")
    assert_accessible(phone)


def test_it_moves_on_after_the_set_seconds_but_not_from_an_open_dialog(admin, event, open_page):
    explained = {**PLANET, "explanation": {**PLANET["explanation"], "shown": "dialog"}}
    solo = {"advance": "automatic", "advance_seconds": 3, "timer": "off"}
    phone = open_page()
    phone.clock.install(time=0)
    begin(phone, publish_questions(admin, event, [ICE, explained], solo=solo))
    option(phone, "Sí").click()
    option(phone, "Marte").click()
    expect(phone.get_by_role("dialog")).to_contain_text("satélite")

    phone.clock.pause_at(3600)
    button(phone, "Entendido").click()
    phone.clock.run_for(2500)
    sees(phone, "¡Correcto!")
    phone.clock.run_for(1000)

    sees(phone, "¡Terminaste la trivia!")


def test_a_question_whose_time_runs_out_locks_and_shows_its_key(play):
    phone = play([{**PLANET, "seconds": 1}, ICE])

    sees(phone, "Tiempo terminado")
    expect(option(phone, "Marte").get_by_label("Respuesta correcta")).to_be_visible()
    expect(option(phone, "Marte")).to_be_disabled()
    button(phone, "Siguiente").click()
    option(phone, "Sí").click()
    has_points(phone, 5)


def test_the_whole_timer_ends_the_play(play):
    phone = play(timer="whole", total_seconds=1)

    button(phone, "Ver resultado").click()

    expect(phone.get_by_role("heading", level=1)).to_have_text("Tiempo terminado")
    sees(phone, "0 de 2")


@pytest.mark.parametrize("hidden", FIGURES)
def test_each_figure_of_the_end_screen_is_optional(play, hidden):
    phone = play([ICE], closing="Pasa por tu premio.", **{hidden: False})
    option(phone, "Sí").click()

    button(phone, "Ver resultado").click()

    sees(phone, "Pasa por tu premio.")
    shown = [name for setting, name in FIGURES.items() if setting != hidden]
    expect(phone.get_by_role("term")).to_have_text(shown)
    expect(phone.get_by_test_id("points")).to_have_count(0 if hidden == "show_score" else 1)


def test_the_stage_invites_people_to_play(admin, event, open_page):
    activity = publish_questions(admin, event, [ICE])

    stage = visit(open_page(LAPTOP), f"/stage/trivia/{activity}#t={stage_token(admin, event)}")

    sees(stage, "Gran trivia")
    assert_accessible(stage)
