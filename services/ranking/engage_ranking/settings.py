"""What organisers decide about an event's ranking. The labels draw the panel's form."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal
from uuid import UUID

from pydantic import AfterValidator, AwareDatetime, Field, StringConstraints

from engage_chassis.contract.awards import MOST_POINTS
from engage_chassis.contract.forms import LOOK, Section, Words, label, widget
from engage_chassis.contract.models import Input
from engage_chassis.contract.refusals import Refused, invalid
from engage_chassis.contract.text import Name, fold
from engage_ranking.look import Look

RANKINGS = Section(10, Words("Rankings", "Rankings"), folded=False)
GAMES = Section(20, Words("Puntos por juego", "Points per game"), folded=False)
MULTIPLIERS = Section(30, Words("Multiplicadores", "Multipliers"))
BONUSES = Section(35, Words("Bonos", "Bonuses"))
SEASONS = Section(40, Words("Temporadas", "Seasons"))
TEAMS = Section(50, Words("Equipos y grupos", "Teams and groups"))


def _plausible(moment: date) -> date:
    if not 1971 <= moment.year < 3000:
        raise invalid("expected_time")
    return moment


def _in_hundredths(factor: float) -> float:
    if round(factor, 2) != factor:
        raise invalid("too_many_decimals")
    return factor


Day = Annotated[date, AfterValidator(_plausible), widget("day")]
Instant = Annotated[AwareDatetime, AfterValidator(_plausible), widget("moment")]
FieldText = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Factor = Annotated[float, Field(ge=0, le=10), AfterValidator(_in_hundredths)]
BonusPoints = Annotated[int, Field(ge=1, le=1_000_000), label("Puntos", "Points")]
Named = Annotated[Name, label("Nombre", "Name")]
_TIMES = label("Multiplica por", "Multiply by")
_HOW_MANY = label("¿Cuántas personas?", "How many people?")


class GameRule(Input):
    game: Annotated[Name, widget("ranking-game"), label("Juego", "Game")]
    """A built-in game's slug, or an outside game's name as it posts it."""
    counted: Annotated[
        bool, label("Cuenta para el ranking general", "Counts in the general ranking")
    ] = True
    weight: Annotated[int, Field(ge=0, le=1000), label("Peso (%)", "Weight (%)")] = 100
    cap: Annotated[
        Annotated[int, Field(ge=0, le=MOST_POINTS)] | None,
        label(
            "Tope",
            "Cap",
            help=("Lo máximo que aporta. Vacío: sin tope.", "The most it adds. Empty: no cap."),
        ),
    ] = None
    repeats: Annotated[
        Literal["default", "best", "first", "sum"],
        label(
            "Si alguien repite, cuenta",
            "Of repeated plays, count",
            choices={
                "default": ("Lo habitual en el juego", "What the game usually does"),
                "best": ("El mejor intento", "The best"),
                "first": ("El primer intento", "The first"),
                "sum": ("La suma", "The sum"),
            },
        ),
    ] = "default"


class Round(Input):
    name: Named
    activity_ids: Annotated[
        tuple[UUID, ...],
        Field(max_length=200),
        widget("ranking-activities"),
        label("Actividades", "Activities"),
    ] = ()


class DayFactor(Input):
    day: Annotated[Day, label("Día", "Day")]
    factor: Annotated[Factor, _TIMES] = 2


class StreakFactor(Input):
    days: Annotated[
        int, Field(ge=2, le=365), label("Desde el día seguido número", "From day number")
    ] = 2
    factor: Annotated[Factor, _TIMES] = 1.5


class Multipliers(Input):
    days: Annotated[
        tuple[DayFactor, ...], Field(max_length=100), label("Días especiales", "Special days")
    ] = ()
    streaks: Annotated[
        tuple[StreakFactor, ...],
        Field(max_length=20),
        label(
            "Rachas", "Streaks", help=("Días seguidos con puntos.", "Days in a row with points.")
        ),
    ] = ()
    completion: Annotated[
        Factor,
        label(
            "Por completar todos los juegos",
            "For completing every game",
            help=("Multiplica la suma de los juegos.", "Multiplies the sum of the games."),
        ),
    ] = 1


class Prize(Input):
    count: Annotated[int, Field(ge=1, le=100), _HOW_MANY] = 3
    points: BonusPoints = 50


class FlatBonus(Input):
    points: BonusPoints = 10


class Bonuses(Input):
    first_to_finish: Annotated[
        Prize | None, label("Primeros en terminar cada actividad", "First to finish each activity")
    ] = None
    weekly_top: Annotated[
        Prize | None,
        label(
            "Mejores de cada semana",
            "Top of each week",
            help=("Se entrega al terminar el domingo.", "Given when Sunday ends."),
        ),
    ] = None
    answered_all: Annotated[
        FlatBonus | None,
        label(
            "Responder todas las preguntas",
            "Answering every question",
            help=("Una vez por actividad.", "Once for each activity."),
        ),
    ] = None


class NamedStage(Input):
    name: Named
    starts_at: Annotated[Instant, label("Empieza", "Starts")]
    ends_at: Annotated[Instant, label("Termina", "Ends")]


class SeasonPlan(Input):
    by: Annotated[
        Literal["event", "day", "week", "stage"],
        label(
            "El ranking empieza de cero",
            "The ranking starts again",
            choices={
                "event": ("Nunca", "Never"),
                "day": ("Cada día", "Each day"),
                "week": ("Cada semana", "Each week"),
                "stage": ("En cada etapa", "At each stage"),
            },
        ),
    ] = "event"
    stages: Annotated[
        tuple[NamedStage, ...],
        Field(max_length=100),
        label("Etapas", "Stages", when=("by", "stage")),
    ] = ()


TeamMethod = Literal["sum", "average", "best"]


class TeamRule(Input):
    method: Annotated[
        TeamMethod,
        label(
            "Puntaje de un equipo",
            "A team's score",
            help=(
                "Con el promedio o los mejores, un equipo grande no gana por su tamaño.",
                "With the average or the best, a large team does not win by its size.",
            ),
            choices={
                "sum": ("La suma", "The sum"),
                "average": ("El promedio", "The average"),
                "best": ("Sus mejores", "Its best"),
            },
        ),
    ] = "sum"
    best: Annotated[
        int, Field(ge=1, le=1000), label("¿Cuántos?", "How many?", when=("method", "best"))
    ] = 5
    field: Annotated[
        FieldText | None,
        widget("ranking-field"),
        label(
            "Formar los equipos por",
            "Form the teams by",
            help=(
                "Vacío: el equipo de cada persona. Si eliges un campo, todos lo verán.",
                "Empty: each person's team. If you choose a field, everyone will see it.",
            ),
        ),
    ] = None


class Group(Input):
    name: Named
    field: Annotated[FieldText, widget("ranking-field"), label("Campo", "Field")]
    values: Annotated[
        tuple[FieldText, ...],
        Field(min_length=1, max_length=100),
        label("Con uno de estos valores", "With one of these values"),
    ]


class Settings(Input):
    general: Annotated[
        bool,
        label(
            "Ranking general",
            "General ranking",
            help=(
                "Sin él, las pantallas muestran la primera ronda o el primer juego.",
                "Without it, screens show the first round or the first game.",
            ),
            section=RANKINGS,
        ),
    ] = True
    per_game: Annotated[
        bool, label("Un ranking por juego", "A ranking for each game", section=RANKINGS)
    ] = True
    rounds: Annotated[
        tuple[Round, ...],
        Field(max_length=50),
        label(
            "Rondas",
            "Rounds",
            help=("Grupos de actividades con ranking propio.", "Activities ranked together."),
            section=RANKINGS,
        ),
    ] = ()
    in_organisation: Annotated[
        bool,
        label(
            "Suma al ranking de la organización",
            "Adds to the organisation's ranking",
            section=RANKINGS,
        ),
    ] = True
    games: Annotated[
        tuple[GameRule, ...],
        Field(max_length=100),
        widget("ranking-games"),
        label("Juegos", "Games", section=GAMES),
    ] = ()
    """A game that is not listed counts whole, with no cap."""
    multipliers: Annotated[
        Multipliers, label("Multiplicadores", "Multipliers", section=MULTIPLIERS)
    ] = Multipliers()
    bonuses: Annotated[Bonuses, label("Bonos", "Bonuses", section=BONUSES)] = Bonuses()
    seasons: Annotated[SeasonPlan, label("Temporadas", "Seasons", section=SEASONS)] = SeasonPlan()
    teams: Annotated[TeamRule, label("Equipos", "Teams", section=TEAMS)] = TeamRule()
    groups: Annotated[
        tuple[Group, ...],
        Field(max_length=50),
        label(
            "Grupos",
            "Groups",
            help=(
                "Como «VIP». Todos en el evento pueden ver el ranking de un grupo.",
                "Such as “VIP”. Everyone in the event can see a group's ranking.",
            ),
            section=TEAMS,
        ),
    ] = ()
    look: Annotated[Look, label("Apariencia", "Look", section=LOOK)] = Look()


def check(settings: Settings) -> None:
    """Refuse fields that contradict each other, naming the later one."""
    if not (settings.general or settings.per_game or settings.rounds):
        raise Refused("no_ranking", field="settings.general")
    _once_each("games.{}.game", [rule.game for rule in settings.games])
    _once_each("rounds.{}.name", [fold(each.name) for each in settings.rounds])
    _once_each("groups.{}.name", [fold(each.name) for each in settings.groups])
    _once_each("multipliers.days.{}.day", [each.day for each in settings.multipliers.days])
    _once_each("multipliers.streaks.{}.days", [each.days for each in settings.multipliers.streaks])
    if settings.seasons.by == "stage":
        _check_stages(settings.seasons.stages)


def _once_each(path: str, values: Sequence[object]) -> None:
    for at, value in enumerate(values):
        if value in values[:at]:
            raise Refused("listed_twice", field=f"settings.{path.format(at)}")


def _check_stages(stages: Sequence[NamedStage]) -> None:
    path = "settings.seasons.stages"
    if not stages:
        raise Refused("no_stages", field=path)
    for at, stage in enumerate(stages):
        if stage.ends_at <= stage.starts_at:
            raise Refused("ends_before_start", field=f"{path}.{at}.ends_at")
        for other in stages[:at]:
            if stage.starts_at < other.ends_at and other.starts_at < stage.ends_at:
                raise Refused("stages_overlap", field=f"{path}.{at}.starts_at", other=other.name)
