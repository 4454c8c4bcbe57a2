"""Where each prize is on the wheel. Angles are degrees clockwise from the top, at rest."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Annotated, Literal

from pydantic import Field

from engage_chassis.contract.forms import label
from engage_chassis.contract.media import ImageLink
from engage_chassis.contract.models import Input
from engage_chassis.contract.refusals import invalid
from engage_wheel.faults import Fault
from engage_wheel.prizes import MOST_SEGMENTS, Prize, PrizeId

NARROWEST = 360 / MOST_SEGMENTS
CLEARANCE = 0.15
"""The share of a segment, beside each of its edges, in which the pointer never rests."""
_ROUNDING = 1e-6

Angle = Annotated[float, Field(ge=0, le=360)]


class Segment(Input):
    prize: PrizeId
    start: Angle
    end: Angle
    """Below `start` when the segment crosses the top."""

    @property
    def width(self) -> float:
        return self.end - self.start + (360 if self.end < self.start else 0)

    def overlaps(self, other: "Segment") -> bool:
        gap = (other.start - self.start) % 360
        return gap < self.width - _ROUNDING or 360 - gap < other.width - _ROUNDING

    def resting_angle(self, random: Random) -> float:
        return round(self.start + self.width * random.uniform(CLEARANCE, 1 - CLEARANCE), 3) % 360


class Design(Input):
    kind: Annotated[
        Literal["template", "image", "segment_images"],
        label(
            "Diseño",
            "Design",
            choices={
                "template": ("Plantilla", "Template"),
                "image": ("Una imagen", "One image"),
                "segment_images": ("Imagen por casilla", "Image per segment"),
            },
        ),
    ] = "template"
    image: Annotated[
        ImageLink | None,
        label(
            "Imagen de la ruleta",
            "Image of the wheel",
            help=(
                "PNG, JPEG o SVG, con la ruleta centrada y sin puntero.",
                "PNG, JPEG or SVG, with the wheel centred and no pointer.",
            ),
            when=("kind", "image"),
        ),
    ] = None
    segments: Annotated[list[Segment], Field(max_length=MOST_SEGMENTS)] = Field(default=[])
    """Those of the one image. The pointer never stops in a gap between them."""


def segments_of(design: Design, prizes: Sequence[Prize]) -> list[Segment]:
    """Without an image they are equal, and a prize's own are spread around the wheel."""
    if design.kind == "image":
        return design.segments
    places = sorted(
        ((turn + at / len(prizes)) / prize.segments, at)
        for at, prize in enumerate(prizes)
        for turn in range(prize.segments)
    )
    count = len(places)
    return [
        Segment(prize=prizes[at].id, start=360 * n / count, end=360 * (n + 1) / count)
        for n, (_, at) in enumerate(places)
    ]


def faults(design: Design, prizes: Sequence[Prize]) -> Iterator[Fault]:
    """By their path in the settings."""
    if design.kind == "image":
        yield from _image_faults(design, prizes)
        return
    if sum(prize.segments for prize in prizes) > MOST_SEGMENTS:
        yield ("prizes",), invalid("too_many_segments", most=MOST_SEGMENTS)
    for at, prize in enumerate(prizes):
        if prize.weight and not prize.segments:
            yield ("prizes", at, "segments"), invalid("prize_without_segment", name=prize.name)


def _image_faults(design: Design, prizes: Sequence[Prize]) -> Iterator[Fault]:
    if design.image is None:
        yield ("design", "image"), invalid("wheel_image_required")
    placed = {segment.prize for segment in design.segments}
    if missing := [prize.name for prize in prizes if prize.weight and prize.id not in placed]:
        yield ("design", "segments"), invalid("prize_without_segment", name=missing[0])
    known = {prize.id for prize in prizes}
    for at, segment in enumerate(design.segments):
        here = ("design", "segments", at)
        crossed = [n for n, other in enumerate(design.segments[:at]) if segment.overlaps(other)]
        if segment.prize not in known:
            yield (*here, "prize"), invalid("prize_not_listed")
        if segment.width < NARROWEST - _ROUNDING:
            yield (*here, "end"), invalid("segment_too_narrow", least=round(NARROWEST))
        elif crossed:
            yield (*here, "start"), invalid("segments_overlap", other=crossed[0] + 1)
