"""The rules as the manual words them, sharing no code with the service; and random input."""

from collections import defaultdict
from datetime import UTC, datetime, time, timedelta
from fractions import Fraction
from math import floor, inf
from uuid import UUID
from zoneinfo import ZoneInfo

GAMES = ("quiz", "pairs", "darts")
ALWAYS = (datetime(1990, 1, 1, tzinfo=UTC), datetime(2990, 1, 1, tzinfo=UTC))
HALF = Fraction(1, 2)


def random_awards(dice, start, people, count):
    """Few distinct values, so that every step of the tie rule gets to decide."""
    ids = [str(UUID(int=dice.getrandbits(128))) for _ in range(people)]
    awards = []
    for n in range(count):
        game, activity = dice.randrange(3), dice.randrange(2)
        award = {
            "id": f"award-{n:04}",
            "participant_id": dice.choice(ids),
            "game": GAMES[game],
            "points": dice.choice([0, 5, 10, 10, 15, -5]),
            "occurred_at": start + timedelta(hours=11 * dice.randrange(20), microseconds=n),
            "completed": dice.random() < 0.5,
            "answered_all": dice.random() < 0.2,
        }
        if game < 2:
            award["activity_id"] = str(UUID(int=10 * game + activity + 1))
            award["play_id"] = str(UUID(int=100 * game + 10 * activity + dice.randrange(3)))
        if dice.random() < 0.2:
            award["duration_ms"] = dice.choice([0, 500])
        awards.append(award)
    return awards + [
        {
            **{key: award[key] for key in ("participant_id", "game")},
            "id": f"{award['id']}:back",
            "reverses": award["id"],
            "points": -award["points"],
            "occurred_at": start + timedelta(days=30),
        }
        for award in dice.sample(awards, count // 6)
    ]


def random_settings(dice, start):
    def maybe(value):
        return value if dice.random() < 0.6 else None

    days = [start.date() + timedelta(days=n) for n in dice.sample(range(9), dice.randrange(3))]
    return {
        "games": [
            {
                "game": game,
                "counted": dice.random() < 0.85,
                "weight": dice.choice([100, 100, 30, 25, 0]),
                "cap": dice.choice([None, None, 10, 30]),
                "repeats": dice.choice(["best", "first", "sum"]),
            }
            for game in GAMES
        ],
        "multipliers": {
            "days": [{"day": str(day), "factor": dice.choice([0, 1.15, 2])} for day in days],
            "streaks": [{"days": n, "factor": n / 2 + 0.1} for n in (3, 2) if dice.random() < 0.5],
            "completion": dice.choice([1, 1.5]),
        },
        "bonuses": {
            "answered_all": maybe({"points": 3}),
            "first_to_finish": maybe({"count": 2, "points": 7}),
            "weekly_top": maybe({"count": 2, "points": 11}),
        },
    }


def recount(awards, settings, zone, span=ALWAYS, required=()):
    """Rows of participant, total, points per game and time, best first. All weeks have ended."""
    undone = {award.get("reverses") for award in awards}
    awards = sorted((a for a in awards if "reverses" not in a), key=lambda a: a["occurred_at"])
    standing = [a for a in awards if a["id"] not in undone]
    bonuses = _bonuses_of_activities(standing, settings)
    if prize := settings["bonuses"].get("weekly_top"):
        weekly = []
        for week in {_week(a["occurred_at"], zone) for a in awards}:
            rows = _board(awards, standing, bonuses, settings, zone, week, required)
            last = week[1] - timedelta(microseconds=1)
            weekly += [(r[0], last, prize["points"]) for r in rows[: prize["count"]] if r[1] > 0]
        bonuses += weekly
    return _board(awards, standing, bonuses, settings, zone, span, required)


def _day(moment, zone):
    return moment.astimezone(ZoneInfo(zone)).date()


def _week(moment, zone):
    monday = _day(moment, zone) - timedelta(days=_day(moment, zone).weekday())
    ends = (monday, monday + timedelta(days=7))
    return tuple(datetime.combine(end, time(), ZoneInfo(zone)).astimezone(UTC) for end in ends)


def _bonuses_of_activities(standing, settings):
    counted = {rule["game"] for rule in settings["games"] if rule["counted"]}
    found = []
    for name, mark in (("answered_all", "answered_all"), ("first_to_finish", "completed")):
        bonus, winners = settings["bonuses"].get(name), defaultdict(list)
        for award in (a for a in standing if bonus and a[mark] and a["game"] in counted):
            so_far = winners[award["game"], award.get("activity_id")]
            if award["participant_id"] not in so_far and len(so_far) < bonus.get("count", inf):
                so_far.append(award["participant_id"])
                found.append((award["participant_id"], award["occurred_at"], bonus["points"]))
    return found


def _board(awards, standing, bonuses, settings, zone, span, required):
    rules = {rule["game"]: rule for rule in settings["games"] if rule["counted"]}
    rows = []
    for person in {award["participant_id"] for award in awards}:
        own = [a for a in standing if a["participant_id"] == person and a["game"] in rules]
        value = {a["id"]: _value(a, own, settings["multipliers"], zone) for a in own}
        own = [a for a in own if span[0] <= a["occurred_at"] < span[1]]
        seen = [a for a in awards if a["participant_id"] == person and a["game"] in rules]
        seen = [a for a in seen if span[0] <= a["occurred_at"] < span[1]]
        won = [bonus for bonus in bonuses if bonus[0] == person and span[0] <= bonus[1] < span[1]]
        games, times, moments = {}, [], [at for _, at, _ in won]
        for game in {award["game"] for award in seen}:
            rule, of_game = rules[game], [a for a in own if a["game"] == game]
            counted = _counted(of_game, value, rule["repeats"])
            cap, running, changed = inf if rule["cap"] is None else rule["cap"], 0, []
            for award in counted:
                before, running = running, running + value[award["id"]] * rule["weight"] / 100
                if min(before, cap) != min(running, cap):
                    changed = [award["occurred_at"]]
            games[game] = floor(min(running, cap) + HALF)
            times += [award["duration_ms"] for award in counted if "duration_ms" in award]
            moments += changed
        total, needed = sum(games.values()), set(required) & rules.keys()
        if needed and needed <= {award["game"] for award in own if award["completed"]}:
            total = floor(total * Fraction(str(settings["multipliers"]["completion"])) + HALF)
        total += sum(points for _, _, points in won)
        if seen or won:
            reached = max(moments) if moments else seen[0]["occurred_at"]
            order = (-total, sum(times) if times else inf, reached, person)
            rows.append((order, (person, total, games, sum(times) if times else None)))
    return [row for _, row in sorted(rows)]


def _value(award, own, multipliers, zone):
    day, run = _day(award["occurred_at"], zone), 0
    with_points = {_day(each["occurred_at"], zone) for each in own if each["points"] > 0}
    while day - timedelta(days=run) in with_points:
        run += 1
    factors = [each["factor"] for each in multipliers["days"] if each["day"] == str(day)] or [1]
    steps = [(each["days"], each["factor"]) for each in multipliers["streaks"]]
    streak = max((step for step in steps if step[0] <= run), default=(0, 1))[1]
    return award["points"] * Fraction(str(factors[0])) * Fraction(str(streak))


def _counted(awards, value, repeats):
    if repeats == "sum":
        return awards
    activities = defaultdict(lambda: defaultdict(list))
    for award in awards:
        activities[award.get("activity_id")][award.get("play_id", award["id"])].append(award)

    def merit(play):
        if repeats == "first":
            return play[0]["occurred_at"]
        times = [award["duration_ms"] for award in play if "duration_ms" in award]
        scored = [award for award in play if value[award["id"]]] or play[:1]
        points = sum(value[award["id"]] for award in play)
        return -points, sum(times) if times else inf, scored[-1]["occurred_at"]

    chosen = [award for plays in activities.values() for award in min(plays.values(), key=merit)]
    return sorted(chosen, key=lambda award: award["occurred_at"])
