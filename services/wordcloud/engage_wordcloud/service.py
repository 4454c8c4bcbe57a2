from engage_chassis.engine.service import game_service
from engage_chassis.runtime.service import Service
from engage_wordcloud import books, personal, routes
from engage_wordcloud.game import game

service = game_service(
    game,
    Service(
        name="wordcloud",
        summary="A live cloud of the audience's words.",
        apis=[routes.api],
        on_facts=[books.follow_hub],
        on_clear=[personal.clear],
        on_erase=[personal.erase],
        personal_data=[personal.words_of],
    ),
)
