"""One participant's entries. A submission is taken whole or not at all."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, ValidatorFunctionWrapHandler, WrapValidator

from engage_chassis.contract.models import Input
from engage_chassis.contract.plays import Award, Context, Step
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import ONE_LINE
from engage_wordcloud import screening, spelling
from engage_wordcloud.settings import MOST_ENTRIES, Settings

_SPANISH = """confianza, comunicación, respeto, innovación, pasión, empatía, compromiso, humor,
    liderazgo, servicio al cliente, diversidad, creatividad, escucha, alegría, propósito, café"""
_ENGLISH = """trust, communication, respect, innovation, passion, empathy, commitment, humour,
    leadership, customer service, diversity, creativity, listening, joy, purpose, coffee"""


def _as_typed(text: str, check: ValidatorFunctionWrapHandler) -> str:
    check(text)
    return text


Typed = Annotated[str, StringConstraints(max_length=400), ONE_LINE, WrapValidator(_as_typed)]


class Submit(Input):
    type: Literal["submit"]
    words: Annotated[list[Typed], Field(min_length=1, max_length=MOST_ENTRIES)]
    """Each is one entry, however many spaces it has."""


class Finish(Input):
    """Leave the remaining entries unused."""

    type: Literal["finish"]


@dataclass(frozen=True)
class Entry:
    word: str
    typed: str
    at: int
    held: bool
    """Whether it had to wait for staff when it was sent."""


@dataclass(frozen=True)
class Entries:
    made: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Known:
    """What the cloud says of the words being submitted, by their IDs."""

    said: frozenset[str] = frozenset()
    """By this participant, in any play."""
    held: frozenset[str] = frozenset()


def start(ctx: Context[Settings]) -> Step[Entries]:
    return Step(Entries())


def act(entries: Entries, action: Submit | Finish, ctx: Context[Settings]) -> Step[Entries]:
    return _submit(entries, action, ctx) if isinstance(action, Submit) else finish(entries, ctx)


def finish(entries: Entries, ctx: Context[Settings]) -> Step[Entries]:
    return Step(entries, ending="completed" if entries.made else "gave_up")


def _submit(entries: Entries, action: Submit, ctx: Context[Settings]) -> Step[Entries]:
    settings, known, made = ctx.settings, ctx.given(Known), list(entries.made)
    left = settings.max_entries - len(made)
    if len(action.words) > left:
        raise Refused("too_many_entries", field="words", left=left)
    listed = screening.by_id(settings.approved_words)
    for index, typed in enumerate(action.words):
        word, field = spelling.word_id(typed), f"words.{index}"
        if word not in listed and spelling.length(typed) > settings.max_length:
            raise Refused("entry_too_long", field=field, limit=settings.max_length)
        if word not in listed and settings.only_approved:
            raise Refused("word_not_listed", field=field, word=spelling.tidy(typed))
        if word in known.said or any(entry.word == word for entry in made):
            raise Refused("word_repeated", field=field, word=spelling.tidy(typed))
        made.append(Entry(word, typed, ctx.now, word in known.held))

    numbers = range(len(entries.made), len(made))
    awards = [Award(f"entry:{number}", settings.points_per_entry) for number in numbers]
    if not entries.made:
        awards.append(Award("taking_part", settings.points_for_playing))
    full = len(made) == settings.max_entries
    return Step(Entries(tuple(made)), tuple(awards), ending="completed" if full else None)


def figures(entries: Entries, ctx: Context[Settings]) -> dict[str, int]:
    return {"entries": len(entries.made)}


def bot(entries: Entries, ctx: Context[Settings]) -> Submit | Finish:
    """Favours the first words of its list, so that a sample cloud has large and small ones."""
    settings = ctx.settings
    # Settings name no language, but a Spanish question gives itself away.
    usual = map(str.strip, (_ENGLISH if settings.prompt.isascii() else _SPANISH).split(","))
    offered = settings.approved_words or [w for w in usual if len(w) <= settings.max_length]
    said = {entry.word for entry in entries.made}
    unsaid = [text for text in offered if spelling.word_id(text) not in said]
    if not unsaid or (said and ctx.random.random() < 0.1):
        return Finish(type="finish")
    return Submit(type="submit", words=[unsaid[int(ctx.random.random() ** 2 * len(unsaid))]])
