"""Store plays. A play's state and its awards commit together."""

from dataclasses import fields, replace
from random import SystemRandom
from uuid import UUID

from pydantic_core import to_json

from engage_chassis.contract.awards import LONGEST_PLAY_MS, AwardRecord
from engage_chassis.contract.plays import Owner, Play
from engage_chassis.contract.refusals import Refused
from engage_chassis.engine import activities, moves
from engage_chassis.engine.activities import Activity
from engage_chassis.engine.game import AnyGame
from engage_chassis.runtime import clock, outbox
from engage_chassis.runtime.db import Tx

RANDOM = SystemRandom()
_OWNER = [field.name for field in fields(Owner)]


def hold(tx: Tx, game: AnyGame, play_id: UUID) -> Play:
    """The play as it stands now, which nobody else can move until `tx` ends."""
    row = tx.first("SELECT * FROM plays WHERE id = :id FOR UPDATE", id=play_id)
    if row is None:
        raise Refused("play_not_found")
    play = Play(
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
    current = moves.catch_up(game, play, clock.now_ms(), RANDOM)
    return play if current is play else save(tx, game, play, current)


def _figures(game: AnyGame, play: Play) -> dict[str, int | str]:
    return dict(game.figures(play.state, play.context(clock.now_ms(), RANDOM)))


def write(tx: Tx, game: AnyGame, before: Play | None, play: Play) -> None:
    """Store the play without publishing anything."""
    tx.later(
        """INSERT INTO plays VALUES (
               :id, :activity_id, :revision, :event_id, :participant_id, :name, :preview, :version,
               :format, :state, :figures, :points, :started_at, :deadline, :ended_at, :ending,
               :attempt, :earned, :identity)
           ON CONFLICT (id) DO UPDATE SET
               version = excluded.version, format = excluded.format, state = excluded.state,
               figures = excluded.figures, points = excluded.points, earned = excluded.earned,
               started_at = excluded.started_at, deadline = excluded.deadline,
               ended_at = excluded.ended_at, ending = excluded.ending""",
        id=play.id,
        version=play.version,
        format=game.format,
        state=game.states.dump_json(play.state).decode(),
        figures=to_json(_figures(game, play)).decode(),
        points=play.points,
        earned=to_json(play.earned).decode(),
        started_at=play.started_at,
        deadline=play.deadline,
        ended_at=play.ended_at,
        ending=play.ending,
        **{name: getattr(play.owner, name) for name in _OWNER},
    )
    if game.books and not play.owner.preview:
        game.books.write(tx, before, play)


def save(tx: Tx, game: AnyGame, before: Play | None, play: Play) -> Play:
    """Store a play that has just moved."""
    if not play.owner.preview:
        outbox.add_awards(tx, play.owner.event_id, _awards(game, play))
    # Last, because a game's books lock rows that other plays wait for.
    write(tx, game, before, play)
    return replace(play, unsent=())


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
