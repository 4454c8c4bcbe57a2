from dataclasses import replace
from random import Random
from uuid import UUID

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from engage_chassis.contract.plays import Owner, Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import moves
from engage_memory.game import game
from engage_memory.rules import Choose, Flip
from engage_memory.settings import Settings

SOMEONE = Owner(UUID(int=1), 1, UUID(int=2), UUID(int=3), "Ana", preview=False)
TWO_LEVELS = {"hard": {"enabled": True, "pairs": 4, "seconds": 30, "points_per_pair": 7}}
seeds = st.integers(0, 2**32)


def link(number):
    return f"/api/v1/hub/media/{number:064x}.png"


def blank(easy=None, others=None, **given):
    """Unless told otherwise three pairs in order, so that card n goes with card n + 3."""
    levels = {"easy": {"enabled": True, "pairs": 3, **(easy or {})}, **(others or {})}
    settings = Settings.model_validate({"title": "M", "shuffle": False, "levels": levels, **given})
    return Play(UUID(int=4), SOMEONE, settings, started_at=0)


def begun(*levels, seed=0, **given):
    return moves.begin(game, blank(*levels, **given), Random(seed))


def flip(play, *cards, at=1):
    for card in cards:
        play = moves.act(game, play, Flip(type="flip", card=card), at, Random(0))
    return play


def choose(play, level, at=1):
    return moves.act(game, play, Choose(type="choose", level=level), at, Random(0))


def seen(play):
    return game.view(play.state, play.context(0, Random(0)))


def open_cards(play):
    return {place for place, picture in enumerate(seen(play).cards) if picture}


def test_a_match_stays_face_up_and_cannot_be_scored_twice():
    matched = flip(begun(), 0, 3, 1)

    assert (open_cards(matched), matched.points) == ({0, 1, 3}, 10)
    with pytest.raises(Refused, match="card_already_face_up"):
        flip(matched, 0)


def test_a_double_tap_is_not_a_pair():
    with pytest.raises(Refused, match="card_already_face_up"):
        flip(begun(), 0, 0)


@pytest.mark.parametrize("third", [0, 1, 2])
def test_the_next_card_closes_a_miss_even_if_it_was_part_of_it(third):
    missed = flip(begun(), 0, 1)

    assert (open_cards(missed), missed.points) == ({0, 1}, 0)
    assert open_cards(flip(missed, third)) == {third}


@pytest.mark.parametrize("card", [-1, 6])
def test_a_card_off_the_board_is_refused(card):
    with pytest.raises(Refused, match="card_not_found"):
        flip(begun(), card)


@pytest.mark.parametrize(("timer", "points"), [(True, 30 + 50 + 2 * 49), (False, 30 + 50)])
def test_finishing_earns_its_points_and_with_a_timer_each_whole_second_left(timer, points):
    play = begun({"seconds": 60, "points_per_second": 2}, timer=timer)
    won = flip(play, 0, 3, 1, 4, 2, 5, at=10_500)

    assert play.deadline == (60_000 if timer else None)
    assert (won.ending, won.points) == ("completed", points)


def test_time_running_out_keeps_the_pairs_found_and_shows_no_others():
    late = moves.catch_up(game, flip(begun({"seconds": 60}), 0, 3), 60_000, Random(0))

    assert (late.ending, late.points, open_cards(late)) == ("timed_out", 10, {0, 3})


def test_the_last_turn_ends_the_play_and_can_still_win_it():
    play = flip(begun({"turns": 3}), 0, 3, 1, 4)
    wasted = flip(begun({"turns": 3}), 0, 1, 0, 3, 1)

    assert flip(play, 2, 5).ending == "completed"
    assert (wasted.ending, flip(wasted, 4).ending) == (None, "out_of_turns")


def test_with_several_levels_the_board_points_and_clock_follow_the_choice():
    waiting = begun(None, TWO_LEVELS)
    dealt = choose(waiting, "hard", at=5_000)

    assert [offer.name for offer in seen(waiting).offers] == ["easy", "hard"]
    assert (waiting.deadline, dealt.started_at, dealt.deadline) == (None, 5_000, 35_000)
    assert (len(seen(dealt).cards), flip(dealt, 0, 4).points) == (8, 7)


def test_a_level_is_chosen_once_from_those_offered_before_any_flip():
    waiting = begun(None, TWO_LEVELS)

    with pytest.raises(Refused, match="choose_a_level_first"):
        flip(waiting, 0)
    with pytest.raises(Refused, match="level_not_offered"):
        choose(waiting, "medium")
    with pytest.raises(Refused, match="level_already_chosen"):
        choose(choose(waiting, "hard"), "easy")


def test_two_images_that_belong_together_are_a_pair():
    faces = [{"image": link(n), "partner": link(n + 10), "partner_name": "B"} for n in range(3)]
    view = seen(flip(begun(faces=faces), 1, 4))

    assert [view.cards[place].source for place in view.matched] == [link(1), link(11)]
    assert view.cards[4].name == "B"


@given(seeds, st.integers(2, 32))
def test_a_deal_has_each_of_its_pictures_twice(seed, pairs):
    play = begun({"pairs": pairs}, shuffle=True, seed=seed)
    dealt = [card.pair for card in play.state.cards]

    assert {dealt.count(pair) for pair in dealt} == {2}
    assert len(seen(play).preload) == pairs


def test_shuffled_deals_differ_and_ordered_ones_do_not():
    def layouts(shuffle):
        return {begun({"pairs": 32}, shuffle=shuffle, seed=seed).state for seed in range(20)}

    assert (len(layouts(True)), len(layouts(False))) == (20, 1)


@given(seeds, st.integers(2, 8))
def test_a_view_is_the_same_however_the_hidden_cards_lie(seed, pairs):
    random = Random(seed)
    faces = [{"image": link(n), "partner": link(n + 10)} for n in range(10)]
    for play, _ in moves.by_bot(game, blank({"pairs": pairs}, shuffle=True, faces=faces), random):
        board = play.state
        cards = list(board.cards)
        hidden = [at for at in range(len(cards)) if at not in board.face_up + board.matched]
        for place, other in zip(hidden, random.sample(hidden, len(hidden)), strict=True):
            cards[place] = board.cards[other]

        assert seen(replace(play, state=replace(board, cards=tuple(cards)))) == seen(play)
        assert len(open_cards(play) - set(board.matched)) <= 2


def test_the_bot_finishes_with_more_turns_than_pairs_and_far_fewer_than_by_chance():
    for seed in range(10):
        *_, (play, _) = moves.by_bot(game, blank({"pairs": 10}, shuffle=True), Random(seed))

        assert play.ending == "completed"
        assert 10 < play.state.turns < 60


@pytest.mark.parametrize(
    ("given", "field", "code"),
    [
        ({"easy": {"enabled": False}}, "levels", "no_level_enabled"),
        ({"easy": {"pairs": 33}}, "levels.easy.pairs", "less_than_equal"),
        ({"easy": {"turns": 2}}, "levels.easy.turns", "too_few_turns"),
        ({"easy": {"pairs": 32, "columns": 6}}, "levels.easy.columns", "grid_does_not_fit"),
        ({"faces": [{"image": link(n)} for n in (1, 2)]}, "faces", "too_few_faces"),
        ({"faces": [{"image": link(n)} for n in (1, 2, 1)]}, "faces", "image_in_two_pairs"),
    ],
)
def test_settings_that_cannot_be_played_name_their_field(given, field, code):
    with pytest.raises(ValidationError) as refusal:
        blank(**given)

    assert [(".".join(e["loc"]), e["type"]) for e in refusal.value.errors()] == [(field, code)]
