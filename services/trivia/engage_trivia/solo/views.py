"""What a player sees of their run. A key appears only in a `Marked`."""

from typing import Literal

from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Context
from engage_questions.asking import Explanation, Value, Verdict, verdict
from engage_questions.kinds import Key, Shown
from engage_trivia.settings import Messages, SelfPaced, Settings
from engage_trivia.solo import rules
from engage_trivia.solo.rules import Run


class Marked(View):
    verdict: Verdict | Literal["unanswered"]
    points: int
    key: Key
    explanation: Explanation | None


class RunView(View):
    display: SelfPaced
    messages: Messages
    index: int
    total: int
    right: int
    streak: int
    limit_ms: int | None
    """The full length of the timer, whether it is the question's or the whole trivia's."""
    question: Shown
    value: Value | None
    checks: list[bool] | None
    """For pairs: whether each join in `value` is right."""
    marked: Marked | None
    """Once the question is over."""


def for_player(run: Run, ctx: Context[Settings]) -> RunView:
    return RunView(
        display=ctx.settings.solo,
        messages=ctx.settings.messages,
        index=run.index,
        total=len(run.order),
        right=rules.figures(run, ctx)["right"],
        streak=run.streak,
        limit_ms=rules.limit_ms(run, ctx.settings),
        question=run.question.shown(),
        value=run.value,
        checks=None if run.value is None else run.question.checks(run.value),
        marked=None if run.is_open else _marked(run),
    )


def _marked(run: Run) -> Marked:
    last = run.settled[-1]
    return Marked(
        verdict="unanswered" if run.value is None else verdict(last.share),
        points=last.points,
        key=run.question.key(),
        explanation=run.question.explanation,
    )
