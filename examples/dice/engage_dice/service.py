from engage_chassis.engine.service import game_service
from engage_chassis.runtime.service import Service
from engage_dice.game import game

service = game_service(game, Service(name="dice", summary="Roll a die for points.", apis=[]))
