"""The big screen: what staff have chosen for it, live or as it was when they froze it."""

from uuid import UUID

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import bulletins, db
from engage_ranking import books, catalogue, choosing, mirror, people, standings, teams
from engage_ranking.books import Book
from engage_ranking.choices import Choice
from engage_ranking.choosing import Board
from engage_ranking.frames import StageFrame, Winner
from engage_ranking.scoring.scores import PODIUM
from engage_ranking.staging import Picture, StageOrder, StageState, StageView


def direct(event_id: UUID, order: StageOrder) -> StageState:
    book = books.current(event_id)
    before = book.stage
    view, mode = order.view or before.view, order.mode or before.mode
    if mode == "podium":
        view = view.model_copy(update={"end": "top"})
    board = choosing.board(book, view) if order.view else _board(book, view)
    dressing = {"title": before.view.title, "unfolded": before.view.unfolded}
    same_board = view.model_copy(update=dressing) == before.view
    picture, frozen_at = (book.picture, before.frozen_at) if same_board else (None, None)
    if mode == "live":
        picture, frozen_at = None, None
    elif picture is None:
        picture, frozen_at = _nameless(_take_picture(board, view)), book.now
    revealed = before.revealed if same_board and before.mode == mode else 0
    # The list that follows a finished podium has nothing left to give away.
    if same_board and mode == "frozen" and before.revealed == PODIUM:
        revealed = PODIUM
    if order.revealed and mode != "podium":
        raise Refused("not_on_podium", field="revealed")
    if order.revealed is not None:
        revealed = order.revealed
    after = StageState(view=view, mode=mode, revealed=revealed, frozen_at=frozen_at)
    with db.transaction() as tx:
        held = books.hold(tx, event_id)
        if held.stage != before or held.event.epoch != book.event.epoch:
            raise Refused("stage_changed")
        if picture:
            erased = people.erased_from(tx, event_id)
            rows = [row for row in picture.rows if row.participant_id not in erased]
            picture = picture.model_copy(update={"rows": rows})
        books.amend(tx, event_id, "stage = :stage, picture = :shown", stage=after, shown=picture)
        changes = [
            name for name in ("view", "mode") if getattr(after, name) != getattr(before, name)
        ]
        if changes:
            bulletins.audit(tx, "ranking.staged", book.event, book.event.name, changes=changes)
    return after


def frame(book: Book) -> StageFrame:
    state, view = book.stage, book.stage.view
    board = _board(book, view)
    picture = _named(book, book.picture) if book.picture else _take_picture(board, view)
    rows, team_rows = picture.rows, picture.teams
    if state.mode == "podium":
        hidden = PODIUM - state.revealed
        rows, team_rows = rows[hidden:PODIUM], team_rows[hidden:PODIUM]
    choice = board.choice
    return StageFrame(
        version=book.version,
        event_name=book.event.name,
        code=book.event.code,
        title=view.title,
        mode=state.mode,
        revealed=state.revealed,
        show=view.show,
        end=view.end,
        unfolded=view.unfolded and view.show == "people" and view.size == 10,
        season=picture.season,
        day=str(choice.day) if choice.day else None,
        round=choice.round,
        activity=_title_of(book, choice.activity_id) if choice.activity_id else None,
        games=choice.game,
        team=choice.team,
        group=choice.group,
        total=picture.total,
        rows=rows,
        teams=team_rows,
        look=book.settings.look,
    )


def revealed_podium(book: Book) -> list[Winner]:
    if book.picture is None or book.stage.revealed < PODIUM:
        return []
    picture = _named(book, book.picture)
    return [
        Winner(
            id=str(row.participant_id), name=row.name, avatar=row.avatar, points=row.total_points
        )
        for row in picture.rows[:PODIUM]
    ] or [
        Winner(id=row.team, name=row.team, points=row.total_points)
        for row in picture.teams[:PODIUM]
    ]


def _title_of(book: Book, activity_id: UUID) -> str | None:
    with db.transaction() as tx:
        return catalogue.titles(tx, book.event.id).get(str(activity_id))


def _board(book: Book, view: StageView) -> Board:
    """If its round, group or season has since been removed, the stage shows the main ranking."""
    try:
        return choosing.board(book, view)
    except Refused:
        return choosing.board(book, Choice())


def _take_picture(board: Board, view: StageView) -> Picture:
    if view.show == "teams":
        rows = teams.of(board, board.book.settings.teams.method)
        shown = rows[: view.size] if view.end == "top" else rows[-view.size :]
        return Picture(season=board.season, total=len(rows), teams=shown)
    page = standings.page(board, mirror.of(board), view.size, 0, view.end)
    return Picture(season=board.season, total=page.total, rows=page.rows)


def _nameless(picture: Picture) -> Picture:
    blank = {"name": "", "avatar": None, "team": None}
    rows = [row.model_copy(update=blank) for row in picture.rows]
    return picture.model_copy(update={"rows": rows})


def _named(book: Book, picture: Picture) -> Picture:
    """Scores stay frozen, but a rename, a ban or a disqualification still shows."""
    if not picture.rows:
        return picture
    with db.transaction() as tx:
        ids = [row.participant_id for row in picture.rows]
        known = people.describe(tx, ids, book.settings.teams.field)
    kept = [(row, person) for row in picture.rows if (person := known[row.participant_id]).listed]
    first = 1 if book.stage.view.end == "top" else picture.rows[0].position
    rows = [
        row.model_copy(
            update={
                "position": position,
                "name": person.name,
                "avatar": standings.avatar(book, person.avatar),
                "team": person.team,
            }
        )
        for position, (row, person) in enumerate(kept, start=first)
    ]
    total = picture.total - len(picture.rows) + len(rows)
    return picture.model_copy(update={"rows": rows, "total": total})
