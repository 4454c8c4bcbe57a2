"""The controls and the fight, with no server."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engage_fighter import controls
from engage_fighter.controls import EVERY_KEY, HEAVY, JUMP, LEFT, QUICK, RIGHT, SHIELD, Pad
from engage_fighter.simulation import (
    BODY_WIDTH,
    FULL_SHIELD,
    INTRO,
    JAB,
    KICK,
    OUTRO,
    TICKS_PER_SECOND,
    WALK,
    WALL,
    Terms,
    begin,
    step,
)


def facing_off(gap=600, at=0, **terms):
    """The first tick of a round, with the first fighter at `at`."""
    fight = begin(Terms(**terms))
    one, two = fight.fighters
    return fight._replace(phase="fight", fighters=(one._replace(x=at), two._replace(x=at + gap)))


def run(fight, ticks, first=0, second=0):
    for _ in range(ticks):
        fight = step(fight, (first, second))
    return fight


def played(*ticks):
    """The first fighter after each tick. Each argument is the keys held in turn before one."""
    fight, pad, seen = facing_off(), Pad(), []
    for changes in ticks:
        for held in changes:
            pad = controls.press(pad, held)
        keys, pad = controls.read(pad)
        fight = step(fight, (keys, 0))
        seen.append(fight.fighters[0])
    return seen


def waiting(ticks):
    return [[]] * ticks


def moves(seen):
    return {fighter.move for fighter in seen}


def test_opposite_keys_held_together_mean_no_movement():
    seen = played([RIGHT], [RIGHT | LEFT], [], [LEFT])

    assert [fighter.x for fighter in seen] == [WALK, WALK, WALK, 0]


@pytest.mark.parametrize(("key", "airborne"), list(product([SHIELD, QUICK, HEAVY], [0, JUMP])))
def test_a_shield_or_an_attack_stops_movement(key, airborne):
    seen = played([RIGHT | airborne], [RIGHT | key], *waiting(8))

    assert {fighter.x for fighter in seen} == {WALK}


@pytest.mark.parametrize(("first", "move"), [(QUICK, "quick"), (HEAVY, "heavy")])
@pytest.mark.parametrize("same_tick", [True, False])
def test_of_two_attack_keys_only_the_first_acts(first, move, same_tick):
    presses = [[first, QUICK | HEAVY]] if same_tick else [[first], [QUICK | HEAVY]]
    second_alone = [(QUICK | HEAVY) - first]

    seen = played(*presses, *waiting(3), second_alone, *waiting(40))

    assert moves(seen) == {move, "idle"}


def test_two_attacks_tapped_within_one_tick_are_the_first():
    assert moves(played([HEAVY, 0, QUICK, 0], *waiting(40))) == {"heavy", "idle"}


def test_the_second_attack_key_works_once_pressed_again():
    seen = played([QUICK, QUICK | HEAVY], [0], *waiting(JAB.length), [HEAVY])

    assert seen[-1].move == "heavy"


@pytest.mark.parametrize(
    ("key", "move"),
    [(RIGHT, "walk"), (JUMP, "jump"), (QUICK, "quick"), (HEAVY, "heavy"), (SHIELD, "shield")],
)
def test_a_tap_shorter_than_a_tick_counts_once(key, move):
    seen = played([key, 0], *waiting(40))

    assert (seen[0].move, seen[-1].move) == (move, "idle")


def test_releasing_every_key_at_once_stops_the_fighter():
    seen = played([RIGHT], [0], *waiting(5))

    assert (seen[-1].x, seen[-1].move) == (WALK, "idle")


@pytest.mark.parametrize("hertz", [60, 144])
def test_a_second_of_walking_is_as_long_however_often_the_keys_are_reported(hertz):
    ticks = [[LEFT] * (hertz // TICKS_PER_SECOND)] * TICKS_PER_SECOND

    assert played(*ticks)[-1].x == -WALK * TICKS_PER_SECOND


def test_an_attack_pressed_just_before_recovering_comes_out():
    seen = played([QUICK, 0], *waiting(JAB.length - 3), [HEAVY, 0], *waiting(3))

    assert seen[-1].move == "heavy"


@pytest.mark.parametrize(("key", "attack"), [(QUICK, JAB), (HEAVY, KICK)])
def test_an_attack_winds_up_strikes_once_knocks_back_and_recovers(key, attack):
    wound = run(step(facing_off(attack.reach), (key, 0)), attack.wind_up - 1)
    struck = run(wound, 1)
    recovering = run(struck, attack.active + attack.recovery - 1, LEFT)

    assert wound.fighters[1].health == 100
    assert struck.fighters[1].move == attack.leaves
    assert recovering.fighters[1].health == 100 - attack.damage
    assert recovering.fighters[1].x > attack.reach
    assert (recovering.fighters[0].x, run(recovering, 1, LEFT).fighters[0].x) == (0, -WALK)
    assert run(facing_off(attack.reach + 1), attack.length, key).fighters[1].health == 100


def test_a_punch_interrupts_a_kick_that_is_winding_up():
    one, two = run(step(facing_off(150), (QUICK, HEAVY)), KICK.length).fighters

    assert (one.health, two.health) == (100, 100 - JAB.damage)


def test_a_shield_takes_the_blow_wears_down_breaks_and_recovers():
    fight = run(facing_off(200, at=WALL - 200), KICK.wind_up + 1, HEAVY, SHIELD)
    guard = fight.fighters[1]
    assert (guard.health, guard.blocks) == (100, 1)
    assert guard.shield < FULL_SHIELD - KICK.wear

    broken = run(fight, guard.shield, 0, SHIELD)
    assert broken.fighters[1].move == "dizzy"
    assert run(broken, 2 * FULL_SHIELD).fighters[1].shield == FULL_SHIELD


def test_fighters_cannot_walk_through_each_other_but_can_jump_over():
    one, two = run(facing_off(300), 30, RIGHT, LEFT).fighters
    assert two.x - one.x >= BODY_WIDTH

    one, two = run(run(facing_off(BODY_WIDTH), 1, RIGHT | JUMP), 30, RIGHT).fighters
    assert one.x > two.x
    assert (one.facing, two.facing) == (-1, 1)


def test_keys_do_nothing_before_the_round_begins():
    fight = run(begin(Terms()), INTRO, RIGHT, HEAVY)

    assert (fight.phase, fight.fighters[0].x) == ("fight", begin(Terms()).fighters[0].x)


def after_rounds(*winners):
    fight = facing_off(health=1)
    for winner in winners:
        assert fight.phase != "over"
        fight = fight._replace(phase="fight", fighters=facing_off(150, health=1).fighters)
        fight = run(fight, JAB.wind_up + 1, QUICK * (winner != 1), QUICK * (winner != 0))
        fight = run(fight, OUTRO)
    return fight


@pytest.mark.parametrize(
    ("rounds", "winner"),
    [((0, 0), 0), ((0, 1, 1), 1), ((0, 1, None), None), ((None, None, 0), 0), ((None,) * 3, None)],
)
def test_a_fight_is_the_best_of_three_and_a_double_knock_out_is_a_draw(rounds, winner):
    fight = after_rounds(*rounds)

    assert (fight.phase, fight.rounds, fight.leader) == ("over", rounds, winner)


@pytest.mark.parametrize(("key", "winner"), [(QUICK, 0), (0, None)])
def test_when_time_runs_out_the_healthier_fighter_takes_the_round(key, winner):
    fight = step(facing_off(150, round_seconds=3), (key, 0))

    assert run(fight, 3 * TICKS_PER_SECOND - 2).rounds == ()
    assert run(fight, 3 * TICKS_PER_SECOND - 1).rounds == (winner,)


def mirrored(keys):
    return keys & ~(LEFT | RIGHT) | LEFT * bool(keys & RIGHT) | RIGHT * bool(keys & LEFT)


KEYS = st.sampled_from([LEFT, RIGHT, LEFT | JUMP, RIGHT | JUMP]) | st.integers(0, EVERY_KEY)


@settings(max_examples=60)
@given(st.lists(st.tuples(KEYS, KEYS, st.integers(1, 25)), min_size=10, max_size=30))
def test_any_keys_keep_the_fight_in_bounds_and_neither_side_has_an_edge(runs):
    fight = mirror = facing_off(300, at=-150, health=30)
    for first, second, ticks in runs:
        fight = run(fight, ticks, first, second)
        mirror = run(mirror, ticks, mirrored(second), mirrored(first))

        for me, twin in zip(fight.fighters, reversed(mirror.fighters), strict=True):
            assert (me.x, me.y, me.health, me.move) == (-twin.x, twin.y, twin.health, twin.move)
            assert type(me.x) is int
            assert abs(me.x) <= WALL
            assert min(me.y, me.health, me.shield) >= 0
