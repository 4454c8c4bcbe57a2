"""Each kind of question: what it takes, what an answer is worth, and what it never shows."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from engage_chassis.contract.refusals import Refused
from engage_questions.asking import Value
from engage_questions.kinds import Question

parse = TypeAdapter(Question).validate_python
PICTURE = f"/api/v1/hub/media/{'a' * 64}.png"


def options(*rights):
    return [{"text": f"Option {at}", "right": right} for at, right in enumerate(rights)]


def pairs(count=3):
    made = [{"left": {"text": f"L{at}"}, "right": {"text": f"R{at}"}} for at in range(count)]
    return parse({"kind": "pairs", "text": "Join", "pairs": made})


EVERY_KIND = [
    parse({"text": "?", "options": options(False, True, False)}),
    parse({"kind": "multiple", "text": "?", "options": options(True, False, True)}),
    parse({"kind": "yes_no", "text": "?", "right": False}),
    parse({"kind": "typed", "text": "?", "right": ["Bogotá"]}),
    parse({"kind": "number", "text": "?", "right": 1492}),
    pairs(),
]
each_kind = pytest.mark.parametrize("question", EVERY_KIND, ids=lambda question: question.kind)
small = st.integers(-1, 4)
values = st.one_of(
    st.integers(),
    st.booleans(),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text(max_size=5),
    st.lists(small, max_size=4),
    st.lists(st.lists(small, max_size=3), max_size=4),
)


@each_kind
@given(seed=st.integers())
def test_the_solution_earns_everything_however_it_is_shuffled(question, seed):
    asked = parse(question.shuffled(Random(seed)).model_dump(mode="json"))

    assert asked.mark(asked.solution()) == 1
    assert asked.describe(asked.solution()) == question.describe(question.solution())


@each_kind
@given(value=values)
def test_any_value_is_marked_or_refused(question, value):
    value = TypeAdapter(Value).validate_python(value)
    try:
        share = question.mark(value)
    except Refused as refusal:
        field = refusal.field
    else:
        field = "value"
        assert 0 <= share <= 1
        assert question.describe(value)
    assert field == "value"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"options": options(True, False)}, {"options": options(False, True)}),
        (
            {"kind": "multiple", "options": options(True, True, False)},
            {"kind": "multiple", "options": options(False, False, True)},
        ),
        ({"kind": "yes_no", "right": True}, {"kind": "yes_no", "right": False}),
        ({"kind": "typed", "right": ["sol"]}, {"kind": "typed", "right": ["luna", "Luna llena"]}),
        ({"kind": "number", "right": 1}, {"kind": "number", "right": 2, "tolerance": 1}),
    ],
)
def test_questions_that_differ_only_in_their_key_look_the_same(one, other):
    explained = {"text": "?", "explanation": {"text": "Because"}, **one}

    assert parse(explained).shown() == parse({"text": "?", **other}).shown()


@pytest.mark.parametrize(
    ("picked", "whole", "partial"),
    [([0, 1], 1, 1), ([1], 0, 0.5), ([0, 1, 2], 0, 0.5), ([0, 2], 0, 0), ([0, 1, 2, 3], 0, 0)],
)
def test_several_right_options_score_whole_or_in_part(picked, whole, partial):
    asked = {"kind": "multiple", "text": "?", "options": options(True, True, False, False)}

    assert parse(asked).mark(picked) == whole
    assert parse({**asked, "partial": True}).mark(picked) == partial


@pytest.mark.parametrize(
    ("typed", "share"), [("  ¡AÑO nuevo!", 1), ("an\u0303o   nuévo", 1), ("ano nuevo", 0)]
)
def test_a_typed_answer_ignores_all_but_its_letters(typed, share):
    assert parse({"kind": "typed", "text": "?", "right": ["año nuevo"]}).mark(typed) == share


@pytest.mark.parametrize(
    ("right", "typed", "share"),
    [("-6", "6", 0), ("6", "-6", 0), ("-6", " − 6.", 1), (".5", "5", 0), ("6", "¡6!", 1)],
)
def test_a_typed_number_keeps_its_sign_and_its_decimal_mark(right, typed, share):
    assert parse({"kind": "typed", "text": "?", "right": [right]}).mark(typed) == share


@pytest.mark.parametrize(("number", "share"), [(3.15, 1), (3.13, 1), (3.151, 0), (3, 0)])
def test_a_tolerance_includes_its_edges(number, share):
    asked = parse({"kind": "number", "text": "?", "right": 3.14, "tolerance": 0.01})

    assert asked.mark(number) == share


def test_only_an_items_first_join_scores():
    question, joins = pairs(), [[0, 1], [0, 0], [1, 1], [2, 2]]

    assert question.checks(joins) == [False, True, True, True]
    assert question.mark(joins) == 2 / 3
    assert question.is_complete(joins, checked=True)
    assert not question.is_complete(joins[:3], checked=True)


def test_unchecked_pairs_are_complete_whether_or_not_they_are_right():
    assert pairs().is_complete([[0, 1], [1, 2], [2, 0]], checked=False)


@pytest.mark.parametrize(
    ("link", "player"),
    [
        ("vimeo.com/76979871", "76979871"),
        ("https://vimeo.com/76979871/8272103f6e?share=copy", "76979871?h=8272103f6e"),
        ("https://player.vimeo.com/video/76979871?h=8272103f6e&badge=0", "76979871?h=8272103f6e"),
        ("https://vimeo.com/showcase/11/video/76979871", "76979871"),
        ("https://vimeo.com/channels/staffpicks/76979871", "76979871"),
    ],
)
def test_any_vimeo_link_becomes_its_player(link, player):
    asked = parse({"kind": "yes_no", "right": True, "media": {"type": "vimeo", "link": link}})

    assert asked.media.link == f"https://player.vimeo.com/video/{player}"


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ({"text": " ", "options": options(True, False)}, "blank"),
        ({"text": "?", "options": options(True, True)}, "one_right_option"),
        ({"kind": "multiple", "text": "?", "options": options(False, False)}, "some_right_option"),
        ({"text": "?", "options": [{"right": True}, {"icon": "sun"}]}, "option_empty"),
        ({"text": "?", "options": [{"image": PICTURE}] * 2}, "option_repeated"),
        (
            {"kind": "yes_no", "right": True, "media": {"type": "vimeo", "link": "example.com/1"}},
            "expected_vimeo",
        ),
        (
            {"kind": "yes_no", "right": True, "media": {"type": "audio", "link": PICTURE}},
            "expected_audio",
        ),
    ],
)
def test_a_faulty_question_names_its_fault(question, code):
    with pytest.raises(ValidationError) as failure:
        parse(question)

    assert [error["type"] for error in failure.value.errors()] == [code]
