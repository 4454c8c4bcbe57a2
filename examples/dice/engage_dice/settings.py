"""What an organiser can set."""

from typing import Annotated, Any

from pydantic import Field

from engage_chassis.contract.activities import ActivitySettings
from engage_chassis.contract.forms import PLAY, SCORING, Words, label
from engage_chassis.contract.models import Language


class Settings(ActivitySettings):
    repeats = "best"

    rolls: Annotated[int, Field(ge=1, le=10), label("Tiradas", "Rolls", section=PLAY)] = 3
    points_per_pip: Annotated[
        int, Field(ge=1, le=1000), label("Valor de cada punto", "Points per pip", section=SCORING)
    ] = 10


def sample(language: Language) -> dict[str, Any]:
    """What a new activity starts with."""
    return {"title": Words("Dados", "Dice").say(language)}
