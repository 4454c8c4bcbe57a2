from engage_chassis.runtime.service import Service
from engage_hub import personal_data
from engage_hub.accounts import ensure_first_admin
from engage_hub.assets import routes as assets
from engage_hub.assets.library import start_tidying
from engage_hub.brands import routes as brands
from engage_hub.entry import routes as entry
from engage_hub.events import start_sweeping
from engage_hub.inbox import start_reading
from engage_hub.roster import routes as roster
from engage_hub.routes import (
    accounts,
    audit,
    events,
    fleet,
    internal,
    joining,
    keys,
    kiosks,
    members,
    organisations,
    participants,
    people_exports,
    privacy,
    rehearsal,
    stage,
)
from engage_hub.signing import check_key

service = Service(
    name="hub",
    summary="Accounts, events, codes and participants.",
    apis=[
        accounts.api,
        organisations.api,
        members.api,
        audit.api,
        events.api,
        joining.api,
        participants.api,
        privacy.api,
        rehearsal.api,
        roster.api,
        entry.api,
        kiosks.api,
        people_exports.api,
        keys.api,
        stage.api,
        assets.api,
        brands.api,
        fleet.api,
        internal.api,
    ],
    uses=["engage_tables"],
    start=[check_key, start_sweeping, start_tidying, start_reading],
    facts=None,
    personal_data=[personal_data.in_hub],
    seed=ensure_first_admin,
)
