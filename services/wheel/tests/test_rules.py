from collections import Counter
from random import Random

import pytest
from pydantic import ValidationError

from engage_chassis.contract.plays import Context
from engage_chassis.contract.refusals import Refused
from engage_wheel import rules, views
from engage_wheel.rules import Answer, Ask, Shelf, Spin, Turn
from engage_wheel.settings import Settings
from tests.support.wheel import GATE, QUESTION, RIGHT, WRONG

IMAGE = f"/api/v1/hub/media/{'a' * 64}.png"
SPIN, ASK = Spin(type="spin"), Ask(type="ask")
PAIRS = [{"left": {"text": a}, "right": {"text": b}} for a, b in ("ax", "by", "cz")]
KINDS = [
    QUESTION,
    {**QUESTION, "kind": "multiple"},
    {"kind": "yes_no", "text": "¿Sí?", "right": True},
    {"kind": "typed", "text": "¿Capital?", "right": ["Lima"]},
    {"kind": "number", "text": "¿Cuánto?", "right": 42},
    {"kind": "pairs", "text": "Une", "pairs": PAIRS},
]


def prize(name, weight=1, **more):
    return {"id": name, "name": name, "weight": weight, **more}


def wheel(*prizes, **settings):
    return Settings.model_validate({"title": "Ruleta", "prizes": prizes, **settings})


def on_image(*segments):
    listed = [{"prize": name, "start": start, "end": end} for name, start, end in segments]
    return {"kind": "image", "image": IMAGE, "segments": listed}


def context(settings, shelf=None, *, now=0, seed=1):
    return Context(settings, now, Random(seed), 0, shared=shelf or rules.untouched(settings))


def asked(ctx):
    return rules.act(rules.act(Turn(), SPIN, ctx).state, ASK, ctx).state


def answer(turn, value, ctx):
    return rules.act(turn, Answer(type="answer", value=value), ctx)


def points(step):
    return {award.name: award.points for award in step.awards}


def test_a_hundred_thousand_draws_match_the_weights_of_the_prizes_in_stock():
    settings = wheel(
        prize("rare", 0.5),
        prize("common", 69.5, segments=1),
        prize("wide", 10, segments=6),
        prize("blank", 20, no_prize=True),
        prize("gone", 500, stock=0),
        prize("never", 0),
    )
    chances, random = rules.odds(settings, rules.untouched(settings).in_stock), Random(7)

    drawn = Counter(rules.draw(chances, random) for _ in range(100_000))

    expected = {"rare": 500, "common": 69_500, "wide": 10_000, "blank": 20_000}
    assert drawn.keys() == expected.keys()
    # Chi-squared with three degrees of freedom passes 16.27 once in a thousand seeds.
    assert sum((drawn[name] - n) ** 2 / n for name, n in expected.items()) < 16.27


@pytest.mark.parametrize(
    "design", [{}, on_image(("a", 350, 20), ("b", 20, 22), ("a", 100, 200), ("c", 200, 350))]
)
def test_the_angle_is_well_inside_a_segment_of_the_prize_won(design):
    settings = wheel(prize("a", segments=2), prize("b"), prize("c"), design=design)
    ctx, reached = context(settings), set()

    for _ in range(1000):
        turn = rules.act(Turn(), SPIN, ctx).state
        segment = settings.segments()[turn.landing.segment]
        reached.add(turn.landing.segment)
        assert segment.prize == turn.won
        assert 0.14 < (turn.landing.angle - segment.start) % 360 / segment.width < 0.86
    assert reached == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("shelf", "code"),
    [(Shelf(frozenset()), "sold_out"), (Shelf(frozenset("a"), own_wins=2), "win_cap_reached")],
)
def test_with_nothing_to_win_the_wheel_closes_or_gives_only_points(shelf, code):
    prizes = (prize("a", 99), prize("blank", no_prize=True))

    with pytest.raises(Refused, match=code):
        rules.act(Turn(), SPIN, context(wheel(*prizes, max_wins=2), shelf))
    open_one = wheel(*prizes, max_wins=2, without_prizes="points_only")
    step = rules.act(Turn(), SPIN, context(open_one, shelf))

    assert (step.state.won, step.state.landing.prize) == (None, "blank")
    assert points(step) == {"playing": 10}


@pytest.mark.parametrize("question", KINDS)
def test_any_kind_of_question_confirms_a_prize_and_keeps_its_key_until_then(question):
    settings = wheel(prize("a", question=question), gate={"mode": "per_prize"})
    ctx = context(settings)
    reserved = rules.act(Turn(), SPIN, ctx).state
    turn = rules.act(reserved, ASK, ctx).state
    before, during = views.for_player(reserved, ctx), views.for_player(turn, ctx)

    after = views.for_player(answer(turn, turn.question.solution(), ctx).state, ctx)

    assert (before.asking, before.prize, during.asking.key, during.code) == (None,) * 4
    assert (before.upcoming.kind, during.upcoming) == (turn.question.kind, None)
    assert (after.verdict, after.prize.name, after.asking.key) == (
        "right",
        "a",
        turn.question.key(),
    )


def test_a_join_cannot_be_taken_back():
    ctx = context(wheel(prize("a"), gate={**GATE, "question": KINDS[-1]}))
    begun = answer(asked(ctx), [[0, 0]], ctx).state

    with pytest.raises(Refused, match="joins_are_final"):
        answer(begun, [[0, 1]], ctx)


@pytest.mark.parametrize(
    ("on_wrong", "in_stock", "won"),
    [
        ("alternative", "abc", "b"),
        ("alternative", "ac", "c"),
        ("alternative", "a", None),
        ("lose", "abc", None),
    ],
)
def test_a_wrong_answer_gets_the_first_alternative_in_stock(on_wrong, in_stock, won):
    prizes = (prize("a", alternative="b"), prize("b", 0, alternative="c"), prize("c", 0))
    settings = wheel(*prizes, gate={**GATE, "on_wrong": on_wrong, "show_key": False})
    ctx = context(settings, Shelf(frozenset(in_stock)))

    turn = answer(asked(ctx), WRONG, ctx).state

    assert (turn.verdict, turn.held, bool(turn.code)) == ("wrong", won, bool(won))
    assert views.for_player(turn, ctx).asking.key is None


def test_the_speed_bonus_falls_with_the_time_and_asking_again_does_not_restart_it():
    settings = wheel(prize("a"), gate={**GATE, "seconds": 20}, speed_bonus=100)
    turn, later = asked(context(settings)), context(settings, now=5000)

    again = rules.act(turn, ASK, later)

    assert (again.deadline, again.starts_clock) == ("unchanged", False)
    assert points(answer(turn, RIGHT, later)) == {"right_answer": 50, "speed": 75, "winning": 50}


def test_prizes_get_the_same_distinct_ids_from_the_same_names():
    first = wheel({"name": "Taza"}, {"name": "Taza"}, {"name": "Gorra"}).prizes
    second = wheel({"name": "Gorra", "stock": 3}, {"name": "taza"}).prizes

    assert len({each.id for each in first}) == 3
    assert [each.id for each in second] == [first[2].id, first[0].id]


@pytest.mark.parametrize(
    ("prizes", "settings", "faults"),
    [
        ([prize("a", 0), prize("b", 0)], {}, {"prizes.0.weight": "all_weights_zero"}),
        ([prize("a"), prize("a")], {}, {"prizes.1.id": "id_repeated"}),
        ([prize("a", alternative="z")], {}, {"prizes.0.alternative": "prize_not_listed"}),
        (
            [prize("a", alternative="b"), prize("b", alternative="c"), prize("c", alternative="b")],
            {},
            {f"prizes.{at}.alternative": "alternative_loops" for at in (1, 2)},
        ),
        ([prize("a", segments=0)], {}, {"prizes.0.segments": "prize_without_segment"}),
        ([prize("a")], {"gate": {"mode": "shared"}}, {"gate.question": "question_required"}),
        (
            [prize("a"), prize("b")],
            {"design": on_image(("a", 10, 300), ("a", 340, 11), ("z", 310, 310))},
            {
                "design.segments": "prize_without_segment",
                "design.segments.1.start": "segments_overlap",
                "design.segments.2.prize": "prize_not_listed",
                "design.segments.2.end": "segment_too_narrow",
            },
        ),
    ],
)
def test_a_fault_is_reported_at_the_field_to_mend(prizes, settings, faults):
    with pytest.raises(ValidationError) as raised:
        wheel(*prizes, **settings)

    assert {".".join(map(str, e["loc"])): e["type"] for e in raised.value.errors()} == faults
