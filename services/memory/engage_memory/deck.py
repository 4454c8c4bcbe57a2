"""The pictures on the cards: an activity's own, or the standard deck."""

from collections.abc import Sequence

from engage_chassis.contract.models import View
from engage_memory.settings import Face

# Each has its drawing in web/deck/ and its names in web/deck.ts.
STANDARD = (
    *("fox", "rocket", "avocado", "octopus", "guitar", "sunflower", "turtle", "crown"),
    *("watermelon", "owl", "sailboat", "butterfly", "cactus", "balloon", "whale", "key"),
    *("pineapple", "bicycle", "parrot", "rainbow", "crab", "bulb", "strawberry", "llama"),
    *("umbrella", "bee", "ball", "mushroom", "kite", "anchor", "clock", "lollipop"),
)


class Picture(View):
    source: str
    """A link to an uploaded image, or the name of a standard one."""
    name: str = ""


def pairs_of(faces: Sequence[Face]) -> list[tuple[Picture, Picture]]:
    if not faces:
        return [(Picture(source=name),) * 2 for name in STANDARD]
    return [_pair(face) for face in faces]


def _pair(face: Face) -> tuple[Picture, Picture]:
    first = Picture(source=face.image, name=face.name)
    return first, Picture(source=face.partner, name=face.partner_name) if face.partner else first
