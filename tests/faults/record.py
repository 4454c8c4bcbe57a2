"""What the callers of a show were told, written down as it happens."""

import threading
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from uuid import uuid4

import httpx

RETRY_SECONDS = 0.4
# A kill seldom lands between a commit and its reply, so the callers lose some replies themselves.
LOSE_ONE_REPLY_IN = 7


def cause_of(error):
    """A replica killed between a reply's head and its body leaves the gateway nothing to add."""
    cut_short = "without sending complete message body" in str(error)
    return "reply_cut_short" if cut_short else type(error).__name__


@dataclass(frozen=True)
class Request:
    caller: str
    line: str
    outcome: str
    """`confirmed`, `refused`, or `unknown` when it may or may not have been stored."""
    code: str = ""


@dataclass
class Record:
    requests: list[Request] = field(default_factory=list)
    plays: dict[tuple[str, str], list[dict]] = field(default_factory=dict)
    """By game and play: the reply that began it, then the reply to each confirmed move."""
    answers: dict[tuple[str, int], int] = field(default_factory=dict)
    """The live room's receipts, by player and question."""
    posted: list[dict] = field(default_factory=list)
    joined: list[str] = field(default_factory=list)
    crashes: list[str] = field(default_factory=list)
    abandoned: threading.Event = field(default_factory=threading.Event)
    _replies: count = field(default_factory=lambda: count(1))

    def note(self, *fields):
        self.requests.append(Request(*fields))

    def tally(self, outcome, since=0):
        """By caller."""
        return Counter(each.caller for each in self.requests[since:] if each.outcome == outcome)

    def codes(self, caller, since=0):
        """Why this caller's requests failed, apart from the game's own rules."""
        own = (each for each in self.requests[since:] if each.caller == caller)
        return {each.code for each in own if each.outcome == "unknown"} - {"reply_lost"}

    def insist(self, caller, client, path, body=None):
        """POST under one key until the outcome is known, as a phone does. None if refused."""
        key = {"Idempotency-Key": uuid4().hex}
        lose_reply = next(self._replies) % LOSE_ONE_REPLY_IN == 0
        while not self.abandoned.is_set():
            try:
                reply = client.request("POST", path, body, headers=key)
            except httpx.TransportError as error:
                self.note(caller, path, "unknown", cause_of(error))
            else:
                if reply.is_success and lose_reply:
                    lose_reply = False
                    self.note(caller, path, "unknown", "reply_lost")
                    continue
                if reply.is_success:
                    self.note(caller, path, "confirmed")
                    return reply.json() if reply.content else {}
                outcome = "refused" if reply.is_client_error else "unknown"
                self.note(caller, path, outcome, reply.json()["code"])
                if reply.is_client_error:
                    return None
            self.abandoned.wait(RETRY_SECONDS)
        return None
