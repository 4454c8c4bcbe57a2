"""An activity is one configured game in an event: a draft, and the revision that is played.

A revision is a frozen draft, numbered by the version that it froze.
"""

from datetime import datetime
from typing import Any, TypeVar
from uuid import UUID

from pydantic import BaseModel
from pydantic_core import from_json

from engage_chassis.contract.activities import ActivitySettings
from engage_chassis.contract.bulletins import Listing
from engage_chassis.contract.media import digests_in
from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime import background, bulletins
from engage_chassis.runtime.db import AnyRow, Tx

Settings = TypeVar("Settings", bound=ActivitySettings)

_REVISIONS_KEPT = 256
_HEAVY_BYTES = 200_000
COLUMNS = "id, event_id, version, revision, active, created_at, draft_title AS title"

_revisions: dict[tuple[UUID, int], Any] = {}


class Activity(View):
    id: UUID
    event_id: UUID
    title: str
    version: int
    revision: int | None
    """The published version. Below `version`, the draft has changes that players do not see."""
    active: bool
    created_at: datetime


def _found(row: AnyRow | None) -> Activity:
    if row is None:
        raise Refused("activity_not_found")
    return Activity.model_validate(row)


def find(tx: Tx, activity_id: UUID) -> Activity:
    return _found(tx.first(f"SELECT {COLUMNS} FROM activities WHERE id = :id", id=activity_id))


def ids_in(tx: Tx, event_id: UUID) -> list[UUID]:
    rows = tx.all("SELECT id FROM activities WHERE event_id = :id ORDER BY id", id=event_id)
    return [row.id for row in rows]


def hold(tx: Tx, activity_id: UUID) -> Activity:
    """The activity, which nobody else can change until `tx` ends."""
    # The event's copy first, as hub's facts do. Later, for a foreign key, it could deadlock.
    tx.later(
        """SELECT FROM known_events WHERE id = (SELECT event_id FROM activities WHERE id = :id)
           FOR KEY SHARE""",
        id=activity_id,
    )
    query = f"SELECT {COLUMNS} FROM activities WHERE id = :id FOR NO KEY UPDATE"
    return _found(tx.first(query, id=activity_id))


def validate(model: type[Settings], settings: object, size: int) -> Settings:
    """Thousands of questions take long enough to be felt by the worker's players."""
    if size < _HEAVY_BYTES:
        return model.model_validate(settings)
    return background.off_loop(lambda: model.model_validate(settings))


def _stored(model: type[Settings], text: str | None) -> Settings:
    if text is None:
        raise Refused("activity_not_found")
    return validate(model, from_json(text), len(text))


def draft(tx: Tx, model: type[Settings], activity_id: UUID) -> Settings:
    query = "SELECT CAST(settings AS text) FROM activities WHERE id = :id"
    return _stored(model, tx.value(query, id=activity_id))


def revision(tx: Tx, model: type[Settings], activity_id: UUID, number: int) -> Settings:
    """Revisions never change, so each worker parses one once."""
    settings: Settings | None = _revisions.pop((activity_id, number), None)
    if settings is None:
        query = """SELECT CAST(settings AS text) FROM revisions
                   WHERE activity_id = :id AND revision = :number"""
        settings = _stored(model, tx.value(query, id=activity_id, number=number))
    _revisions[activity_id, number] = settings
    if len(_revisions) > _REVISIONS_KEPT:
        del _revisions[next(iter(_revisions))]
    return settings


def published(tx: Tx, model: type[Settings], activity: Activity) -> Settings:
    if activity.revision is None:
        raise Refused("not_published")
    return revision(tx, model, activity.id, activity.revision)


def create(tx: Tx, event_id: UUID, settings: BaseModel) -> Activity:
    query = f"""INSERT INTO activities (event_id, settings, created_at)
                VALUES (:event_id, :settings, clock_timestamp()) RETURNING {COLUMNS}"""
    return _found(tx.first(query, event_id=event_id, settings=settings))


def _update(tx: Tx, activity_id: UUID, changes: str, **values: object) -> Activity:
    query = f"UPDATE activities SET {changes} WHERE id = :id RETURNING {COLUMNS}"
    return _found(tx.first(query, id=activity_id, **values))


def save(tx: Tx, activity_id: UUID, settings: BaseModel) -> Activity:
    return _update(tx, activity_id, "settings = :new, version = version + 1", new=settings)


def set_active(tx: Tx, activity_id: UUID, active: bool) -> Activity:
    return _update(tx, activity_id, "active = :active", active=active)


def freeze(tx: Tx, activity_id: UUID) -> int:
    """Keep the draft as a revision, without publishing it, and return its number."""
    version = hold(tx, activity_id).version
    tx.run(
        """INSERT INTO revisions (activity_id, revision, settings)
           SELECT id, version, settings FROM activities WHERE id = :id ON CONFLICT DO NOTHING""",
        id=activity_id,
    )
    return version


def publish(tx: Tx, activity_id: UUID) -> Activity:
    return _update(tx, activity_id, "revision = :frozen", frozen=freeze(tx, activity_id))


def tell_hub(
    tx: Tx, slug: str, model: type[ActivitySettings], activity: Activity, *, deleted: bool = False
) -> None:
    """Hub lists activities on the event's page, and keeps the files that they use."""
    count = "UPDATE activities SET listing = listing + 1 WHERE id = :id RETURNING listing"
    edited = draft(tx, model, activity.id)
    shown = published(tx, model, activity) if activity.revision else edited
    in_play = tx.value(
        """SELECT coalesce(string_agg(CAST(settings AS text), ''), '') FROM revisions
           WHERE activity_id = :id AND revision IN (
               SELECT revision FROM plays
               WHERE activity_id = :id AND ending IS NULL AND NOT preview)""",
        id=activity.id,
    )
    used = digests_in(edited.model_dump_json() + shown.model_dump_json() + in_play)
    listing = Listing(
        id=activity.id,
        version=tx.value(count, id=activity.id),
        event_id=activity.event_id,
        game=slug,
        target="activity",
        title=shown.title,
        subtitle=shown.subtitle,
        listed=bool(activity.revision) and activity.active and shown.self_paced and not deleted,
        published=bool(activity.revision) and activity.active,
        repeats=model.repeats,
        opens_at=shown.access.opens_at,
        closes_at=shown.access.closes_at,
        media=() if deleted else sorted(used),
        deleted=deleted,
        created_at=activity.created_at,
    )
    bulletins.send(tx, listing)
