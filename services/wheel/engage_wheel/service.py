from engage_chassis.engine.service import game_service
from engage_chassis.runtime.service import Service
from engage_wheel import prize_routes, win_routes
from engage_wheel.game import game

service = game_service(
    game,
    Service(
        name="wheel",
        summary="The prize wheel, its stock and the handing over of prizes.",
        apis=[prize_routes.api, win_routes.api],
        uses=["engage_questions"],
    ),
)
