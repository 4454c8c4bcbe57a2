"""A word cloud on phones, on the stage and in the panel."""

import io
from itertools import combinations, product

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.support.accessibility import assert_accessible
from tests.support.activities import open_panel, stage_token
from tests.support.panel import event_address, open_section, open_tab, preview
from tests.support.screens import PROJECTOR, button, has_points, listed, sees
from tests.support.waiting import until
from tests.support.wordcloud import publish, republish, say

SMALL = (320, 640)
LONG = "responsabilidad social con las comunidades que nos rodean"
BOXES = """async () => {
  await document.fonts.ready;
  const moving = () => document.querySelector(".cloud").getAnimations({ subtree: true });
  do {
    await Promise.allSettled(moving().map((motion) => motion.finished));
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  } while (moving().length);
  const box = (element) => element.getBoundingClientRect().toJSON();
  const words = [...document.querySelectorAll(".cloud-word")].map((word) => ({
    ...box(word),
    text: word.textContent,
    size: parseFloat(getComputedStyle(word).fontSize),
    spill: word.scrollWidth - word.clientWidth,
  }));
  return [box(document.querySelector(".cloud-field")), words];
}"""


def drawn(page, text):
    return page.locator(".cloud-word").filter(has_text=text)


def measure(page, top, smallest):
    """Each word's box, once all are found apart, whole and readable, with `top` the largest."""
    expect(drawn(page, top)).to_be_visible()
    field, words = page.evaluate(BOXES)

    def overlap(one, other):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        return across > 0 and min(one["bottom"], other["bottom"]) > max(one["top"], other["top"])

    assert [(a["text"], b["text"]) for a, b in combinations(words, 2) if overlap(a, b)] == []
    for word in words:
        assert 0 <= field["left"] <= word["left"] < word["right"] <= field["right"], word
        assert field["top"] <= word["top"] < word["bottom"] <= field["bottom"], word
        assert word["spill"] <= 1, word
        assert word["size"] >= smallest, word
    assert field["right"] <= page.viewport_size["width"]
    first, second = sorted(words, key=lambda word: -word["size"])[:2]
    assert (first["text"], first["size"] > second["size"]) == (top, True)
    return {word["text"]: word for word in words}


def enter(page, activity, name):
    page.goto(activity.page)
    page.get_by_label("Nombre").fill(name)
    page.get_by_label("Nombre").press("Enter")
    expect(button(page, "Enviar")).to_be_visible()
    return page


def send(page, text):
    page.get_by_label("Tu respuesta").fill(text)
    button(page, "Enviar").click()


def heart():
    picture = Image.new("RGB", (400, 360), "white")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((10, 10, 210, 210), "black")
    pen.ellipse((190, 10, 390, 210), "black")
    pen.polygon([(36, 177), (200, 100), (364, 177), (200, 350)], "black")
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def project(open_page, admin, event):
    def open_stage(activity):
        stage = open_page(PROJECTOR, touch=False)
        stage.goto(f"{activity.stage_page}#t={stage_token(admin, event)}")
        return stage

    return open_stage


@pytest.fixture
def set_count(sql):
    """Stands in for that many people saying it."""
    update = "UPDATE words SET count = :count WHERE activity_id = :id AND text = :text"
    return lambda activity, text, count: sql(
        "wordcloud", update, id=activity.id, text=text, count=count
    )


@pytest.mark.motion
def test_a_phone_feeds_the_stage_and_staff_moderate_from_another(
    admin, event, join, open_page, project, set_count, tmp_path
):
    activity = publish(admin, event)
    stage, ana = project(activity), enter(open_page(SMALL), activity, "Ana")
    sees(stage, "Las palabras aparecerán aquí")
    say(join(event["code"], "Beto"), activity, "responsabilidad")
    set_count(activity, "responsabilidad", 200)

    send(ana, "sí")
    expect(drawn(ana, "sí")).to_have_attribute("data-mine", "true")
    sees(ana, "201 respuestas")
    has_points(ana, 10)
    assert measure(ana, "responsabilidad", 13).keys() == {"responsabilidad", "sí"}
    heard = ["responsabilidad: 200 veces", "sí: 1 vez, tuya"]
    expect(listed(ana, "Palabras de la nube")).to_have_text(heard)
    send(ana, "SI")
    expect(ana.get_by_role("alert")).to_contain_text("Ya dijiste")
    send(ana, "cabrón")
    expect(listed(ana, "Tus respuestas").last).to_contain_text("revisión")
    assert_accessible(ana)
    ana.screenshot(path=tmp_path / "phone.png", full_page=True)

    say(join(event["code"], "Caro"), activity, "alegría 🎉", "alegria", "ruido")
    address = event_address(event, "wordcloud", activity.id, "moderation")
    panel = open_panel(open_page, admin, address, SMALL)
    expect(drawn(stage, "ruido")).to_be_visible()
    button(panel, "Ocultar: ruido").click()
    expect(drawn(stage, "ruido")).to_be_hidden()
    for word in ("alegría 🎉", "alegria"):
        panel.get_by_role("checkbox", name=word).check()
    assert_accessible(panel)
    assert panel.evaluate("document.documentElement.scrollWidth") <= SMALL[0]
    panel.screenshot(path=tmp_path / "moderation.png", full_page=True)
    button(panel, "Unir").click()
    button(panel.get_by_role("dialog"), "Unir").click()
    expect(listed(stage, "Palabras de la nube").nth(1)).to_have_text("alegría 🎉: 2 veces")
    button(panel, "Ocultas 1").click()
    button(panel, "Restaurar: ruido").click()
    expect(drawn(stage, "ruido")).to_be_visible()
    button(panel, "Filtradas 1").click()
    expect(drawn(stage, "cabrón")).to_be_hidden()
    button(panel, "Aprobar: cabrón").click()
    expect(drawn(stage, "cabrón")).to_be_visible()

    measure(stage, "responsabilidad", 27)
    stage.screenshot(path=tmp_path / "stage.png")
    button(ana, "Terminar").click()
    sees(ana, "¡Gracias por participar!")
    measure(ana, "responsabilidad", 13)
    ana.screenshot(path=tmp_path / "end.png", full_page=True)
    button(panel, "Reiniciar nube").click()
    button(panel.get_by_role("dialog"), "Reiniciar nube").click()
    sees(stage, "Las palabras aparecerán aquí")
    button(ana, "Empezar").click()
    sees(ana, "Te quedan 5")


def test_every_layout_holds_300_words_and_downloads_as_a_picture(
    admin, event, join, open_page, project, set_count, upload, tmp_path
):
    activity = publish(admin, event, max_entries=50, max_length=60, brand={"header": "#ffffff"})
    frequent = ["innovación", "confianza", "servicio al cliente", "pasión 🔥", "мир", LONG, "año"]
    starts = ["co", "ma", "inte", "pro", "su", "ale", "re", "desa", "vi", "tra"]
    parts = product(
        ["ción", "dad", "s", "je", "mento"], ["la", "gri", "mo", "", "pe", "ni"], starts
    )
    words = [*frequent, *("".join(reversed(each)) for each in parts)][:300]
    for first in range(0, 300, 50):
        say(join(event["code"], f"Persona {first}"), activity, *words[first : first + 50])
    for rank, text in enumerate(words[:30], 1):
        set_count(activity, text, 1 + 60 // rank)
    stage, ana = project(activity), enter(open_page(SMALL), activity, "Ana")

    before = measure(stage, "innovación", 27)
    send(ana, words[20])
    expect(listed(stage, "Palabras de la nube").filter(has_text=f"{words[20]}: 4")).to_have_count(1)
    after = measure(stage, "innovación", 27)
    still = [t for t in before.keys() & after if abs(before[t]["x"] - after[t]["x"]) < 27]
    assert len(still) > 0.75 * len(before)

    send(ana, "rarísima")
    expect(drawn(ana, "rarísima")).to_have_attribute("data-mine", "true")

    silhouette = upload(admin, "corazón.png", heart())["link"]
    for layout in ("horizontal", "random", "circular", "shape"):
        republish(admin, activity, layout=layout, silhouette=silhouette)
        for page, smallest in ((stage, 27), (ana, 13)):
            expect(page.locator(".cloud")).to_have_attribute("data-layout", layout)
            expect(page.locator(".cloud-ground")).to_have_count(int(layout == "shape"))
            sees(page, f"{301 - len(measure(page, 'innovación', smallest))} no caben")
            page.screenshot(path=tmp_path / f"{layout}-{page.viewport_size['width']}.png")

    panel = open_panel(open_page, admin, event_address(event, "wordcloud", activity.id))
    open_tab(panel, "Nube")
    for extension, kind in (("PNG", "PNG"), ("JPG", "JPEG")):
        with panel.expect_download() as download:
            panel.get_by_role("button").filter(has_text=extension).click()
        download.value.save_as(file := tmp_path / f"cloud.{extension.lower()}")
        with Image.open(file) as picture:
            middle = picture.convert("RGB").crop((600, 500, 1300, 1000))
            assert (picture.format, picture.width) == (kind, 1920)
            assert picture.convert("RGB").getpixel((4, 4)) == (255, 255, 255)
            assert len(middle.getcolors(1 << 24)) > 100
    panel.screenshot(path=tmp_path / "downloads.png", full_page=True)


def test_a_draft_previews_with_sample_words_on_phone_and_stage(admin, event, open_page, tmp_path):
    activity = publish(admin, event)
    panel = open_panel(open_page, admin, event_address(event, "wordcloud", activity.id))
    phone = preview(panel)

    button(phone, "Empezar").click()
    send(phone, "ensayo")

    expect(drawn(phone, "ensayo")).to_have_attribute("data-mine", "true")
    open_section(panel, "Moderación").get_by_label("Lista aprobada").fill("ONU\n\nAcción\n")
    until(lambda: admin.get(activity.api)["settings"]["approved_words"] == ["ONU", "Acción"])
    expect(drawn(preview(panel, "Proyector"), "confianza")).to_have_css("opacity", "1")
    panel.screenshot(path=tmp_path / "editor.png")
    assert admin.get(f"{activity.api}/results")["words"] == []
