from uuid import uuid4

from services.ranking.tests.conftest import Ranking
from services.ranking.tests.test_screens import person
from tests.settings.rows import Form, Row, Table, is_, lacks, paints, shows, styled
from tests.support import memory
from tests.support.waiting import until

QUIZ = "00000000-0000-4000-8000-000000000001"
MONDAY, TUESDAY = "2025-03-03", "2025-03-04"
TRIVIA = {"games": [{"game": "trivia"}]}
ROUND = {"rounds": [{"name": "Final"}]}
DAY = {"multipliers.days": [{"day": TUESDAY}]}
STREAK = {"multipliers.streaks": [{"days": 2, "factor": 2}]}
PRIZE = {"count": 1, "points": 5}
FIRST, WEEKLY = ({f"bonuses.{name}": PRIZE} for name in ("first_to_finish", "weekly_top"))
STAGE = {"name": "Ida", "starts_at": f"{MONDAY}T06:00:00Z", "ends_at": "2025-03-09T06:00:00Z"}
STAGED = {"seasons": {"by": "stage", "stages": [STAGE]}}
BEST = {"teams.method": "best", "teams.best": 1}
GROUP = {"groups": [{"name": "VIP", "field": "Sede", "values": ["Cali"]}]}


def with_awards(trial):
    """Ana has 100 and 40 of trivia, a day apart, and 10 of the event's one published game."""
    ranking = Ranking(trial.fixture("fleet"), trial.staff, trial.event)
    cards = memory.publish(trial.staff, trial.event).id
    until(lambda: trial.staff.request("GET", trial.api).json().get("activities"))
    ana = person(ranking, "Ana", "Norte", Sede="Cali", Cargo="Ventas")
    beto = person(ranking, "Beto", "Norte", Sede="Lima", Cargo="Cali")
    caro = person(ranking, "Caro", "Sur", Sede="Cali")

    def play(who, points, when, **more):
        given = {"activity_id": QUIZ, "play_id": str(uuid4()), "completed": True, **more}
        return ranking.award(who, points, occurred_at=f"{when}:00:00Z", **given)

    ranking.publish(
        play(ana, 100, f"{MONDAY}T15", answered_all=True),
        play(beto, 30, f"{MONDAY}T16"),
        play(caro, 20, f"{MONDAY}T17"),
        play(ana, 40, f"{TUESDAY}T15"),
        play(ana, 10, f"{TUESDAY}T16", game="memory", activity_id=cards),
    )
    until(lambda: totals(trial) == {"Ana": 150, "Beto": 30, "Caro": 20})
    return trial


def totals(trial, **query):
    found = trial.staff.request("GET", f"{trial.api}/standings", params=query).json()
    return {row["name"]: row["total_points"] for row in found.get("rows", ())}


def of_round(trial):
    return totals(trial, round="Final")


def of_group(trial):
    return set(totals(trial, group="VIP"))


def overview(trial):
    return trial.staff.get(trial.api)


def teams(trial):
    rows = trial.staff.get(f"{trial.api}/teams")["rows"]
    return {row["team"]: row["total_points"] for row in rows}


def one_game(trial):
    return trial.newcomer().request("GET", f"{trial.api}/standings?game=trivia").is_success


def counted_events(trial):
    return trial.staff.get(f"/ranking/organisations/{trial.staff.organisation_id}/standings")


def stage(trial):
    return trial.project(".ranking-row")


def has_points(points, name="Ana"):
    return lambda found: found.get(name) == points


TABLE = Table(
    "ranking",
    "ranking",
    base={},
    rows=[
        Row("general", False, totals, is_({"Ana": 10})),
        Row("per_game", False, one_game, is_(False)),
        Row("in_organisation", False, counted_events, is_([], "events")),
        Row("rounds.*.name", "Otra", overview, is_(["Otra"], "rounds"), ROUND),
        Row("rounds.*.activity_ids", [QUIZ], of_round, has_points(140), ROUND),
        Row("games.*.game", "memory", totals, has_points(140), TRIVIA | {"games.0.weight": 0}),
        Row("games.*.counted", False, totals, has_points(10), TRIVIA),
        Row("games.*.weight", 50, totals, has_points(80), TRIVIA),
        Row("games.*.cap", 25, totals, has_points(35), TRIVIA),
        Row("games.*.repeats", "best", totals, has_points(110), TRIVIA),
        Row("multipliers.days.*.day", MONDAY, totals, has_points(250), DAY),
        Row("multipliers.days.*.factor", 3, totals, has_points(250), DAY),
        Row("multipliers.streaks.*.days", 3, totals, has_points(150), STREAK),
        Row("multipliers.streaks.*.factor", 3, totals, has_points(250), STREAK),
        Row("multipliers.completion", 2, totals, has_points(300)),
        Row("bonuses.first_to_finish.count", 2, totals, has_points(35, "Beto"), FIRST),
        Row("bonuses.first_to_finish.points", 7, totals, has_points(164), FIRST),
        Row("bonuses.weekly_top.count", 2, totals, has_points(35, "Beto"), WEEKLY),
        Row("bonuses.weekly_top.points", 7, totals, has_points(157), WEEKLY),
        Row(
            "bonuses.answered_all.points", 7, totals, has_points(157), {"bonuses.answered_all": {}}
        ),
        Row("seasons.by", "day", totals, is_({})),
        Row("seasons.stages.*.name", "Vuelta", overview, is_("Vuelta", "season", "name"), STAGED),
        Row("seasons.stages.*.starts_at", f"{TUESDAY}T06:00:00Z", totals, is_({"Ana": 50}), STAGED),
        Row("seasons.stages.*.ends_at", f"{TUESDAY}T06:00:00Z", totals, has_points(100), STAGED),
        Row("teams.method", "average", teams, has_points(90, "Norte")),
        Row("teams.field", "Sede", teams, has_points(170, "Cali")),
        Row("teams.best", 2, teams, has_points(180, "Norte"), BEST),
        Row("groups.*.name", "Oro", overview, is_(["Oro"], "groups"), GROUP),
        Row("groups.*.field", "Cargo", of_group, is_({"Beto"}), GROUP),
        Row("groups.*.values", ["Lima"], of_group, is_({"Beto"}), GROUP),
        Row("look.show_avatars", False, stage, lacks(".avatar:visible")),
        Row("look.card", "plain", stage, styled(".ranking-row", "border-radius", "0px")),
        *(paints(f"look.{metal}", stage) for metal in ("gold", "silver", "bronze")),
        shows("look.banner", stage),
        paints("look.brand", stage, at="look.brand.background"),
    ],
    forms=[
        Form(
            TRIVIA
            | ROUND
            | DAY
            | STREAK
            | FIRST
            | WEEKLY
            | STAGED
            | BEST
            | GROUP
            | {"bonuses.answered_all": {}}
        )
    ],
    fieldless={"games.*.game": "Each game has a card, and its first edit makes its rule."},
)
