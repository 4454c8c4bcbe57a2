"""The settings that every activity has, and who may play it when."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, ClassVar, Literal
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    AwareDatetime,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
)

from engage_chassis.contract.awards import Repeats
from engage_chassis.contract.brand import Brand
from engage_chassis.contract.forms import ACCESS, CONTENT, LOOK, label, widget
from engage_chassis.contract.models import Input
from engage_chassis.contract.refusals import invalid
from engage_chassis.contract.text import Title

Line = Annotated[str, StringConstraints(max_length=200)]
Paragraph = Annotated[str, StringConstraints(max_length=2000), widget("paragraph")]
Points = Annotated[int, Field(ge=0, le=100_000)]


def _within_reason(moment: datetime) -> datetime:
    if not 1970 <= moment.year < 3000:
        raise invalid("expected_time")
    return moment


Moment = Annotated[
    Annotated[AwareDatetime, AfterValidator(_within_reason)] | None, widget("moment")
]

Obstacle = Literal["not_open_yet", "activity_closed", "login_required", "no_attempts_left"]


class Access(Input):
    opens_at: Annotated[
        Moment,
        label(
            "Abre", "Opens", help=("Vacío: al publicarla.", "Empty: as soon as it is published.")
        ),
    ] = None
    closes_at: Annotated[
        Moment,
        label(
            "Cierra",
            "Closes",
            help=("Desde entonces nadie puede empezar.", "From then on, nobody can begin."),
        ),
    ] = None
    attempts: Annotated[
        Literal["once", "daily", "limited", "unlimited"],
        label(
            "Intentos por persona",
            "Plays per person",
            choices={
                "once": ("Uno", "One"),
                "daily": ("Uno al día", "One a day"),
                "limited": ("Varios", "Several"),
                "unlimited": ("Sin límite", "Unlimited"),
            },
        ),
    ] = "unlimited"
    max_attempts: Annotated[
        int, Field(ge=1, le=1000), label("¿Cuántos?", "How many?", when=("attempts", "limited"))
    ] = 3
    requires_login: Annotated[
        bool,
        label(
            "Solo personas identificadas",
            "Identified people only",
            help=(
                "Juegan quienes entran con un enlace personal o desde la app del cliente.",
                "Only those who come by a personal link, or from the client's own app, can play.",
            ),
        ),
    ] = False

    @field_validator("closes_at")
    @classmethod
    def _after_opening(cls, closes_at: datetime | None, info: ValidationInfo) -> datetime | None:
        opens_at = info.data.get("opens_at")
        if closes_at and opens_at and closes_at <= opens_at:
            raise invalid("closes_before_opening")
        return closes_at

    def out_of_hours(self, now: datetime) -> Obstacle | None:
        if self.opens_at and now < self.opens_at:
            return "not_open_yet"
        return "activity_closed" if self.closes_at and now >= self.closes_at else None

    def attempts_left(self, begun: Sequence[datetime], now: datetime, timezone: str) -> int | None:
        """None when there is no limit. A day is the event's own."""
        if self.attempts == "unlimited":
            return None
        if self.attempts == "daily":
            zone = ZoneInfo(timezone)
            today = now.astimezone(zone).date()
            return int(all(moment.astimezone(zone).date() != today for moment in begun))
        return max(0, (1 if self.attempts == "once" else self.max_attempts) - len(begun))


class ActivitySettings(Input):
    """A game's settings extend this."""

    repeats: ClassVar[Repeats] = "sum"
    """The game's default in the ranking. An event's rules may choose another."""

    title: Annotated[Title, label("Título", "Title", section=CONTENT)]
    subtitle: Annotated[Line, label("Subtítulo", "Subtitle", section=CONTENT)] = ""
    instructions: Annotated[
        Paragraph,
        label(
            "Descripción o instrucciones",
            "Description or instructions",
            help=("Se leen antes de empezar.", "Read before starting."),
            section=CONTENT,
        ),
    ] = ""
    access: Annotated[Access, label("Acceso", "Access", section=ACCESS)] = Access()
    brand: Annotated[
        Brand,
        widget("brand"),
        label(
            "Marca",
            "Brand",
            help=(
                "Lo que no cambies aquí viene de la marca del evento.",
                "Whatever you leave alone comes from the event's brand.",
            ),
            section=LOOK,
        ),
    ] = Brand()

    @property
    def self_paced(self) -> bool:
        """Whether participants may start it on their own."""
        return True
