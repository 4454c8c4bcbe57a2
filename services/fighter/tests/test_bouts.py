"""Presence, forfeits, the tape and the points, with no server."""

from collections import deque
from random import Random
from uuid import UUID

import pytest

from engage_chassis.contract.plays import Context
from engage_fighter import matches, rules
from engage_fighter.bouts import SILENCE, TO_ARRIVE, TO_RETURN, Bout
from engage_fighter.controls import EVERY_KEY, LEFT
from engage_fighter.matches import Setup
from engage_fighter.settings import Settings
from engage_fighter.simulation import INTRO, Terms

ANA, BETO, STRANGER = (UUID(int=number) for number in range(3))


def run(bout, ticks, *present, held=(0, 0)):
    for _ in range(ticks):
        for device in present:
            bout.hold(device, held)
        bout.tick()
    return bout


def under_way(devices=(ANA, BETO), bots=(None, None)):
    return run(Bout(Setup(Terms(), 1, bots), devices), INTRO, *devices)


def test_a_device_moves_only_its_own_side_and_never_a_bot():
    duel, against_bot = under_way(), under_way((ANA, ANA), (None, "easy"))
    before = duel.match.fight.fighters

    duel.hold(STRANGER, (LEFT, LEFT))
    duel.give_up(STRANGER)
    one, two = run(duel, 5, ANA, held=(LEFT, LEFT)).match.fight.fighters
    run(against_bot, 30, ANA, held=(0, LEFT))

    assert (one.x < before[0].x, two.x) == (True, before[1].x)
    assert against_bot.match == run(under_way((ANA, ANA), (None, "easy")), 30, ANA).match


def test_a_fight_pauses_for_a_dropped_player_and_goes_on_when_they_return():
    bout = under_way()
    bout.drop(BETO)

    run(bout, TO_RETURN - 1, ANA)
    assert (bout.match.fight.tick, bout.seconds_to_return) == (INTRO, 1)
    run(bout, 1, ANA, BETO)
    assert (bout.match.fight.tick, bout.seconds_to_return) == (INTRO + 1, None)


def test_one_who_falls_silent_for_good_forfeits():
    verdict = run(under_way(), SILENCE + TO_RETURN, BETO).verdict

    assert (verdict.forfeited_by, verdict.winner) == (0, 1)


def test_dropping_again_and_again_runs_out_of_time():
    bout = under_way()
    for _ in range(3):
        run(bout, 5, ANA, BETO).drop(BETO)
        run(bout, TO_RETURN // 2, ANA)

    assert bout.verdict.forfeited_by == 1


def test_a_fight_with_nobody_to_blame_is_void():
    never_came = run(Bout(Setup(Terms(), 1, (None, None)), (ANA, BETO)), TO_ARRIVE, ANA)
    both_left = run(under_way(), SILENCE + TO_RETURN)
    one_keyboard = run(under_way((ANA, ANA)), SILENCE + TO_RETURN)
    outage = under_way()
    outage.drop(BETO)
    outage.excuse()

    for bout in (never_came, both_left, one_keyboard, run(outage, TO_RETURN, ANA)):
        assert (bout.ended, bout.verdict) == (True, None)


@pytest.mark.parametrize("bots", [(None, None), (None, "medium"), ("hard", "easy")])
def test_the_seed_and_the_tape_replay_to_the_same_end(bots):
    random, setup = Random(3), Setup(Terms(3, 10, 40), 99, bots)
    bout = Bout(setup, (ANA, ANA))
    while not bout.ended:
        held = random.randint(0, EVERY_KEY), random.randint(0, EVERY_KEY)
        run(bout, random.randint(0, 9), ANA, held=held)

    (end,) = deque(matches.play(setup, matches.unwind(bout.verdict.tape)), maxlen=1)

    assert (end.phase, end) == ("over", bout.verdict.fight)


@pytest.mark.parametrize(
    ("result", "gave_up", "earned", "points", "capped"),
    [
        ("won", False, 0, 60, False),
        ("drew", False, 0, 10, False),
        ("lost", False, 0, 10, False),
        ("lost", True, 0, 0, False),
        ("won", False, 75, 25, True),
        ("won", False, 140, 0, True),
    ],
)
def test_points_are_for_fighting_and_winning_up_to_the_cap(result, gave_up, earned, points, capped):
    ctx = Context(
        Settings(title="Lucha", daily_cap=100), 9000, Random(), 0, shared=rules.Today(earned)
    )
    outcome = rules.Outcome(
        side=0,
        character="robot",
        result=result,
        rounds_won=1,
        rounds_lost=1,
        hits=3,
        duration_ms=5000,
        gave_up=gave_up,
    )

    step = rules.act(rules.Visit(), outcome, ctx)

    assert (sum(award.points for award in step.awards), step.state.capped) == (points, capped)
