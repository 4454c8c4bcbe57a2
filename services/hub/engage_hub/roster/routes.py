from typing import Annotated
from uuid import UUID

from flask import request
from gevent.lock import Semaphore
from pydantic import Field

from engage_chassis.contract.models import Input, View
from engage_chassis.runtime import background, db, problems
from engage_chassis.runtime.api import Api, EventPath, Params, SearchText
from engage_hub import audit, events
from engage_hub.roster import loading, preview, reading
from engage_hub.roster.headings import Role
from engage_hub.roster.loading import RosterLoad
from engage_hub.roster.people import RosterRow
from engage_hub.roster.preview import RosterPreview

LARGEST_BATCH = 500

api = Api("roster")
# Threads share one interpreter, so a second file would only slow the players down further.
_reader = Semaphore()


class RosterLayout(Params):
    roles: list[Role] = Field(default=[], max_length=200)
    """One for each column, in order. Without them they are guessed from the headings."""
    sheet: SearchText | None = None
    """Without it, the longest sheet and all that have its headings."""
    headed: bool | None = None
    """Whether the file has a row of headings. Without it, that is guessed too."""


class RosterBatch(Input):
    people: Annotated[list[RosterRow], Field(min_length=1, max_length=LARGEST_BATCH)]


class RosterRemoval(Input):
    participant_ids: Annotated[list[UUID], Field(max_length=LARGEST_BATCH)]


class RosterRemoved(View):
    removed: int


@api.post("/events/<uuid:event_id>/roster/imports", replay=False, upload=True)
def read_roster_file(path: EventPath, query: RosterLayout) -> RosterPreview:
    """Read a CSV or XLSX file, and say what loading it would do. Stores nothing."""
    with db.transaction() as tx:
        events.require_staff(tx, "editor", path.event_id)
    data, language = request.get_data(), problems.language()
    with _reader:
        read = background.off_loop(
            lambda: reading.read(data, query.roles or None, query.sheet, query.headed)
        )
        with db.transaction() as tx:
            loaded = loading.current(tx, path.event_id)
        return background.off_loop(
            lambda: preview.of(read, loaded, lambda why: problems.describe(why, language).detail)
        )


@api.post("/events/<uuid:event_id>/roster")
def load_roster(path: EventPath, body: RosterBatch) -> RosterLoad:
    """Add people, or update those whose ID is known. Their links, codes and points stay."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        done = loading.load(tx, path.event_id, body.people)
        if done.new or done.changed:
            audit.record_on_event(tx, staff, "roster.edited", path.event_id)
        return done


@api.post("/events/<uuid:event_id>/roster/removals")
def remove_from_roster(path: EventPath, body: RosterRemoval) -> RosterRemoved:
    """Remove those whom a corrected roster leaves out. Loading them again brings them back."""
    with db.transaction() as tx:
        staff = events.require_staff(tx, "editor", path.event_id)
        removed = loading.remove(tx, path.event_id, body.participant_ids)
        if removed:
            audit.record_on_event(tx, staff, "roster.edited", path.event_id)
        return RosterRemoved(removed=removed)
