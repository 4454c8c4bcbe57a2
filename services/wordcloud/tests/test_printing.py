"""The cloud in the PDF."""

from itertools import combinations

from engage_wordcloud.printed_cloud import Box, free_place
from tests.support.exports import fetch, pdf_pages
from tests.support.wordcloud import decide, publish, say


def test_words_stay_inside_the_field_and_off_each_other():
    field, taken = Box(10, 20, 170, 90), []
    while box := free_place(30 - len(taken) % 20, 6, field, taken):
        taken.append(box)

    assert len(taken) > 30
    assert not any(one.meets(other) for one, other in combinations(taken, 2))
    assert all(10 <= b.x <= 180 - b.width and 20 <= b.y <= 110 - b.height for b in taken)
    assert free_place(171, 6, field, []) is None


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
