"""The cloud in the PDF."""

from collections import Counter

import pytest
from PIL import Image, ImageDraw

from engage_wordcloud import printed_field
from engage_wordcloud.printed_cloud import arrange
from engage_wordcloud.printed_field import Field, figure_of
from engage_wordcloud.views import Word
from tests.support import media
from tests.support.exports import fetch, pdf_pages
from tests.support.wordcloud import decide, publish, republish, say

SIZE = (240, 160)
WORDS = [Word(id=f"{n:x}", text="", count=90 // (n + 1) + 1, colour=n, also=[]) for n in range(90)]
EMS = [2 + n * 7 % 5 for n in range(len(WORDS))]


def triangle(ground):
    picture = Image.new("RGBA", (100, 100), ground)
    ImageDraw.Draw(picture).polygon([(50, 10), (90, 90), (10, 90)], "navy")
    return picture


OUTLINES = {
    "horizontal": printed_field.rounded(*SIZE),
    "random": printed_field.rounded(*SIZE),
    "circular": printed_field.disc(*SIZE),
    "shape": printed_field.solid(figure_of(triangle("white"), *SIZE)),
}


@pytest.mark.parametrize(("layout", "inside"), OUTLINES.items())
def test_words_stay_inside_the_layout_and_off_each_other(layout, inside):
    placed = arrange(WORDS, EMS, Field(*SIZE, inside), layout)

    cells = Counter(
        (box.x + x, box.y + y)
        for _, _, box, _ in placed
        for x in range(box.width)
        for y in range(box.height)
    )
    sizes = [each.size for each in placed]
    assert len(placed) > 30
    assert set(cells.values()) == {1}
    assert all(inside(*cell) for cell in cells)
    assert sizes == sorted(sizes, reverse=True)
    assert any(each.turned for each in placed) == (layout != "horizontal")


def test_a_figure_is_what_is_opaque_or_unlike_the_corner_and_a_blank_has_none():
    cut_out, on_white = (figure_of(triangle(ground), *SIZE) for ground in ((0, 0, 0, 0), "white"))

    assert cut_out.tobytes() == on_white.tobytes()
    assert cut_out.getbbox() == (40, 0, 200, 160)
    assert figure_of(Image.new("RGBA", (9, 9), "red"), *SIZE) is None


def test_the_pdf_draws_the_silhouette_unless_it_is_too_thin(admin, event, join, upload):
    activity = publish(admin, event)
    say(join(event["code"], "Ana"), activity, "responsabilidad")

    def pictures_with(figure):
        link = upload(admin, "figura.png", media.encoded(figure, "PNG"))["link"]
        republish(admin, activity, layout="shape", silhouette=link)
        return len(pdf_pages(fetch(admin, activity.api, format="pdf").content)[0].images)

    assert pictures_with(triangle("white")) == 1
    assert pictures_with(triangle("white").resize((20, 900))) == 0


def test_the_pdf_sets_commoner_words_larger_and_leaves_hidden_ones_out(admin, event, join):
    activity = publish(admin, event)
    for name, words in {"Ana": ("pasión", "calma", "secreto"), "Beto": ("pasión",)}.items():
        say(join(event["code"], name), activity, *words)
    decide(admin, activity, "hide", "secreto")
    sizes = {}

    def note(text, _matrix, _text_matrix, _font, size):
        sizes[text.strip()] = max(size, sizes.get(text.strip(), 0))

    printed = fetch(admin, activity.api, format="pdf", table="words").content
    pdf_pages(printed)[0].extract_text(visitor_text=note)

    assert sizes["pasión"] > sizes["calma"] > 16
    assert "secreto" not in "".join(sizes)
