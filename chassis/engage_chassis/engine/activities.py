"""An activity is one configured game in an event: a draft, and the revision that is played."""

from datetime import datetime
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.db import Tx


class Stored(View):
    id: UUID
    event_id: UUID
    version: int
    settings: dict[str, Any]
    revision: int | None
    created_at: datetime


def find(tx: Tx, activity_id: UUID) -> Stored:
    row = tx.first("SELECT * FROM activities WHERE id = :id", id=activity_id)
    if row is None:
        raise Refused("activity_not_found")
    return Stored.model_validate(row)


def of_event(tx: Tx, event_id: UUID) -> list[Stored]:
    rows = tx.all("SELECT * FROM activities WHERE event_id = :id ORDER BY created_at", id=event_id)
    return [Stored.model_validate(row) for row in rows]


def create(tx: Tx, event_id: UUID, settings: BaseModel) -> Stored:
    row = tx.one(
        "INSERT INTO activities (event_id, settings) VALUES (:event_id, :settings) RETURNING *",
        event_id=event_id,
        settings=settings,
    )
    return Stored.model_validate(row)


def save(tx: Tx, activity_id: UUID, settings: BaseModel, version: int | None) -> Stored:
    row = tx.first(
        """UPDATE activities SET settings = :settings, version = version + 1
           WHERE id = :id AND version = coalesce(:version, version) RETURNING *""",
        id=activity_id,
        settings=settings,
        version=version,
    )
    if row is None:
        raise Refused("edit_conflict")
    return Stored.model_validate(row)


def publish(tx: Tx, activity_id: UUID) -> Stored:
    """Freeze the draft. A revision is numbered by the version that it froze."""
    row = tx.one(
        "UPDATE activities SET revision = version WHERE id = :id RETURNING *", id=activity_id
    )
    tx.run(
        """INSERT INTO revisions (activity_id, revision, settings)
           SELECT id, revision, settings FROM activities WHERE id = :id ON CONFLICT DO NOTHING""",
        id=activity_id,
    )
    return Stored.model_validate(row)


def published_settings(tx: Tx, activity: Stored) -> dict[str, Any]:
    if activity.revision is None:
        raise Refused("not_published")
    settings: dict[str, Any] = tx.value(
        "SELECT settings FROM revisions WHERE activity_id = :id AND revision = :revision",
        id=activity.id,
        revision=activity.revision,
    )
    return settings
