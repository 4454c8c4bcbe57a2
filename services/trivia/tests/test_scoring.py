"""Drawing questions, points and places."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engage_chassis.contract.refusals import Refused
from engage_questions.single import Single
from engage_trivia.asking import draw, points_for
from engage_trivia.live.scores import Mark, Scoreboard
from engage_trivia.settings import Asking
from services.trivia.tests.games import RIGHT, question

POOL = [Single.model_validate(question(number, lock_order=number == 0)) for number in range(12)]
LIMIT = 15_000


@given(st.integers(1, len(POOL)), st.integers())
def test_a_draw_repeats_nothing_and_keys_follow_their_options(count, seed):
    drawn = draw(POOL, count, Asking(), Random(seed))

    assert len({each.text for each in drawn}) == len(drawn) == count
    for each in drawn:
        assert [each.options[at].text for at in each.key().right] == [RIGHT]
        assert not each.lock_order or each == POOL[0]


def test_any_question_may_come_first_and_its_key_may_be_anywhere():
    firsts = [draw(POOL, 1, Asking(), Random(seed))[0] for seed in range(200)]

    assert {each.text for each in firsts} == {each.text for each in POOL}
    assert {each.key().right[0] for each in firsts} == {0, 1, 2, 3}


def test_more_questions_than_there_are_is_refused():
    with pytest.raises(Refused, match="not_enough_questions"):
        draw(POOL, 13, Asking(), Random(0))


@given(st.integers(0, 1000), st.integers(0, 50), st.integers(0, 20_000), st.integers(0, 9))
def test_bonuses_add_to_right_answers_only(speed, run, elapsed, streak):
    rules = Asking(speed_bonus=speed, streak_bonus=run)
    exact = 5 + Fraction(speed * max(0, LIMIT - elapsed), LIMIT) + run * min(streak, 5)

    assert abs(points_for(POOL[1], rules, 1, elapsed, streak) - exact) <= Fraction(1, 2)
    assert points_for(POOL[1], rules, 0, elapsed, streak) == 0
    assert points_for(POOL[1], Asking(), 1, elapsed, streak) == 5


answers = st.dictionaries(st.sampled_from("abcd"), st.tuples(st.booleans(), st.integers(0, LIMIT)))


@given(st.lists(st.tuples(answers, st.booleans()), min_size=1, max_size=6))
def test_places_go_by_points_then_time_over_the_questions_that_count(rounds):
    board = Scoreboard()
    for player in "dcba":
        board.seat(player, player)
    for given_, voided in rounds:
        marks = [Mark(who, 0, right, 5 * right, ms) for who, (right, ms) in given_.items()]
        board.count(marks, LIMIT, voided=voided)

    def line(who):
        own = [given_.get(who, (False, LIMIT)) for given_, voided in rounds if not voided]
        streak = len("".join("x" if right else " " for right, _ in own).split(" ")[-1])
        return -5 * sum(right for right, _ in own), sum(ms for _, ms in own), who, streak

    standings = [(-s.points, s.time_ms, s.player, s.streak) for s in board.ranked]
    assert standings == sorted(map(line, "abcd"))
    assert [score.place for score in board.ranked] == [1, 2, 3, 4]
