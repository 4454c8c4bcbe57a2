from engage_chassis.engine.service import game_service
from engage_chassis.runtime.service import Service
from engage_wheel import personal, prize_routes, win_routes
from engage_wheel.game import game

service = game_service(
    game,
    Service(
        name="wheel",
        summary="The prize wheel, its stock and the handing over of prizes.",
        apis=[prize_routes.api, win_routes.api],
        on_clear=[personal.clear],
        on_erase=[personal.erase],
        personal_data=[personal.spins_of],
        uses=["engage_questions"],
    ),
)
