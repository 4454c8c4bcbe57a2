"""What a player sees: no weight or stock, a question once it is opened, a key once it is over."""

from typing import Literal

from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Context
from engage_questions.asking import Explanation, Value
from engage_questions.kinds import Key, Shown
from engage_wheel import rules
from engage_wheel.options import Look, Messages, Motion
from engage_wheel.rules import Phase, Turn, Verdict
from engage_wheel.settings import Settings


class ShownPrize(View):
    id: str
    name: str
    description: str
    image: str | None
    no_prize: bool
    colour: str | None
    segment_image: str | None


class ShownSegment(View):
    prize: str
    start: float
    """In degrees, clockwise from the top of the wheel at rest."""
    width: float


class Wheel(View):
    title: str
    subtitle: str
    instructions: str
    kind: Literal["template", "image", "segment_images"]
    image: str | None
    prizes: list[ShownPrize]
    segments: list[ShownSegment]
    motion: Motion
    messages: Messages
    look: Look


class ShownLanding(View):
    segment: int
    prize: str
    angle: float
    """The point of the wheel that rests under the pointer."""
    unavailable: list[str]
    """The prizes that could not come up in this spin."""


class Asking(View):
    question: Shown
    limit_ms: int
    value: Value | None
    key: Key | None
    explanation: Explanation | None
    dialog: bool
    right_text: str
    wrong_text: str


class Upcoming(View):
    """What a screen must be able to draw, so that it is ready before the clock starts."""

    kind: Literal["single", "multiple", "yes_no", "typed", "number", "pairs"]
    medium: Literal["image", "video", "vimeo", "audio"] | None


class TurnView(View):
    wheel: Wheel
    phase: Phase
    landing: ShownLanding | None
    upcoming: Upcoming | None
    asking: Asking | None
    verdict: Verdict | None
    prize: ShownPrize | None
    """What was won. A prize that is only reserved is not here yet."""
    code: str | None


_last_drawn: list[tuple[Settings, Wheel]] = []


def wheel_of(settings: Settings) -> Wheel:
    """A crowd's plays share one revision's settings, so the last wheel is kept."""
    for drawn_from, wheel in _last_drawn:
        if drawn_from is settings:
            return wheel
    wheel = _draw(settings)
    _last_drawn[:] = [(settings, wheel)]
    return wheel


def _draw(settings: Settings) -> Wheel:
    design = settings.design
    drawn = {"kind": design.kind, "image": design.image, "segments": settings.segments()}
    return Wheel.model_validate(dict(settings) | drawn)


def for_player(turn: Turn, ctx: Context[Settings]) -> TurnView:
    return TurnView(
        wheel=wheel_of(ctx.settings),
        phase=turn.phase,
        landing=ShownLanding.model_validate(turn.landing) if turn.landing else None,
        upcoming=_upcoming(turn),
        asking=_asking(turn, ctx.settings),
        verdict=turn.verdict,
        prize=ShownPrize.model_validate(ctx.settings.prize(turn.won)) if turn.won else None,
        code=turn.code,
    )


def _upcoming(turn: Turn) -> Upcoming | None:
    if turn.question is None or turn.phase != "reserved":
        return None
    media = turn.question.media
    return Upcoming(kind=turn.question.kind, medium=media.type if media else None)


def _asking(turn: Turn, settings: Settings) -> Asking | None:
    question, gate = turn.question, settings.gate
    if question is None or turn.phase == "reserved":
        return None
    revealed = turn.verdict == "right" or (turn.phase == "done" and gate.show_key)
    return Asking(
        question=question.shown(),
        limit_ms=rules.limit_ms(question, settings),
        value=turn.value,
        key=question.key() if revealed else None,
        explanation=question.explanation if revealed else None,
        dialog=gate.dialog,
        right_text=gate.right_text,
        wrong_text=gate.wrong_text,
    )
