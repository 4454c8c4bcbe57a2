"""A trivia room as the load test meets it: through the same routes as a host and a phone."""

import asyncio
import json
import time
from dataclasses import dataclass
from typing import Any, Self

from engage_launcher.loadtest.calls import Caller
from engage_launcher.loadtest.phone import Phone

OPTIONS = 4
POINTS = 5
_SECONDS = 600
_RANKING_PATIENCE = 180
_PAGE = 1000


async def sign_in(url: str, email: str, password: str) -> Caller:
    gateway = Caller(url)
    login = await gateway.post("/hub/login", email=email, password=password)
    return gateway.holding(login["token"])


@dataclass
class Room:
    host: Caller
    id: str
    code: str
    event_id: str
    step: int = 0

    @classmethod
    async def open(cls, host: Caller, event_id: str, questions: int) -> Self:
        options = [{"text": f"Option {at}", "right": at == 0} for at in range(OPTIONS)]
        settings = {
            "questions": [{"text": f"Question {n}", "options": options} for n in range(questions)],
            "points": POINTS,
            "seconds": _SECONDS,
            "live": {"pace": "manual", "close_when_all_answered": False},
        }
        activity = await host.post("/trivia/activities", event_id=event_id, settings=settings)
        await host.post(f"/trivia/activities/{activity['id']}/publish")
        room = await host.post(f"/trivia/activities/{activity['id']}/rooms")
        return cls(host, room["id"], room["code"], event_id)

    async def join(self, name: str) -> Phone:
        """One new connection, as for a phone, which asks to join over that of its page."""
        asked = json.dumps({"code": self.code, "name": name}).encode()
        entry, line = await self.host.holding("").exchange("POST", "/hub/join", asked, keep=True)
        return await self.enter(entry["token"], entry["participant"]["id"], line)

    async def enter(
        self, token: str, participant_id: str = "", over: asyncio.Transport | None = None
    ) -> Phone:
        phone = await Phone.dial(self.host, f"/trivia/rooms/{self.id}/socket", over)
        phone.id, phone.token = participant_id, token
        await phone.ask(json.dumps({"type": "hello", "token": token}), b'"phase":')
        return phone

    async def advance(self) -> None:
        command: dict[str, Any] = {"type": "next", "step": self.step}
        await self.host.post(
            f"/trivia/rooms/{self.id}/commands", **(command if self.step else {"type": "start"})
        )
        self.step += 1

    def answer(self, question: int, value: int) -> str:
        return json.dumps({"type": "answer", "question": question, "value": value})

    async def wrong_in_ranking(self, earned: dict[str, int]) -> int:
        """How many totals still differ once the ranking has had time to catch up."""
        standings = f"/ranking/events/{self.event_id}/standings?limit={_PAGE}"
        deadline = time.monotonic() + _RANKING_PATIENCE
        while True:
            totals = {
                row["participant_id"]: row["total_points"]
                for offset in range(0, len(earned), _PAGE)
                for row in (await self.host.get(f"{standings}&offset={offset}"))["rows"]
            }
            wrong = sum(totals.get(player) != points for player, points in earned.items())
            if not wrong or time.monotonic() > deadline:
                return wrong
            await asyncio.sleep(0.5)
