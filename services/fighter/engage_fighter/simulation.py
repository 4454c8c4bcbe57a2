"""The fight itself: one pure `step` for each tick, in integers.

Distances are in the arena's units, with `y` upwards from the floor. Times are in ticks.
"""

from typing import Literal, NamedTuple

from engage_fighter.controls import ATTACKS, JUMP, LEFT, QUICK, RIGHT, SHIELD

TICKS_PER_SECOND = 30
INTRO, OUTRO = 48, 60
WALL = 620
"""On either side of the centre."""
WALK, LEAP, GRAVITY, FRICTION = 14, 50, 4, 4
BODY_WIDTH, BODY_HEIGHT = 130, 190
FULL_SHIELD = 200

_START = 260
_SHOVE = 20
_CHEER_AT = 20
# An attack pressed this early still comes out, which forgives a slow network.
_BUFFER = 4

Move = Literal[
    "idle", "walk", "jump", "shield", "quick", "heavy", "hurt", "down", "dizzy", "out", "cheer"
]
Phase = Literal["intro", "fight", "outro", "over"]


class Attack(NamedTuple):
    wind_up: int
    active: int
    recovery: int
    reach: int
    damage: int
    wear: int
    """What blocking it costs a shield."""
    push: int
    lift: int
    leaves: Move

    @property
    def length(self) -> int:
        return self.wind_up + self.active + self.recovery


JAB = Attack(4, 2, 7, reach=215, damage=7, wear=30, push=24, lift=0, leaves="hurt")
KICK = Attack(12, 3, 14, reach=285, damage=17, wear=75, push=40, lift=22, leaves="down")
STRIKES: dict[Move, Attack] = {"quick": JAB, "heavy": KICK}
LENGTHS: dict[Move, int] = {
    "quick": JAB.length,
    "heavy": KICK.length,
    "hurt": 10,
    "down": 30,
    "dizzy": 45,
}
"""The moves that no key interrupts."""


class Terms(NamedTuple):
    rounds: int = 3
    round_seconds: int = 45
    health: int = 100


class Fighter(NamedTuple):
    x: int
    facing: int
    health: int
    y: int = 0
    rise: int = 0
    push: int = 0
    """Knock-back, which friction uses up."""
    move: Move = "idle"
    timer: int = 0
    """Ticks since the move began."""
    shield: int = FULL_SHIELD
    spent: bool = False
    """The attack under way has already struck."""
    queued: int = 0
    hits: int = 0
    blocks: int = 0
    kicks_in_a_row: int = 0
    """With no punch between them. It changes no blow; bots notice it."""


Pair = tuple[Fighter, Fighter]


class Fight(NamedTuple):
    terms: Terms
    fighters: Pair
    clock: int
    """Ticks left in the round."""
    tick: int = 0
    phase: Phase = "intro"
    timer: int = 0
    """Ticks since the phase began."""
    rounds: tuple[int | None, ...] = ()
    """The side that took each round so far, or None for a draw."""

    @property
    def wins(self) -> tuple[int, int]:
        return self.rounds.count(0), self.rounds.count(1)

    @property
    def leader(self) -> int | None:
        return _greater(*self.wins)


def begin(terms: Terms) -> Fight:
    pair = Fighter(-_START, 1, terms.health), Fighter(_START, -1, terms.health)
    return Fight(terms, pair, terms.round_seconds * TICKS_PER_SECOND)


def step(fight: Fight, inputs: tuple[int, int]) -> Fight:
    """The fight one tick later. Neither side goes first, so two blows can land together."""
    if fight.phase == "over":
        return fight
    live = fight.phase == "fight"
    one, two = fight.fighters
    keys = inputs if live else (0, 0)
    one, two = _apart(_fall(_act(one, keys[0], two.x)), _fall(_act(two, keys[1], one.x)))
    if live:
        one, two = _exchange(one, two)
    clock, tick, timer = fight.clock - live, fight.tick + 1, fight.timer + 1
    return _referee(Fight(fight.terms, (one, two), clock, tick, fight.phase, timer, fight.rounds))


def _greater(first: int, second: int) -> int | None:
    return None if first == second else int(second > first)


def _act(me: Fighter, keys: int, rival_x: int) -> Fighter:
    timer = me.timer + 1
    if me.move in ("out", "cheer"):
        return me._replace(timer=timer)
    if (left := LENGTHS.get(me.move, 0) - timer) > 0:
        return me._replace(timer=timer, queued=me.queued or (keys & ATTACKS) * (left <= _BUFFER))

    facing = me.facing if rival_x == me.x else 1 if rival_x > me.x else -1
    if attack := me.queued or keys & ATTACKS:
        strike: Move = "quick" if attack & QUICK else "heavy"
        kicks = me.kicks_in_a_row + 1 if strike == "heavy" else 0
        return me._replace(
            facing=facing, move=strike, timer=0, spent=False, queued=0, kicks_in_a_row=kicks
        )
    if keys & SHIELD:
        timer *= me.move == "shield"
        return _worn(me._replace(facing=facing, move="shield", timer=timer), 1)

    stride = WALK * (bool(keys & RIGHT) - bool(keys & LEFT))
    rise = LEAP if keys & JUMP and not me.y else me.rise
    move: Move = "jump" if me.y or rise else "walk" if stride else "idle"
    shield = min(FULL_SHIELD, me.shield + 1)
    timer *= move == me.move
    return me._replace(
        x=me.x + stride, facing=facing, rise=rise, move=move, timer=timer, shield=shield
    )


def _worn(me: Fighter, wear: int) -> Fighter:
    if me.shield > wear:
        return me._replace(shield=me.shield - wear)
    return me._replace(move="dizzy", timer=0, shield=FULL_SHIELD // 3)


def _inside(x: int) -> int:
    return max(-WALL, min(WALL, x))


def _fall(me: Fighter) -> Fighter:
    if not (me.y or me.rise or me.push) and abs(me.x) <= WALL:
        return me
    y = max(0, me.y + me.rise)
    push = max(0, me.push - FRICTION) if me.push > 0 else min(0, me.push + FRICTION)
    return me._replace(
        x=_inside(me.x + me.push), y=y, rise=me.rise - GRAVITY if y else 0, push=push
    )


def _apart(one: Fighter, two: Fighter) -> Pair:
    overlap = BODY_WIDTH - abs(two.x - one.x)
    if overlap <= 0 or abs(two.y - one.y) >= BODY_HEIGHT:
        return one, two
    way = one.facing if one.x == two.x else 1 if two.x > one.x else -1
    shove = way * min(_SHOVE, (overlap + 1) // 2)
    return one._replace(x=_inside(one.x - shove)), two._replace(x=_inside(two.x + shove))


def _landing(me: Fighter, rival: Fighter) -> Attack | None:
    attack = STRIKES.get(me.move)
    if attack is None or me.spent or not 0 <= me.timer - attack.wind_up < attack.active:
        return None
    within = 0 <= (rival.x - me.x) * me.facing <= attack.reach and abs(rival.y - me.y) < BODY_HEIGHT
    return attack if within and rival.move != "down" else None


def _exchange(one: Fighter, two: Fighter) -> Pair:
    first, second = _landing(one, two), _landing(two, one)
    if first:
        one, two = _blow(one, two, first)
    if second:
        two, one = _blow(two, one, second)
    return one, two


def _blow(striker: Fighter, target: Fighter, attack: Attack) -> Pair:
    push = attack.push * striker.facing
    if target.move == "shield":
        push = attack.push // 2 * striker.facing
        target = _worn(target._replace(push=push, blocks=target.blocks + 1), attack.wear)
    else:
        health = max(0, target.health - attack.damage)
        move, lift = (attack.leaves, attack.lift) if health else ("out", KICK.lift)
        target = target._replace(health=health, move=move, timer=0, push=push, rise=lift, queued=0)
        striker = striker._replace(hits=striker.hits + 1)
    # A cornered fighter cannot give way, so the striker does: nobody is pinned for a whole round.
    if target.x * striker.facing > WALL - BODY_WIDTH // 2:
        striker = striker._replace(push=-push)
    return striker._replace(spent=True), target


def _referee(fight: Fight) -> Fight:
    one, two = fight.fighters
    if fight.phase == "intro":
        return fight._replace(phase="fight", timer=0) if fight.timer >= INTRO else fight
    if fight.phase == "fight":
        if fight.clock and one.health and two.health:
            return fight
        rounds = (*fight.rounds, _greater(one.health, two.health))
        return fight._replace(phase="outro", timer=0, rounds=rounds)
    if fight.timer == _CHEER_AT and fight.rounds[-1] is not None:
        cheering = fight.fighters[fight.rounds[-1]]._replace(move="cheer", timer=0)
        return fight._replace(fighters=(one, cheering) if fight.rounds[-1] else (cheering, two))
    return _next_round(fight) if fight.timer >= OUTRO else fight


def _next_round(fight: Fight) -> Fight:
    first, second = fight.wins
    if (
        abs(first - second) > fight.terms.rounds - len(fight.rounds)
        or len(fight.rounds) == fight.terms.rounds
    ):
        return fight._replace(phase="over", timer=0)
    fresh = begin(fight.terms)
    one, two = (
        new._replace(hits=old.hits, blocks=old.blocks)
        for new, old in zip(fresh.fighters, fight.fighters, strict=True)
    )
    return fresh._replace(fighters=(one, two), tick=fight.tick, rounds=fight.rounds)
