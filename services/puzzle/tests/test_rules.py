from dataclasses import replace
from random import Random
from uuid import UUID

import pytest
from pydantic import TypeAdapter, ValidationError

from engage_chassis.contract.plays import Owner, Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import moves
from engage_puzzle import rules
from engage_puzzle.game import game
from engage_puzzle.settings import Settings

ID = UUID(int=1)
ACTIONS = TypeAdapter(rules.Action)
LEVEL = {"enabled": True, "columns": 2, "rows": 2, "seconds": 60}


def act(play, now=0, shared=None, seed=0, **action):
    play = moves.catch_up(game, play, now, Random(0))
    return moves.act(game, play, ACTIONS.validate_python(action), now, Random(seed), shared)


def dealt(looks=(0, 1, 2, 3), seed=0, **given):
    settings = Settings.model_validate({"title": "T", "levels": {"easy": LEVEL}, **given})
    cut = replace(rules.imagine(settings).by_level["easy"], pieces=tuple("abcd"), looks=looks)
    play = moves.begin(game, Play(ID, Owner(ID, 1, ID, ID, "Ana", False), settings, 0), Random(0))
    return act(play, 0, rules.Cuts({"easy": cut}), seed, type="choose", level="easy")


def solving(**given):
    return act(dealt(look_seconds=0, **given), type="look")


def drop(play, home, cell, now=0, **offset):
    return act(play, now, type="place", piece=play.state.homes.index(home), cell=cell, **offset)


def test_the_clock_starts_when_the_look_ends_and_no_piece_moves_before():
    looking = act(dealt(look_seconds=5), 9000, type="look")

    with pytest.raises(Refused, match="out_of_step"):
        drop(looking, 0, 0, now=13_999)
    with pytest.raises(Refused, match="out_of_step"):
        act(looking, 10_000, type="look")
    waited, hurried = drop(looking, 0, 0, now=20_000), act(looking, 10_000, type="begin")
    assert (waited.started_at, waited.deadline) == (14_000, 74_000)
    assert (hurried.started_at, hurried.deadline) == (10_000, 70_000)


def test_finishing_stops_the_clock_and_pays_for_pieces_completion_and_time():
    play = solving()
    for cell in range(4):
        play = drop(play, cell, cell, now=20_500)

    assert (play.ending, play.deadline, play.state.left_ms) == ("completed", None, 39_500)
    assert play.points == 4 * 10 + 50 + 39


@pytest.mark.parametrize(
    ("mode", "offset", "verdict"),
    [
        ("snap", {"dx": 0.7, "dy": -0.7}, "placed"),
        ("snap", {"dy": 0.8}, "imprecise"),
        ("precision", {"dx": -0.1, "dy": 0.1}, "placed"),
        ("precision", {"dx": -0.11}, "imprecise"),
        ("precision", {"dy": 0.11}, "imprecise"),
    ],
)
def test_a_piece_must_fall_within_its_modes_tolerance(mode, offset, verdict):
    play = drop(solving(mode=mode, tolerance=10), 1, 1, **offset)

    assert (play.state.verdict, play.points) == (verdict, 10 * (verdict == "placed"))


def test_pieces_that_look_the_same_are_interchangeable_and_no_others():
    play = solving(looks=(0, 0, 2, 3))

    assert drop(play, 2, 0).state.filled == ()
    swapped = drop(drop(play, 0, 1), 1, 0)
    assert swapped.state.filled == (1, 0)
    assert game.view(swapped.state, swapped.context(0, Random(0))).jigsaw.cells[:2] == ["a", "b"]


def test_a_placed_piece_is_locked_and_its_cell_taken():
    play = drop(solving(looks=(0, 0, 2, 3)), 0, 0)

    with pytest.raises(Refused, match="piece_already_placed"):
        drop(play, 0, 1)
    with pytest.raises(Refused, match="cell_taken"):
        drop(play, 1, 0)


def test_a_penalty_in_points_stops_at_zero():
    play, scores = drop(solving(penalty="points", penalty_amount=7), 0, 0), []
    for _ in range(3):
        play = drop(play, 1, 2)
        scores.append(play.points)

    assert scores == [3, 0, 0]


def test_a_penalty_in_seconds_moves_the_deadline_and_may_end_the_play():
    once = drop(solving(penalty="seconds", penalty_amount=25), 1, 2)
    twice = drop(once, 1, 2, now=10_000)

    assert once.deadline == 35_000
    assert (twice.ending, twice.state.left_ms) == ("timed_out", 0)


def test_giving_up_keeps_the_pieces_points_and_earns_no_bonus():
    play = act(drop(solving(), 0, 0), 1000, type="give_up")

    assert (play.ending, play.points, play.state.left_ms) == ("gave_up", 10, 59_000)


def test_any_piece_may_come_anywhere_in_the_order():
    plays = [dealt(seed=seed) for seed in range(60)]
    views = [game.view(play.state, play.context(0, Random(0))) for play in plays]

    orders = {(at, piece.image) for view in views for at, piece in enumerate(view.jigsaw.pieces)}
    assert len(orders) == 16
    assert all(view.jigsaw.cells == [None] * 4 for view in views)


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ({"source": "pieces"}, "wrong_piece_count"),
        ({"penalty": "seconds", "levels": {"easy": LEVEL | {"seconds": None}}}, "penalty_needs"),
        ({"levels": {"easy": LEVEL | {"enabled": False}}}, "no_level_enabled"),
    ],
)
def test_settings_that_cannot_be_played_are_refused(given, code):
    with pytest.raises(ValidationError, match=code):
        Settings.model_validate({"title": "T", **given})
