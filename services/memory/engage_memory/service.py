from engage_chassis.engine.service import game_service
from engage_chassis.runtime.service import Service
from engage_memory.game import game

service = game_service(
    game, Service(name="memory", summary="The game of finding pairs of cards.", apis=[])
)
