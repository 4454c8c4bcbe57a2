"""Store plays. A play's state and its awards commit together."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from random import SystemRandom
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.contract.awards import LONGEST_PLAY_MS, AwardRecord
from engage_chassis.contract.plays import Owner, Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities, moves
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.books import Change
from engage_chassis.engine.game import AnyGame
from engage_chassis.runtime import clock, outbox
from engage_chassis.runtime.db import AnyRow, Tx

RANDOM = SystemRandom()
_OWNER = [field.name for field in fields(Owner)]


def hold(tx: Tx, game: AnyGame, play_id: UUID) -> Play:
    """The play as it stands now, which nobody else can move until `tx` ends."""
    row = tx.first("SELECT * FROM plays WHERE id = :id FOR UPDATE", id=play_id)
    if row is None:
        raise Refused("play_not_found")
    if row.format > game.format:
        raise Refused("play_of_newer_version")
    play = _loaded(tx, game, row)
    current = moves.catch_up(game, play, clock.now_ms(), RANDOM)
    return play if current is play else save(tx, game, play, current)


def hold_own(tx: Tx, game: AnyGame, play_id: UUID, caller_id: UUID) -> Play:
    play = hold(tx, game, play_id)
    if play.owner.participant_id != caller_id:
        raise Refused("play_not_found")
    return play


def hold_free(tx: Tx, game: AnyGame, owners: Mapping[UUID, UUID]) -> dict[UUID, Play]:
    """As `hold_own`, for those of these plays that nobody holds. No deadline takes effect."""
    rows = tx.all(
        """SELECT found.* FROM json_each_text(:owners), LATERAL (
               SELECT * FROM plays WHERE id = CAST(key AS uuid) AND NOT preview
               AND CAST(participant_id AS text) = value FOR UPDATE SKIP LOCKED) AS found""",
        owners=to_json(owners).decode(),
    )
    return {row.id: _loaded(tx, game, row) for row in rows if row.format <= game.format}


def _loaded(tx: Tx, game: AnyGame, row: AnyRow) -> Play:
    return Play(
        id=row.id,
        owner=Owner(*(getattr(row, name) for name in _OWNER)),
        settings=activities.revision(tx, game.settings, row.activity_id, row.revision),
        started_at=row.started_at,
        state=game.states.validate_python(row.state),
        version=row.version,
        points=row.points,
        earned=row.earned,
        deadline=row.deadline,
        ended_at=row.ended_at,
        ending=row.ending,
    )


def _figures(game: AnyGame, play: Play) -> dict[str, int | str]:
    return dict(game.figures(play.state, play.context(clock.now_ms(), RANDOM)))


def write(tx: Tx, game: AnyGame, changes: Sequence[Change]) -> None:
    """Store plays of one activity without publishing anything."""
    tx.later(
        """INSERT INTO plays SELECT * FROM json_populate_recordset(CAST(NULL AS plays), :rows)
           ON CONFLICT (id) DO UPDATE SET
               version = excluded.version, format = excluded.format, state = excluded.state,
               figures = excluded.figures, points = excluded.points, earned = excluded.earned,
               started_at = excluded.started_at, deadline = excluded.deadline,
               ended_at = excluded.ended_at, ending = excluded.ending""",
        rows=to_json([_row(game, change.after) for change in changes]).decode(),
    )
    if game.books and not changes[0].after.owner.preview:
        game.books.write(tx, changes)


def _row(game: AnyGame, play: Play) -> dict[str, object]:
    return {
        **vars(play.owner),
        "id": play.id,
        "version": play.version,
        "format": game.format,
        "state": game.states.dump_python(play.state, mode="json"),
        "figures": _figures(game, play),
        "points": play.points,
        "earned": play.earned,
        "started_at": play.started_at,
        "deadline": play.deadline,
        "ended_at": play.ended_at,
        "ending": play.ending,
    }


def save(tx: Tx, game: AnyGame, before: Play | None, play: Play) -> Play:
    """Store a play that has just moved."""
    save_all(tx, game, [Change(before, play)])
    return replace(play, unsent=())


def save_all(tx: Tx, game: AnyGame, changes: Sequence[Change]) -> None:
    """As `save`, for plays of one activity."""
    owner = changes[0].after.owner
    if not owner.preview:
        awards = [award for change in changes for award in _awards(game, change.after)]
        outbox.add_awards(tx, owner.event_id, awards)
    # Last, because a game's books lock rows that other plays wait for.
    write(tx, game, changes)


def reset(tx: Tx, game: AnyGame, activity: Activity) -> None:
    """Delete an activity's plays and take their points back. Call it before clearing own tables."""
    gone = tx.all(
        """DELETE FROM plays WHERE activity_id = :id AND NOT preview
           RETURNING id, participant_id, earned, ending""",
        id=activity.id,
    )
    reversals = [
        AwardRecord(
            id=f"{play.id}:{name}:back",
            reverses=f"{play.id}:{name}",
            event_id=activity.event_id,
            participant_id=play.participant_id,
            game=game.slug,
            activity_id=activity.id,
            play_id=play.id,
            points=-points,
            occurred_at=clock.now(),
        )
        for play in gone
        for name, points in (play.earned | ({moves.END: 0} if play.ending else {})).items()
    ]
    outbox.add_awards(tx, activity.event_id, reversals)


def _awards(game: AnyGame, play: Play) -> list[AwardRecord]:
    def record(name: str, points: int, at: int, **closing: object) -> AwardRecord:
        return AwardRecord.model_validate(
            {
                "id": f"{play.id}:{name}",
                "event_id": play.owner.event_id,
                "participant_id": play.owner.participant_id,
                "game": game.slug,
                "activity_id": play.owner.activity_id,
                "play_id": play.id,
                "points": points,
                "occurred_at": clock.moment(at),
                **closing,
            }
        )

    records = [record(award.name, award.points, at) for award, at in play.unsent]
    if play.ended_at is not None:
        took = min(max(0, play.ended_at - play.started_at), LONGEST_PLAY_MS)
        completed = play.ending == "completed"
        merits = game.merits(play.state)._asdict() if game.merits else {}
        figures = _figures(game, play)
        closing = {"duration_ms": took, "completed": completed, "figures": figures, **merits}
        records.append(record(moves.END, 0, play.ended_at, **closing))
    return records
