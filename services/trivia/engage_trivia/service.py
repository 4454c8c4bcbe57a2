from types import SimpleNamespace

from engage_chassis.engine.activity_routes import activity_routes
from engage_chassis.runtime.service import Service
from engage_trivia import settings
from engage_trivia.bank import routes as bank
from engage_trivia.bank.store import seed
from engage_trivia.live import routes as rooms
from engage_trivia.live import timekeeper

service = Service(
    name="trivia",
    summary="Live trivia rooms, and the question bank.",
    apis=[activity_routes(SimpleNamespace(slug="trivia", settings=settings.Settings, sample=settings.sample)), rooms.api, rooms.internal, bank.api],
    start=[rooms.operator, timekeeper.start],
    uses=["engage_chassis.engine", "engage_questions"],
    seed=seed,
)
