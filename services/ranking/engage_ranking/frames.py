"""What the live channels send."""

from typing import Literal
from uuid import UUID

from engage_chassis.contract.models import View
from engage_ranking.mirror import Mirror

TOP = 20
TOP_PLAYS = 10


class Leader(View):
    """Kept small: every phone in the room gets twenty of these at each change."""

    position: int
    participant_id: UUID
    name: str
    total_points: int


class BoardFrame(View):
    type: Literal["board"] = "board"
    version: int
    event_name: str
    code: str
    total: int
    rows: list[Leader]


class BestPlay(Leader):
    total_time_ms: int | None
    figures: dict[str, int | str] | None


class LeadersFrame(View):
    """The top of an activity's board."""

    type: Literal["leaders"] = "leaders"
    version: int
    total: int
    rows: list[BestPlay]


TopFrame = BoardFrame | LeadersFrame


class PlaceFrame(View):
    """A participant's own standing."""

    type: Literal["place"] = "place"
    version: int
    position: int | None = None
    """None until their first award."""
    total_points: int = 0
    breakdown_points: dict[str, int]
    total_time_ms: int | None = None
    figures: dict[str, int | str] | None = None
    """On an activity's board, those of their best play."""


def top_frame(mirror: Mirror) -> TopFrame:
    return _leaders_frame(mirror) if mirror.board.activity_id else _board_frame(mirror)


def _leaders_frame(mirror: Mirror) -> LeadersFrame:
    rows = [
        BestPlay(
            position=position,
            participant_id=line.score.participant_id,
            name=line.name,
            total_points=line.score.total_points,
            total_time_ms=line.score.total_time_ms,
            figures=line.figures,
        )
        for position, line in enumerate(mirror.top(TOP_PLAYS), start=1)
    ]
    return LeadersFrame(version=mirror.heading.version, total=len(mirror), rows=rows)


def _board_frame(mirror: Mirror) -> BoardFrame:
    rows = [
        Leader(
            position=position,
            participant_id=line.score.participant_id,
            name=line.name,
            total_points=line.score.total_points,
        )
        for position, line in enumerate(mirror.top(TOP), start=1)
    ]
    heading = mirror.heading
    return BoardFrame(
        version=heading.version,
        event_name=heading.event_name,
        code=heading.code,
        total=len(mirror),
        rows=rows,
    )


Own = tuple[int, int, dict[str, int], int | None, dict[str, int | str] | None] | None
"""What a place frame says, in a form that is cheap to compare for a whole room."""


def own(mirror: Mirror, participant_id: UUID) -> Own:
    place = mirror.place(participant_id)
    if place is None:
        return None
    position, line = place
    score = line.score
    return position, score.total_points, score.breakdown_points, score.total_time_ms, line.figures


def place_frame(version: int, standing: Own) -> PlaceFrame:
    if standing is None:
        return PlaceFrame(version=version, breakdown_points={})
    position, total_points, breakdown_points, total_time_ms, figures = standing
    return PlaceFrame(
        version=version,
        position=position,
        total_points=total_points,
        breakdown_points=breakdown_points,
        total_time_ms=total_time_ms,
        figures=figures,
    )
