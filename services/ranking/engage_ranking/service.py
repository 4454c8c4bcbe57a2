from engage_chassis.contract.facts import ALL_FACTS
from engage_chassis.runtime.service import Service
from engage_ranking import catalogue, forgetting, generations, hub_facts, intake, mirror
from engage_ranking.routes import (
    channels,
    exports,
    judging,
    names,
    organisations,
    points,
    set_aside,
    settings,
    standings,
)

_ROUTES = (points, standings, channels, settings, judging, names, exports, organisations, set_aside)

service = Service(
    name="ranking",
    summary="Points from every game, and each event's standings.",
    apis=[routes.api for routes in _ROUTES],
    start=[intake.start, catalogue.start, generations.start, mirror.start_forgetting],
    facts=ALL_FACTS,
    on_facts=[hub_facts.apply],
    on_clear=[forgetting.clear],
    on_erase=[forgetting.erase],
    personal_data=[forgetting.personal_data],
)
