"""What a voter and a stage may see. A play's view holds no count, and nothing that was typed."""

from collections.abc import Sequence
from random import Random
from typing import Literal
from uuid import UUID

from engage_chassis.contract.brand import Brand
from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Context
from engage_polls.questions import ChartKind, Kind, Question
from engage_polls.rules import SAMPLE_WORDS, Ballot, upcoming
from engage_polls.settings import Look, Messages, Settings


class Choice(View):
    id: str
    text: str
    colour: str | None


class Asked(View):
    id: str
    kind: Kind
    text: str
    options: list[Choice]
    max_choices: int
    max_length: int
    seconds: int | None
    chart: ChartKind | None
    """None for answers that are only kept as text."""
    needs_approval: bool


class Past(View):
    question: str
    answered: bool
    options: tuple[str, ...]


class BallotView(View):
    total: int
    past: list[Past]
    question: Asked | None
    """None between questions, when the action is `next`."""
    anonymous: bool
    messages: Messages


class Controls(View):
    """What staff have set during the event."""

    open: bool
    hidden: bool
    revealed: list[str]
    """The questions whose results show although the poll's are hidden."""
    question: str
    """The one on stage."""
    ranking: bool
    """The stage shows the ranking instead."""
    resets: int


class PollFrame(View):
    """All but the counts: it seldom changes."""

    type: Literal["poll"] = "poll"
    event_id: UUID
    questions: list[Asked]
    look: Look
    brand: Brand
    """Over the event's. It has the palette and the logo's position."""
    controls: Controls


class Count(View):
    id: str
    text: str | None = None
    """An open answer's. An option's is in the question."""
    votes: int
    percent: float


class Tally(View):
    question: str
    voters: int
    """How many answered. Each percentage is of them, so a multiple choice's may pass 100."""
    counts: list[Count] | None
    """None while results are hidden."""


class TallyFrame(View):
    type: Literal["tally"] = "tally"
    participants: int
    questions: list[Tally]


class Snapshot(View):
    poll: PollFrame
    tally: TallyFrame


def asked(question: Question) -> Asked:
    typed = question.kind == "text"
    return Asked(
        id=question.id,
        kind=question.kind,
        text=question.text,
        options=[Choice.model_validate(option) for option in question.offered],
        max_choices=question.choice_limit,
        max_length=question.max_length,
        seconds=question.seconds,
        chart=None if typed and not question.charted else question.chart,
        needs_approval=typed and question.moderation == "approval",
    )


def for_voter(ballot: Ballot, ctx: Context[Settings]) -> BallotView:
    settings = ctx.settings
    chosen = {answer.question: answer.options for answer in ballot.answers}
    past = (settings.questions[at].id for at in ballot.order[: ballot.done])
    return BallotView(
        total=len(ballot.order),
        past=[Past(question=p, answered=p in chosen, options=chosen.get(p, ())) for p in past],
        question=None if ballot.shown_at is None else asked(upcoming(ballot, settings)),
        anonymous=settings.anonymous,
        messages=settings.messages,
    )


def poll_frame(event_id: UUID, settings: Settings, controls: Controls) -> PollFrame:
    return PollFrame(
        event_id=event_id,
        questions=[asked(question) for question in settings.questions],
        look=settings.look,
        brand=settings.brand,
        controls=controls,
    )


def tally_of(question: Question, voters: int, rows: Sequence[tuple[str, str | None, int]]) -> Tally:
    """Each row is an ID, its text if it was typed, and its votes."""
    counts = [
        # Halves round up, as they do in the exports.
        Count(id=id, text=text, votes=n, percent=(2000 * n + voters) // (2 * voters or 1) / 10)
        for id, text, n in rows
    ]
    return Tally(question=question.id, voters=voters, counts=counts)


def for_audience(tally: TallyFrame, controls: Controls) -> TallyFrame:
    if not controls.hidden:
        return tally
    veiled = [
        each if each.question in controls.revealed else each.model_copy(update={"counts": None})
        for each in tally.questions
    ]
    return TallyFrame(participants=tally.participants, questions=veiled)


def imagined(event_id: UUID, settings: Settings) -> Snapshot:
    """Made-up votes, for previews."""
    voters = 120

    def tally(question: Question) -> Tally:
        random = Random(question.id)
        words = SAMPLE_WORDS if question.kind == "text" and question.charted else ()
        names = [option.id for option in question.offered] or words
        weights = [random.randint(1, 9) for _ in names]
        cast = random.choices(names, weights, k=voters) if names else []
        rows = [(name, name if words else None, cast.count(name)) for name in names]
        return tally_of(question, voters, sorted(rows, key=lambda r: -r[2]) if words else rows)

    first = settings.questions[0].id
    controls = Controls(
        open=True, hidden=False, revealed=[], question=first, ranking=False, resets=0
    )
    return Snapshot(
        poll=poll_frame(event_id, settings, controls),
        tally=TallyFrame(participants=voters, questions=[tally(q) for q in settings.questions]),
    )
