"""What can be won, and how one prize leads to another."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Annotated
from uuid import NAMESPACE_OID, uuid5

from pydantic import AfterValidator, Field, StringConstraints

from engage_chassis.contract.activities import Paragraph
from engage_chassis.contract.forms import label
from engage_chassis.contract.media import Colour, ImageLink
from engage_chassis.contract.models import Input
from engage_chassis.contract.refusals import invalid
from engage_chassis.contract.text import Title, fold
from engage_questions.kinds import Question
from engage_wheel.faults import Fault, report

MOST_SEGMENTS = 180
MOST_UNITS = 1_000_000_000

PrizeId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{0,40}$")]
Units = Annotated[int, Field(ge=0, le=MOST_UNITS)]


class Prize(Input):
    id: PrizeId = ""
    """What its stock is kept under. Left out, it is made from the name."""
    name: Annotated[Title, label("Nombre", "Name")]
    no_prize: Annotated[
        bool,
        label(
            "Casilla sin premio",
            "No prize",
            help=("Como «Sigue intentando».", "Such as “Try again”."),
        ),
    ] = False
    weight: Annotated[float, Field(ge=0, le=MOST_UNITS), label("Peso", "Weight")] = 1
    stock: Annotated[Units | None, label("Existencias iniciales", "Starting stock")] = None
    """Null is unlimited. Publishing another number corrects it, and forgets no win."""
    daily_quota: Annotated[
        Units | None,
        label(
            "Cupo diario",
            "Daily quota",
            help=("Máximo por día del evento. Vacío: sin cupo.", "The most per day. Empty: none."),
        ),
    ] = None
    description: Annotated[Paragraph, label("Descripción", "Description")] = ""
    image: Annotated[ImageLink | None, label("Imagen del premio", "Picture of the prize")] = None
    segments: Annotated[
        int,
        Field(ge=0, le=24),
        label(
            "Casillas",
            "Segments",
            help=("No cambian su probabilidad.", "They do not change its chance."),
        ),
    ] = 1
    colour: Annotated[
        Colour | None,
        label(
            "Color de la casilla",
            "Colour of the segment",
            help=("Vacío: uno de la marca.", "Empty: one of the brand's."),
        ),
    ] = None
    segment_image: Annotated[
        ImageLink | None,
        label(
            "Imagen de la casilla",
            "Image of the segment",
            help=("Se recorta con la punta hacia abajo.", "Cropped with its tip pointing down."),
        ),
    ] = None
    alternative: Annotated[
        PrizeId | None,
        label(
            "Premio alternativo",
            "Alternative prize",
            help=(
                "Para quien falla la pregunta. Si se agotó, se pasa a su propio alternativo.",
                "For a wrong answer. If it has run out, its own alternative is next.",
            ),
        ),
    ] = None
    question: Annotated[Question | None, label("Su pregunta", "Its question")] = None


def alternatives(prize: Prize, prizes: Sequence[Prize]) -> Iterator[Prize]:
    """Its alternative, then that one's, and so on. In a loop, each comes once."""
    unvisited = {each.id: each for each in prizes if not each.no_prize}
    while following := unvisited.pop(prize.alternative or "", None):
        yield following
        prize = following


def _with_ids(prizes: list[Prize]) -> list[Prize]:
    """The same name gets the same ID, so saving the same settings again keeps the same stock."""
    taken = {prize.id for prize in prizes}

    def identified(prize: Prize) -> Prize:
        candidates = (uuid5(NAMESPACE_OID, f"{n} {fold(prize.name)}").hex[:12] for n in count())
        free = next(each for each in candidates if each not in taken)
        taken.add(free)
        return prize.model_copy(update={"id": free})

    return [prize if prize.id else identified(prize) for prize in prizes]


def _faults(prizes: list[Prize]) -> Iterator[Fault]:
    if not any(prize.weight for prize in prizes):
        yield (0, "weight"), invalid("all_weights_zero")
    ids = [prize.id for prize in prizes]
    for at, prize in enumerate(prizes):
        chain = [each.id for each in alternatives(prize, prizes)]
        if prize.id in ids[:at]:
            yield (at, "id"), invalid("id_repeated")
        elif prize.alternative and not chain:
            yield (at, "alternative"), invalid("prize_not_listed")
        elif prize.id in chain:
            yield (at, "alternative"), invalid("alternative_loops")


def _sound(prizes: list[Prize]) -> list[Prize]:
    report(_faults(prizes))
    return prizes


Prizes = Annotated[
    list[Prize],
    Field(min_length=1, max_length=MOST_SEGMENTS),
    AfterValidator(_with_ids),
    AfterValidator(_sound),
]
