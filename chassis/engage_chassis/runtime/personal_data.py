"""The route from which hub gathers all that a service holds of one person."""

from uuid import UUID

from engage_chassis.contract.personal_data import Holdings
from engage_chassis.runtime import db
from engage_chassis.runtime.api import Api, EventPath
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.service import Service


class PersonPath(EventPath):
    participant_id: UUID


def held_by(service: Service, tx: Tx, event_id: UUID, participant_id: UUID) -> Holdings:
    return Holdings(
        {
            name: [row._asdict() for row in rows]
            for read in service.personal_data
            for name, rows in read(tx, event_id, participant_id).items()
            if rows
        }
    )


def routes(service: Service) -> Api:
    api = Api("personal data", internal=True)

    @api.get("/events/<uuid:event_id>/participants/<uuid:participant_id>/data")
    def read_holdings(path: PersonPath) -> Holdings:
        with db.transaction() as tx:
            return held_by(service, tx, path.event_id, path.participant_id)

    return api
