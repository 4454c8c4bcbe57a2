from engage_chassis.contract.facts import ALL_FACTS
from engage_chassis.runtime.service import Service
from engage_ranking import hub_facts, intake, mirror
from engage_ranking.routes import exports, points, set_aside, standings

service = Service(
    name="ranking",
    summary="Points from every game, and each event's standings.",
    apis=[points.api, standings.api, exports.api, set_aside.api],
    start=[intake.start, mirror.start_forgetting],
    facts=ALL_FACTS,
    on_facts=[hub_facts.apply],
)
