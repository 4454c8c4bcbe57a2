"""A board's teams."""

from weakref import WeakKeyDictionary

from engage_chassis.runtime import db
from engage_ranking import ledger, mirror
from engage_ranking.choosing import Board
from engage_ranking.mirror import Mirror
from engage_ranking.scoring.teams import ranked
from engage_ranking.settings import TeamMethod
from engage_ranking.views import TeamStanding

# A room full of phones that ask for the teams shares one pass over the board.
_latest: WeakKeyDictionary[Mirror, tuple[object, list[TeamStanding]]] = WeakKeyDictionary()


def of(board: Board, method: TeamMethod) -> list[TeamStanding]:
    copy, best = mirror.of(board), board.book.settings.teams.best
    mark = (copy.held, method, best)
    if copy in _latest and _latest[copy][0] == mark:
        return _latest[copy][1]
    manual = _manual_points(board)
    members = ((line.team, -line.negated_points, line.reached_at) for line in copy if line.team)
    rows = ranked(members, manual, method, best)
    _latest[copy] = mark, rows
    return rows


def _manual_points(board: Board) -> dict[str, int]:
    """They belong to the whole team and the whole event, not to some games or some members."""
    scope, selection = board.scope, board.selection
    if scope.narrow or selection.fields:
        return {}
    with db.transaction() as tx:
        given = ledger.team_points(tx, board.book.event.id, scope.since, scope.until)
    return {team: points for team, points in given.items() if selection.team in (None, team)}
