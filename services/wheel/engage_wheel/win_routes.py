"""A win's one-use code, from the winner's phone to the hand of whoever gives the prize."""

import re
from datetime import datetime
from uuid import UUID
from zoneinfo import ZoneInfo

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities
from engage_chassis.engine.activity_routes import ActivityPath, require_activity
from engage_chassis.runtime import auth, bulletins, db, directory
from engage_chassis.runtime.api import Api, Page, SearchText
from engage_chassis.runtime.db import Tx

api = Api("wins")


class CodePath(ActivityPath):
    code: str
    """Case, spaces and dashes do not matter."""


class OwnWin(View):
    code: str
    prize_name: str
    spun_at: datetime
    delivered_at: datetime | None


class OwnWins(View):
    wins: list[OwnWin]


class Win(OwnWin):
    play_id: UUID
    participant_name: str
    delivered_by: str | None


class WinnerSearch(Page):
    search: SearchText = ""
    """Part of the winner's name. Case and accents do not matter."""


class OwedWins(View):
    total: int
    wins: list[Win]


def _plain(text: str) -> str:
    return f"lower(regexp_replace(normalize({text}, NFD), '[\u0300-\u036f]', '', 'g'))"


def _hold(tx: Tx, path: CodePath) -> Win:
    row = tx.first(
        """SELECT spins.*, coalesce(known.name, plays.name) AS participant_name
           FROM spins JOIN plays ON plays.id = play_id
           LEFT JOIN known_participants AS known ON known.id = spins.participant_id
           WHERE spins.activity_id = :id AND code = :code FOR UPDATE OF spins""",
        id=path.activity_id,
        code=re.sub("[^A-Z0-9]", "", path.code.upper()),
    )
    if row is None:
        raise Refused("win_not_found", field="code")
    return Win.model_validate(row)


@api.get("/activities/<uuid:activity_id>/own-wins")
def list_own_wins(path: ActivityPath) -> OwnWins:
    """What the caller has won here, latest first."""
    with db.transaction() as tx:
        participant = auth.require_participant(activities.find(tx, path.activity_id).event_id)
        rows = tx.all(
            """SELECT * FROM spins
               WHERE activity_id = :id AND participant_id = :who AND code IS NOT NULL
               ORDER BY spun_at DESC LIMIT 1000""",
            id=path.activity_id,
            who=participant.id,
        )
    return OwnWins(wins=[OwnWin.model_validate(row) for row in rows])


@api.get("/activities/<uuid:activity_id>/owed-wins")
def list_owed_wins(path: ActivityPath, query: WinnerSearch) -> OwedWins:
    """Prizes still to hand over, latest first, for a winner who has lost the code."""
    require_activity("editor", path.activity_id)
    owed = f"""FROM spins JOIN counted_plays ON id = play_id
               WHERE spins.activity_id = :id AND code IS NOT NULL AND delivered_at IS NULL
                 AND strpos({_plain("name")}, {_plain(":search")}) > 0"""
    wanted = {"id": path.activity_id, "search": query.search.strip()}
    with db.transaction() as tx:
        rows = tx.all(
            f"""SELECT spins.*, name AS participant_name {owed}
                ORDER BY spun_at DESC, play_id LIMIT :limit OFFSET :offset""",
            limit=query.limit,
            offset=query.offset,
            **wanted,
        )
        total = tx.value(f"SELECT count(*) {owed}", **wanted)
    return OwedWins(total=total, wins=[Win.model_validate(row) for row in rows])


@api.get("/activities/<uuid:activity_id>/wins/<code>")
def read_win(path: CodePath) -> Win:
    """Who won what with this code, and whether they have had it."""
    require_activity("editor", path.activity_id)
    with db.transaction() as tx:
        return _hold(tx, path)


@api.post("/activities/<uuid:activity_id>/wins/<code>/delivery")
def deliver_win(path: CodePath) -> Win:
    """Mark a prize as handed over. A second attempt is refused, and told when and by whom."""
    event = directory.event(require_activity("editor", path.activity_id).event_id)
    with db.transaction() as tx:
        win = _hold(tx, path)
        if win.delivered_at:
            when = win.delivered_at.astimezone(ZoneInfo(event.timezone)).strftime("%Y-%m-%d %H:%M")
            raise Refused("already_delivered", when=when, member=win.delivered_by or "")
        tx.run(
            "UPDATE spins SET delivered_at = now(), delivered_by = :member WHERE play_id = :id",
            id=win.play_id,
            member=auth.require_role("editor").email,
        )
        subject = f"{win.prize_name} ({win.code})"
        bulletins.audit(tx, "prize.delivered", event, subject, subject_id=path.activity_id)
        return _hold(tx, path)
