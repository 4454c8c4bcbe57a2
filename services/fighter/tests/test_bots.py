"""Seeded tournaments."""

from collections import Counter, deque
from hashlib import sha256
from itertools import cycle, repeat

import pytest

from engage_fighter import bots, matches
from engage_fighter.controls import HEAVY, JUMP, LEFT, QUICK, RIGHT, SHIELD
from engage_fighter.matches import Setup
from engage_fighter.simulation import Terms, begin


def winner(seed, levels, pressed=None):
    fights = matches.play(Setup(Terms(), seed, levels), pressed or repeat((0, 0)))
    return deque(fights, maxlen=1)[0].leader


@pytest.mark.parametrize("pair", [("hard", "medium"), ("medium", "easy")])
def test_the_harder_level_wins_a_tournament_from_either_side(pair):
    wins = Counter()
    for seed in range(12):
        levels = pair if seed % 2 else pair[::-1]
        if (side := winner(seed, levels)) is not None:
            wins[levels[side]] += 1

    assert wins[pair[0]] >= 10


@pytest.mark.parametrize("key", [LEFT, RIGHT, JUMP, QUICK, HEAVY, SHIELD])
def test_holding_or_mashing_one_key_does_not_beat_the_hardest(key):
    for rest in (0, 3, 8):
        assert winner(key + rest, (None, "hard"), cycle([(key, 0)] + [(0, 0)] * rest)) == 1


@pytest.mark.parametrize("rhythm", [13, 14, 15, 20, 40])
def test_walking_at_the_hardest_while_mashing_the_kick_takes_no_round(rhythm):
    for seed in range(6):
        match = matches.begin(Setup(Terms(rounds=1), seed, (None, "hard")))
        while not (fight := match.fight).rounds:
            forwards = RIGHT if fight.fighters[1].x > fight.fighters[0].x else LEFT
            match = matches.advance(match, (forwards | HEAVY * (fight.tick % rhythm == 0), 0))

        assert fight.rounds == (1,)


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("rest", [0, 4])
def test_standing_and_kicking_beats_no_level(level, rest):
    kicks = [(HEAVY, 0)] + [(0, 0)] * rest

    assert [winner(seed, (None, level), cycle(kicks)) for seed in range(3)] == [1, 1, 1]


def test_a_beginner_who_walks_and_mixes_blows_can_beat_the_easiest():
    keys = [RIGHT] * 10 + [QUICK] + [RIGHT] * 15 + [HEAVY] + [0] * 20

    winners = [winner(seed, (None, "easy"), cycle((key, 0) for key in keys)) for seed in range(6)]

    assert winners.count(0) >= 4


def test_a_change_to_how_fights_go_raises_the_edition():
    """If this fails, stored tapes replay as other fights: raise `EDITION`, and add its digest."""
    digests = {1: "04ab383f853f9871", 2: "7346c53457e10bf9"}
    keys = [RIGHT] * 20 + [JUMP, QUICK] + [SHIELD] * 40 + [HEAVY] * 120 + [LEFT] * 9
    seen = [
        [(body.x, body.y, body.move, body.health, body.shield) for body in fight.fighters]
        for level in bots.SKILLS
        for fight in matches.play(Setup(Terms(), 7, (None, level)), cycle((k, 0) for k in keys))
    ]

    assert sha256(repr(seen).encode()).hexdigest()[:16] == digests[matches.EDITION]


@pytest.mark.parametrize("level", bots.SKILLS)
def test_a_bot_sees_an_opening_only_after_its_delay(level):
    calm = begin(Terms())._replace(phase="fight")
    me, rival = calm.fighters
    calm = calm._replace(fighters=(me, rival._replace(x=me.x + 250)))
    opening = calm._replace(fighters=(me, calm.fighters[1]._replace(move="dizzy")))

    def choices(ticks_ago):
        past = [calm] * bots.MEMORY + [opening] * ticks_ago
        return [bots.keys(level, 0, seed, past) for seed in range(100)]

    delay = bots.SKILLS[level].delay
    assert choices(delay) == choices(0) != choices(delay + 1)
