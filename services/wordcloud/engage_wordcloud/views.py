"""What phones and stages see. Another person's text is here only once it may be shown."""

from typing import Literal

from engage_chassis.contract.models import View
from engage_chassis.contract.plays import Context
from engage_wordcloud import spelling
from engage_wordcloud.rules import Entries
from engage_wordcloud.settings import Layout, Messages, Settings


class Look(View):
    prompt: str
    layout: Layout
    silhouette: str | None
    colours: Literal["sequence", "random"]


class Word(View):
    id: str
    text: str
    count: int
    colour: int
    """An index into the brand's palette, which goes round."""
    also: list[str]
    """The IDs of the words merged into this one."""


class LookFrame(Look):
    type: Literal["look"] = "look"
    reset_at: int
    """Plays begun before this moment are gone."""


class CloudFrame(View):
    type: Literal["cloud"] = "cloud"
    words: list[Word]
    """The most frequent, as many as this kind of screen could draw."""
    total_words: int
    total_entries: int


class OwnWords(View):
    words: list[Word]


class OwnEntry(View):
    id: str
    text: str
    held: bool


class EntriesView(View):
    look: Look
    mine: list[OwnEntry]
    left: int
    max_length: int
    choices: list[str]
    """When there are any, nothing else is accepted."""
    messages: Messages
    started_at: int


def for_player(entries: Entries, ctx: Context[Settings]) -> EntriesView:
    settings = ctx.settings
    return EntriesView(
        look=Look.model_validate(settings),
        mine=[OwnEntry(id=e.word, text=spelling.tidy(e.typed), held=e.held) for e in entries.made],
        left=settings.max_entries - len(entries.made),
        max_length=settings.max_length,
        choices=list(settings.approved_words) if settings.only_approved else [],
        messages=settings.messages,
        started_at=ctx.started_at,
    )
