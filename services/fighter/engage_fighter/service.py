from functools import partial

from engage_chassis.engine.service import game_service
from engage_chassis.runtime.service import Service
from engage_fighter import records, replays, rings, routes, ticker
from engage_fighter.game import game

service = game_service(
    game,
    Service(
        name="fighter",
        summary="A fighting game for two, simulated on the server.",
        apis=[routes.api, routes.internal],
        start=[rings.start, partial(ticker.start, lambda: rings.tick() + replays.tick())],
        on_facts=[records.follow_renames],
        personal_data=[records.fights_of],
    ),
)
