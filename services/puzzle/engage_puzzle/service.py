from functools import partial

from engage_chassis.engine.service import game_service
from engage_chassis.runtime import background
from engage_chassis.runtime.service import Service
from engage_puzzle import cuts, routes
from engage_puzzle.game import game

service = game_service(
    game,
    Service(
        name="puzzle",
        summary="The jigsaw: a picture cut into pieces, to be put back together.",
        apis=[routes.api],
        start=[partial(background.every, 6 * 3600, cuts.forget_unused)],
    ),
)
