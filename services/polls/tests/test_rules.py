from random import Random
from uuid import UUID

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from engage_chassis.contract.plays import Owner, Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import moves
from engage_polls import views
from engage_polls.game import game
from engage_polls.rules import Booth, Next, Vote
from engage_polls.settings import Settings
from tests.support.polls import AGAIN, DRINK, WORD, ballot

ID = UUID(int=1)
SEVERAL = DRINK | {"kind": "multiple", "max_choices": 2}


def poll(*questions, **settings):
    return Settings.model_validate({"title": "Poll", "questions": questions, **settings})


def begin(settings, attempt=1, seed=0):
    owner = Owner(ID, 1, ID, ID, "Ana", False, attempt)
    return moves.begin(game, Play(ID, owner, settings, 0), Random(seed))


def vote(play, question, answer, now=0):
    return moves.act(game, play, Vote(**ballot(question, answer)), now, Random(), Booth("mobile"))


def onward(play, now=0):
    return moves.act(game, play, Next(type="next"), now, Random())


def view(play):
    return views.for_voter(play.state, play.context(0, Random()))


@pytest.mark.parametrize(
    ("question", "answer", "code"),
    [
        (DRINK, [], "option_required"),
        (DRINK, "coffee", "option_required"),
        (DRINK, ["beer"], "option_not_offered"),
        (DRINK, ["coffee", "tea"], "too_many_choices"),
        (SEVERAL, ["tea", "tea"], "option_not_offered"),
        (SEVERAL, ["coffee", "tea", "water"], "too_many_choices"),
        (AGAIN, ["yes", "no"], "too_many_choices"),
        (WORD, " \u200b ", "answer_required"),
        (WORD, "a\u202eb", "control_characters"),
        (WORD, "a" * 61, "answer_too_long"),
    ],
)
def test_a_bad_answer_is_refused(question, answer, code):
    with pytest.raises(Refused, match=code):
        vote(begin(poll(question)), question["id"], answer)


def test_a_multiple_choice_without_a_limit_takes_every_option():
    play = begin(poll(SEVERAL | {"max_choices": None}))

    assert vote(play, "drink", ["water", "coffee", "tea"]).ending == "completed"


def test_length_is_counted_as_people_count_it_and_the_text_stays_out_of_the_view():
    play = vote(begin(poll(WORD | {"max_length": 2})), "word", "👨‍👩‍👧n\u0303")

    assert play.state.answers[0].text == "👨‍👩‍👧n\u0303"
    assert "👨" not in view(play).model_dump_json()


def test_each_question_is_answered_once_and_in_its_turn():
    fresh = begin(poll(DRINK, AGAIN))
    voted = vote(fresh, "drink", ["tea"])

    with pytest.raises(Refused, match="answer_first"):
        onward(fresh)
    with pytest.raises(Refused, match="already_voted"):
        vote(onward(voted), "drink", ["coffee"])
    for early in (fresh, voted):
        with pytest.raises(Refused, match="question_not_shown"):
            vote(early, "again", ["yes"])


def test_a_clock_runs_only_while_its_question_shows():
    waiting = begin(poll(DRINK | {"seconds": 10}, AGAIN, points_for_finishing=50))
    shown = onward(waiting, now=5000)
    late = moves.catch_up(game, shown, 99_000, Random())

    assert (waiting.deadline, view(waiting).question, shown.deadline) == (None, None, 15_000)
    with pytest.raises(Refused, match="too_late"):
        vote(late, "drink", ["tea"])
    ended = vote(onward(late), "again", ["no"])
    assert (ended.ending, ended.points) == ("timed_out", 10)


@pytest.mark.parametrize(("attempt", "points"), [(1, 10 + 75 + 50), (2, 0)])
def test_only_a_first_play_earns_points(attempt, points):
    scoring = {"points_per_question": 10, "points_for_finishing": 50, "speed_bonus": 100}
    settings = poll(DRINK | {"seconds": 20}, AGAIN | {"earns_points": False}, **scoring)

    play = vote(onward(begin(settings, attempt)), "drink", ["tea"], now=5000)
    play = vote(onward(play, now=60_000), "again", ["yes"], now=61_000)

    assert play.points == sum(answer.points for answer in play.state.answers) == points
    assert play.ended_at - play.started_at == 6000


@pytest.mark.parametrize(("order", "orders"), [("fixed", 1), ("shuffled", 6)])
def test_the_order_is_fixed_or_drawn_for_each_play(order, orders):
    settings = poll(DRINK, WORD, AGAIN, order=order)

    assert len({begin(settings, seed=seed).state.order for seed in range(60)}) == orders


@given(st.lists(st.sampled_from(["Sí", "si", "Año", "ano", "🙂"]), min_size=2, max_size=12))
def test_missing_ids_are_distinct_and_the_same_each_time(names):
    question = {"text": "?", "options": [{"text": name} for name in names]}
    settings = poll(question, question)

    assert len({each.id for each in settings.questions}) == 2
    assert len({option.id for option in settings.questions[0].options}) == len(names)
    assert poll(question, question) == settings == Settings(**settings.model_dump())


@pytest.mark.parametrize(
    ("questions", "restrictions", "code"),
    [
        ([DRINK, DRINK], {}, "id_repeated"),
        ([{"text": "Alone"}], {}, "too_few_options"),
        ([DRINK], {"networks": ["10.0.0.0/99"]}, "expected_network"),
        ([DRINK], {"countries": ["Colombia"]}, "expected_country"),
    ],
)
def test_bad_settings_say_what_is_wrong(questions, restrictions, code):
    with pytest.raises(ValidationError, match=code):
        poll(*questions, restrictions=restrictions)
