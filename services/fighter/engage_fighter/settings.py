"""What an organiser can set."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from engage_chassis.contract.activities import ActivitySettings, Points
from engage_chassis.contract.forms import LOOK, Section, Words, label
from engage_chassis.contract.models import Language
from engage_fighter.bots import Level
from engage_fighter.simulation import JAB, KICK, Terms

FIGHTS = Section(15, Words("Las peleas", "The fights"), folded=False)
POINTS = Section(30, Words("Puntos", "Points"), folded=False)

_ROUNDS = {"single": 1, "best_of_three": 3, "best_of_five": 5}


class Settings(ActivitySettings):
    rounds: Annotated[
        Literal["single", "best_of_three", "best_of_five"],
        label(
            "Asaltos",
            "Rounds",
            section=FIGHTS,
            choices={
                "single": ("Uno", "One"),
                "best_of_three": ("Al mejor de 3", "Best of 3"),
                "best_of_five": ("Al mejor de 5", "Best of 5"),
            },
        ),
    ] = "best_of_three"
    round_seconds: Annotated[
        int,
        Field(ge=3, le=99),
        label(
            "Segundos por asalto",
            "Seconds in a round",
            help=(
                "Al acabarse, gana quien tenga más vida.",
                "When they run out, the healthier fighter wins.",
            ),
            section=FIGHTS,
        ),
    ] = 45
    health: Annotated[
        int,
        Field(ge=1, le=500),
        label(
            "Vida",
            "Health",
            help=(
                f"Un golpe quita {JAB.damage} y una patada, {KICK.damage}.",
                f"A punch takes {JAB.damage} and a kick {KICK.damage}.",
            ),
            section=FIGHTS,
        ),
    ] = 100
    bot_level: Annotated[
        Level,
        label(
            "Nivel inicial del bot",
            "The bot's starting level",
            help=("Quien juega puede cambiarlo.", "The player can change it."),
            section=FIGHTS,
            choices={
                "easy": ("Fácil", "Easy"),
                "medium": ("Medio", "Medium"),
                "hard": ("Difícil", "Hard"),
            },
        ),
    ] = "easy"
    points_per_fight: Annotated[
        Points,
        label(
            "Puntos por pelear",
            "Points for a fight",
            help=(
                "Contra un bot u otro dispositivo. Dos personas en un teclado no suman.",
                "Against a bot or another device. Two people at one keyboard earn none.",
            ),
            section=POINTS,
        ),
    ] = 10
    points_per_win: Annotated[
        Points,
        label(
            "Puntos por ganar",
            "Points for a win",
            help=("Se suman a los de pelear.", "On top of those for the fight."),
            section=POINTS,
        ),
    ] = 50
    daily_cap: Annotated[
        Annotated[int, Field(ge=1, le=1_000_000)] | None,
        label(
            "Máximo de puntos al día",
            "Most points in a day",
            help=("Por persona. Vacío: sin máximo.", "For each person. Empty: no cap."),
            section=POINTS,
        ),
    ] = 300
    banner_text: Annotated[
        str,
        StringConstraints(max_length=60),
        label(
            "Texto de las vallas",
            "Words on the ring's boards",
            help=("Vacío: el nombre del evento.", "Empty: the event's name."),
            section=LOOK,
        ),
    ] = ""

    @property
    def terms(self) -> Terms:
        return Terms(_ROUNDS[self.rounds], self.round_seconds, self.health)


def sample(language: Language) -> dict[str, Any]:
    instructions = Words(
        "Elige tu personaje y sube al ring: contra un bot o contra quien tengas al lado.",
        "Pick a character and step into the ring, against a bot or the person next to you.",
    )
    return {
        "title": Words("Lucha", "Fighter").say(language),
        "instructions": instructions.say(language),
    }
