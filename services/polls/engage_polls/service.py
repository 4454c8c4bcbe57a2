from engage_chassis.engine.service import game_service
from engage_chassis.runtime.service import Service
from engage_polls import books, personal, restrictions, routes
from engage_polls.game import game

service = game_service(
    game,
    Service(
        name="polls",
        summary="Polls with live charts.",
        apis=[routes.api],
        start=[restrictions.country_database],
        on_facts=[books.follow_participants],
        on_clear=[personal.clear],
        on_erase=[personal.erase],
        personal_data=[personal.votes_of],
    ),
)
