"""Which questions are asked, for how long, and what an answer earns. Pure."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from engage_chassis.contract.refusals import Refused
from engage_questions.kinds import Question
from engage_trivia.settings import Asking

T = TypeVar("T")

LONGEST_STREAK = 5


def pick(pool: Sequence[T], count: int, rules: Asking, random: Random) -> list[T]:
    if not 0 < count <= len(pool):
        raise Refused("not_enough_questions", field="question_count", available=len(pool))
    return random.sample(pool, count) if rules.order == "shuffled" else list(pool[:count])


def deal(question: Question, rules: Asking, random: Random) -> Question:
    shuffle = rules.shuffle_options or question.order_is_the_key
    return question.shuffled(random) if shuffle else question


def draw(pool: Sequence[Question], count: int, rules: Asking, random: Random) -> list[Question]:
    """No question twice, each with its options in the order that everyone will see."""
    return [deal(question, rules, random) for question in pick(pool, count, rules, random)]


def limit_ms(question: Question, rules: Asking) -> int:
    return (question.seconds or rules.seconds) * 1000


def points_for(
    question: Question, rules: Asking, share: float, elapsed_ms: int, streak: int
) -> int:
    """`streak` counts the right answers in a row before this one."""
    base = rules.points if question.points is None else question.points
    if question.points == 0:
        return 0
    speed = rules.speed_bonus * max(0, 1 - elapsed_ms / limit_ms(question, rules))
    run = rules.streak_bonus * min(streak, LONGEST_STREAK) if share == 1 else 0
    return int((base + speed) * share + 0.5) + run
