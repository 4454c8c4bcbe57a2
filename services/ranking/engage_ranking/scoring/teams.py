"""Teams' scores, from their members'."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from engage_ranking.scoring.days import DOOM
from engage_ranking.scoring.reckoning import half_up
from engage_ranking.settings import TeamMethod
from engage_ranking.views import TeamStanding


def ranked(
    members: Iterable[tuple[str, int, int]],
    manual: Mapping[str, int],
    method: TeamMethod,
    best: int,
) -> list[TeamStanding]:
    """`members` are each one's team, points and moment of reaching them, best first.

    A tie goes to the team whose counted members had all reached their scores first.
    """
    teams: defaultdict[str, list[tuple[int, int]]] = defaultdict(list, {t: [] for t in manual})
    for team, points, reached_at in members:
        teams[team].append((points, reached_at))
    keys = []
    for team, scores in teams.items():
        counted = scores[:best] if method == "best" else scores
        hundredths = 100 * sum(points for points, _ in counted)
        if method == "average" and counted:
            hundredths = half_up(hundredths, len(counted))
        hundredths += 100 * manual.get(team, 0)
        keys.append((-hundredths, max((at for _, at in counted), default=DOOM), team))
    return [
        TeamStanding(
            position=position,
            team=team,
            members=len(teams[team]),
            total_points=-negated / 100,
            manual_points=manual.get(team, 0),
        )
        for position, (negated, _, team) in enumerate(sorted(keys), start=1)
    ]
